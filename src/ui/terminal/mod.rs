//! The real terminal: taking it over, reading it, painting it and always giving it back.

mod colours;
mod decoder;
mod modes;
mod painter;
mod pen;
#[cfg(unix)]
mod unix;
#[cfg_attr(unix, allow(dead_code))]
mod windows;

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

pub use colours::Colours;
pub use decoder::Decoder;
use modes::TerminalModes;
pub use painter::Painter;
use ratatui::layout::Size;
#[cfg(unix)]
use unix::Inbox;
#[cfg(not(unix))]
use windows::Inbox;

use super::{App, Key, TerminalInput};
use crate::support::problem::{Problem, Result};

/// However fast input comes, a frame is drawn this often.
const LONGEST_UNDRAWN: Duration = Duration::from_millis(8);
/// Keys typed ahead have all arrived once there is a gap this long.
const LULL: Duration = Duration::from_millis(3);

/// Whether there are edits that only an orderly exit can rescue, so that it must not be cut short.
static HAS_UNSAVED_EDITS: AtomicBool = AtomicBool::new(false);

enum Message {
    /// With the moment at which it came.
    Input(TerminalInput, Instant),
    /// The size may have changed, or something else may have drawn on the screen.
    Disturbed,
    #[cfg_attr(not(unix), allow(dead_code))]
    Suspend,
    #[cfg_attr(not(unix), allow(dead_code))]
    Continued,
    /// The terminal has gone, or the process has been told to end.
    End,
}

/// Once a floor has been read from a pipe, keys must come from the terminal instead.
pub fn reclaim_input() {
    #[cfg(unix)]
    if let Ok(terminal) = std::fs::File::options().read(true).write(true).open("/dev/tty") {
        _ = rustix::stdio::dup2_stdin(terminal);
    }
}

pub fn require_terminal() -> Result<()> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Err(Problem::new(
            "this needs a terminal; for scripts there are gen, survey, check, sim and runs",
        ));
    }
    if std::env::var_os("TERM").is_some_and(|term| term == "dumb") {
        return Err(Problem::new(
            "this needs a terminal that can move its cursor, and TERM is `dumb`",
        ));
    }
    Ok(())
}

/// Runs the interface until it is left, and gives the lines to print afterwards.
pub fn run(open: impl FnOnce() -> Result<App>) -> Result<Vec<String>> {
    require_terminal()?;
    let unusable = |error| Problem::new(format!("cannot use the terminal: {error}"));
    let inbox = Inbox::new().map_err(unusable)?;
    let mut app = open()?;
    let modes = TerminalModes::take().map_err(unusable)?;
    let mut console = Console { modes, painter: Painter::default(), size: Size::ZERO, inbox };
    // The only errors here come from a terminal that has gone, which is one more way to leave.
    _ = console.drive(&mut app);
    // Save before restoring: a dying terminal may never take what is written to it.
    Ok(app.close())
}

/// How input is put into the inbox.
#[derive(Clone)]
struct Post(Sender<Message>);

impl Post {
    fn send(&self, message: Message) {
        _ = self.0.send(message);
    }

    fn input(&self, input: TerminalInput) {
        self.send(match input {
            TerminalInput::Key(Key::Ctrl('z')) => Message::Suspend,
            TerminalInput::Key(Key::Ctrl('l')) => Message::Disturbed,
            input => Message::Input(input, Instant::now()),
        });
    }
}

struct Console {
    modes: TerminalModes,
    painter: Painter,
    size: Size,
    inbox: Inbox,
}

impl Console {
    fn drive(&mut self, app: &mut App) -> io::Result<()> {
        self.measure();
        let (mut ticked, mut played) = (Instant::now(), Instant::now());
        while !app.is_done() {
            HAS_UNSAVED_EDITS.store(app.unsaved_edits().is_some(), Ordering::SeqCst);
            self.draw(app)?;
            // With nothing to animate or to save, the process sleeps until there is input.
            let due = app.pace().map(|pace| pace.saturating_sub(ticked.elapsed()));
            let pause = app.patience().map(|patience| patience.saturating_sub(played.elapsed()));
            let first = self.inbox.next(due.into_iter().chain(pause).min());
            let woke = Instant::now();
            if matches!(first, Some(Message::Input(TerminalInput::Key(_), _))) {
                played = woke;
            } else if app.patience().is_some_and(|patience| woke - played >= patience) {
                played = woke;
                app.pause();
            }
            if due.is_none_or(|due| due.is_zero()) || first.is_none() {
                ticked = woke;
            }
            if due.is_some() && ticked == woke {
                app.tick();
            }
            let mut next = first;
            while let Some(message) = next {
                self.handle(message, app)?;
                next = if app.is_done() {
                    None
                } else if app.is_alarmed() {
                    self.inbox.next(Some(LULL))
                } else if woke.elapsed() > LONGEST_UNDRAWN {
                    None
                } else {
                    self.inbox.next(Some(Duration::ZERO))
                };
            }
        }
        Ok(())
    }

    fn handle(&mut self, message: Message, app: &mut App) -> io::Result<()> {
        match message {
            Message::Input(input, at) => app.handle(input, at),
            Message::Disturbed => self.measure(),
            Message::End => return Err(io::ErrorKind::Interrupted.into()),
            #[cfg(unix)]
            Message::Suspend if unix::can_be_continued() => {
                TerminalModes::restore();
                unix::stop()?;
                return self.handle(Message::Continued, app);
            }
            Message::Suspend | Message::Continued => {
                self.modes.retake()?;
                self.measure();
            }
        }
        Ok(())
    }

    fn measure(&mut self) {
        let size = crossterm::terminal::window_size().map(|size| (size.columns, size.rows));
        let (columns, rows) = size.or_else(|_| crossterm::terminal::size()).unwrap_or_default();
        // A serial line or a container may never have been given a size.
        let or_told = |length: u16, name: &str, usual: u16| {
            let told = std::env::var(name).ok().and_then(|value| value.parse().ok());
            [Some(length), told].into_iter().flatten().find(|&it| it > 0).unwrap_or(usual)
        };
        self.size = Size::new(or_told(columns, "COLUMNS", 80), or_told(rows, "LINES", 24));
        self.painter = Painter::default();
    }

    /// A frame is one write.
    fn draw(&mut self, app: &mut App) -> io::Result<()> {
        self.modes.capture_mouse(app.settings().mouse)?;
        let mut out = io::stdout().lock();
        out.write_all(self.painter.paint(app, self.size))?;
        out.flush()
    }
}
