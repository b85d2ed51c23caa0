//! The real terminal: taking it over, reading it, painting it and always giving it back.

mod colours;
mod guard;
mod painter;
#[cfg(unix)]
mod unix;

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

pub use colours::Colours;
use crossterm::event::{self, Event, MouseButton, MouseEventKind};
use guard::Guard;
pub use painter::Painter;
use ratatui::layout::{Position, Size};

use super::screen::Gesture;
use super::{App, Key, Stimulus};
use crate::input::{Problem, Result};

/// However fast input comes, a frame is drawn this often.
const LONGEST_UNDRAWN: Duration = Duration::from_millis(8);
/// Keys typed ahead have all arrived once there is a gap this long.
const LULL: Duration = Duration::from_millis(3);

enum Message {
    Input(Stimulus),
    /// The size may have changed, or something else may have drawn on the screen.
    Disturbed,
    #[cfg_attr(not(unix), allow(dead_code))]
    Suspend,
    #[cfg_attr(not(unix), allow(dead_code))]
    Continued,
    /// The terminal has gone, or the process has been told to end.
    End,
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
    let (sender, messages) = mpsc::channel();
    #[cfg(unix)]
    unix::listen(&sender).map_err(unusable)?;
    let mut app = open()?;
    let guard = Guard::take().map_err(unusable)?;
    std::thread::Builder::new().spawn(move || read_input(&sender)).map_err(unusable)?;
    let mut console = Console { guard, painter: Painter::default(), size: Size::ZERO, messages };
    // The only errors here come from a terminal that has gone, which is one more way to leave.
    _ = console.drive(&mut app);
    // Save before restoring: a dying terminal may never take what is written to it.
    Ok(app.close())
}

/// Reading has a thread of its own because crossterm never returns once the terminal has closed.
fn read_input(sender: &Sender<Message>) {
    let send = |message| _ = sender.send(message);
    while let Ok(event) = event::read() {
        match event {
            Event::Key(event) => Key::from_event(event).for_each(|key| match key {
                Key::Ctrl('z') => send(Message::Suspend),
                Key::Ctrl('l') => send(Message::Disturbed),
                key => send(Message::Input(Stimulus::Key(key))),
            }),
            Event::Paste(text) => send(Message::Input(Stimulus::Paste(text))),
            Event::Resize(..) => send(Message::Disturbed),
            Event::Mouse(mouse) => {
                let at = Position::new(mouse.column, mouse.row);
                send(Message::Input(match mouse.kind {
                    MouseEventKind::Down(MouseButton::Left) => {
                        Stimulus::Pointer(Gesture::Click, at)
                    }
                    MouseEventKind::Drag(MouseButton::Left) => Stimulus::Pointer(Gesture::Drag, at),
                    MouseEventKind::Moved => Stimulus::Pointer(Gesture::Hover, at),
                    MouseEventKind::ScrollUp => Stimulus::Wheel(-1),
                    MouseEventKind::ScrollDown => Stimulus::Wheel(1),
                    _ => continue,
                }));
            }
            Event::FocusGained | Event::FocusLost => {}
        }
    }
    send(Message::End);
}

struct Console {
    guard: Guard,
    painter: Painter,
    size: Size,
    messages: Receiver<Message>,
}

impl Console {
    fn drive(&mut self, app: &mut App) -> io::Result<()> {
        self.measure();
        let mut ticked = Instant::now();
        while !app.is_done() {
            self.draw(app)?;
            // With nothing to animate, the process sleeps until there is input.
            let due = app.pace().map(|pace| pace.saturating_sub(ticked.elapsed()));
            let first = match due {
                Some(due) => self.messages.recv_timeout(due),
                None => self.messages.recv().map_err(RecvTimeoutError::from),
            };
            let woke = Instant::now();
            if due.is_none_or(|due| due.is_zero()) || first.is_err() {
                ticked = woke;
            }
            if due.is_some() && ticked == woke {
                app.tick();
            }
            let mut next = first.ok();
            while let Some(message) = next {
                self.handle(message, app)?;
                next = match () {
                    () if app.is_done() => None,
                    () if app.is_alarmed() => self.messages.recv_timeout(LULL).ok(),
                    () if woke.elapsed() > LONGEST_UNDRAWN => None,
                    () => self.messages.try_recv().ok(),
                };
            }
        }
        Ok(())
    }

    fn handle(&mut self, message: Message, app: &mut App) -> io::Result<()> {
        match message {
            Message::Input(stimulus) => app.handle(stimulus),
            Message::Disturbed => self.measure(),
            Message::End => return Err(io::ErrorKind::Interrupted.into()),
            Message::Suspend if cfg!(unix) => {
                Guard::restore();
                #[cfg(unix)]
                unix::stop()?;
                return self.handle(Message::Continued, app);
            }
            Message::Suspend | Message::Continued => {
                self.guard.retake()?;
                self.measure();
            }
        }
        Ok(())
    }

    fn measure(&mut self) {
        let size = crossterm::terminal::window_size().map(|size| (size.columns, size.rows));
        self.size = size.or_else(|_| crossterm::terminal::size()).unwrap_or_default().into();
        self.painter = Painter::default();
    }

    /// A frame is one write.
    fn draw(&mut self, app: &mut App) -> io::Result<()> {
        self.guard.capture_mouse(app.settings().mouse)?;
        let mut out = io::stdout().lock();
        out.write_all(self.painter.paint(app, self.size))?;
        out.flush()
    }
}
