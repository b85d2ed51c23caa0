//! Runs the interface on a real terminal: takes it over, reads input, paints frames and always restores it.

mod colours;
mod decoder;
mod event_loop;
mod focus_click;
mod modes;
mod painter;
mod pen;
#[cfg(unix)]
mod signals;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;
#[cfg(any(windows, test))]
mod windows_decoder;

use std::io::{self, IsTerminal};
use std::sync::atomic::AtomicBool;
use std::time::Instant;

pub use colours::Colours;
pub use decoder::Decoder;
use event_loop::EventLoop;
use modes::TerminalModes;
pub use painter::Painter;
#[cfg(unix)]
use unix::UnixEvents as EventSource;
#[cfg(windows)]
use windows::WindowsEvents as EventSource;

use super::{App, Key, TerminalInput};
use crate::support::problem::{Problem, Result};

/// Whether the floor editor has unsaved changes. If so, an exit on a signal waits longer, so that they get written.
static HAS_UNSAVED_EDITS: AtomicBool = AtomicBool::new(false);

/// Something that the main loop must react to: the user's input, or news of the terminal or the process.
#[derive(Debug, PartialEq, Eq)]
enum TerminalEvent {
    /// A key, paste or mouse action, with the moment at which it arrived.
    Input(TerminalInput, Instant),
    /// The whole screen must be painted again: its size may have changed, or another program has drawn on it.
    Redraw,
    /// The user has asked to go back to the shell, as with Ctrl-Z.
    Suspend,
    /// The process was stopped, and the shell has continued it.
    #[cfg(unix)]
    Continued,
    /// The terminal has gone, or the process has been told to end.
    End,
}

impl TerminalEvent {
    /// Wraps the user's input, except for Ctrl-Z and Ctrl-L, which concern the terminal and not the game.
    fn from_input(input: TerminalInput, at: Instant) -> Self {
        match input {
            TerminalInput::Key(Key::Ctrl('z')) => Self::Suspend,
            TerminalInput::Key(Key::Ctrl('l')) => Self::Redraw,
            input => Self::Input(input, at),
        }
    }
}

/// Makes keys come from the terminal after standard input has been used up by a piped floor.
pub fn reclaim_input() {
    // On Windows, keys always come from the console, whatever standard input is.
    #[cfg(unix)]
    unix::attach_stdin_to_terminal();
}

/// Fails with advice unless there is a terminal that the interface can draw on and read keys from.
pub fn require_terminal() -> Result<()> {
    let has_keyboard = cfg!(windows) || io::stdin().is_terminal();
    if !has_keyboard || !io::stdout().is_terminal() {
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

/// Runs the full-screen interface until the user leaves it, and gives the lines to print afterwards.
pub fn run(open: impl FnOnce() -> Result<App>) -> Result<Vec<String>> {
    require_terminal()?;
    let unusable = |error| Problem::new(format!("cannot use the terminal: {error}"));
    let events = EventSource::new().map_err(unusable)?;
    let mut app = open()?;
    let modes = TerminalModes::take().map_err(unusable)?;
    let mut event_loop = EventLoop::new(modes, events);
    // The only errors here come from a terminal that has gone, which is one more way to leave.
    _ = event_loop.run(&mut app);
    // Save before restoring: a dying terminal may never take what is written to it.
    Ok(app.close())
}
