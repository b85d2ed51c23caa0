//! The interface's main loop: draw a frame, wait for input or a timer, and pass it to the app.

use std::io::{self, Write};
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use ratatui::layout::Size;

use super::{EventSource, HAS_UNSAVED_EDITS, Painter, TerminalEvent, TerminalModes};
use crate::ui::{App, TerminalInput};

/// However fast input comes, a frame is drawn this often.
const LONGEST_UNDRAWN: Duration = Duration::from_millis(8);
/// Keys typed ahead are taken to have all arrived once there is a gap this long.
const TYPE_AHEAD_GAP: Duration = Duration::from_millis(3);

/// Connects an [`App`] to the terminal: feeds it input and timer ticks, and paints its frames.
pub(super) struct EventLoop {
    modes: TerminalModes,
    painter: Painter,
    size: Size,
    events: EventSource,
}

impl EventLoop {
    pub fn new(modes: TerminalModes, events: EventSource) -> Self {
        Self { modes, painter: Painter::default(), size: Size::ZERO, events }
    }

    /// Runs until the app is done. An error means that the terminal has gone or the process must end.
    pub fn run(&mut self, app: &mut App) -> io::Result<()> {
        self.reset_screen();
        let mut last_tick = Instant::now();
        let mut last_key = last_tick;
        while !app.is_done() {
            HAS_UNSAVED_EDITS.store(app.unsaved_edits().is_some(), Ordering::SeqCst);
            self.draw(app)?;
            // With nothing to animate or to save, the process sleeps until there is input.
            let due = app.pace().map(|pace| pace.saturating_sub(last_tick.elapsed()));
            let pause =
                app.idle_timeout().map(|patience| patience.saturating_sub(last_key.elapsed()));
            let first = self.events.next(due.into_iter().chain(pause).min());
            let woke = Instant::now();
            if matches!(first, Some(TerminalEvent::Input(TerminalInput::Key(_), _))) {
                last_key = woke;
            } else if app.idle_timeout().is_some_and(|patience| woke - last_key >= patience) {
                last_key = woke;
                app.on_idle();
            }
            if due.is_none_or(|due| due.is_zero()) || first.is_none() {
                last_tick = woke;
            }
            if due.is_some() && last_tick == woke {
                app.tick();
            }
            let mut next = first;
            while let Some(event) = next {
                self.handle(event, app)?;
                next = if app.is_done() {
                    None
                } else if app.is_alarmed() {
                    self.events.next(Some(TYPE_AHEAD_GAP))
                } else if woke.elapsed() > LONGEST_UNDRAWN {
                    None
                } else {
                    self.events.next(Some(Duration::ZERO))
                };
            }
        }
        Ok(())
    }

    fn handle(&mut self, event: TerminalEvent, app: &mut App) -> io::Result<()> {
        match event {
            TerminalEvent::Input(input, at) => app.handle(input, at),
            TerminalEvent::Redraw => self.reset_screen(),
            TerminalEvent::End => return Err(io::ErrorKind::Interrupted.into()),
            TerminalEvent::Suspend => {
                #[cfg(unix)]
                super::signals::suspend()?;
                self.retake_terminal()?;
            }
            #[cfg(unix)]
            TerminalEvent::Continued => self.retake_terminal()?,
        }
        Ok(())
    }

    fn retake_terminal(&mut self) -> io::Result<()> {
        self.modes.retake()?;
        self.reset_screen();
        Ok(())
    }

    /// Asks the terminal for its size, and makes the next frame paint every cell.
    fn reset_screen(&mut self) {
        let size = crossterm::terminal::window_size().map(|size| (size.columns, size.rows));
        let (columns, rows) = size.or_else(|_| crossterm::terminal::size()).unwrap_or_default();
        // A serial line or a container may never have been given a size.
        let or_default = |length: u16, name: &str, usual: u16| {
            let from_environment = std::env::var(name).ok().and_then(|value| value.parse().ok());
            [Some(length), from_environment]
                .into_iter()
                .flatten()
                .find(|&it| it > 0)
                .unwrap_or(usual)
        };
        self.size = Size::new(or_default(columns, "COLUMNS", 80), or_default(rows, "LINES", 24));
        self.painter = Painter::default();
    }

    /// Paints a frame in a single write, so that the terminal never shows half of one.
    fn draw(&mut self, app: &mut App) -> io::Result<()> {
        self.modes.capture_mouse(app.settings().mouse)?;
        let mut out = io::stdout().lock();
        out.write_all(self.painter.paint(app, self.size))?;
        out.flush()
    }
}
