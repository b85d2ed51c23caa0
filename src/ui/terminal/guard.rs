//! Holds the terminal in the game's modes, and restores it on every way out.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, queue};

/// Whoever clears this restores the terminal, be it the guard, a panic or the deadline after a signal.
static TAKEN: AtomicBool = AtomicBool::new(false);

pub(super) struct Guard {
    captures_mouse: bool,
}

impl Guard {
    pub fn take() -> io::Result<Self> {
        // Leaving at once writes no snapshot of a half-made move. The journal has every whole one.
        std::panic::set_hook(Box::new(|panic| {
            Self::restore();
            _ = writeln!(
                io::stderr(),
                "undermaze has crashed: {panic}\nYour run is safe: `undermaze resume`."
            );
            std::process::exit(101);
        }));
        let mut guard = Self { captures_mouse: false };
        guard.retake()?;
        Ok(guard)
    }

    pub fn retake(&mut self) -> io::Result<()> {
        // After a stop the shell has changed the modes, and crossterm must forget that it set them.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        TAKEN.store(true, Ordering::SeqCst);
        self.captures_mouse = false;
        queue!(io::stdout(), EnterAlternateScreen, DisableLineWrap)?;
        // Old Windows consoles have no such mode, and do without.
        _ = queue!(io::stdout(), EnableBracketedPaste);
        Ok(())
    }

    pub fn capture_mouse(&mut self, wanted: bool) -> io::Result<()> {
        match (std::mem::replace(&mut self.captures_mouse, wanted), wanted) {
            (false, true) => queue!(io::stdout(), EnableMouseCapture),
            (true, false) => queue!(io::stdout(), DisableMouseCapture),
            _ => Ok(()),
        }
    }

    /// Tries every step, whichever fail, and prints nothing: the terminal may be dead.
    pub fn restore() {
        if TAKEN.swap(false, Ordering::SeqCst) {
            _ = terminal::disable_raw_mode();
            let mut out = io::stdout();
            _ = queue!(out, DisableMouseCapture);
            _ = queue!(out, DisableBracketedPaste);
            _ = queue!(
                out,
                SetAttribute(Attribute::Reset),
                EnableLineWrap,
                LeaveAlternateScreen,
                cursor::Show
            );
            _ = out.flush();
        }
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        Self::restore();
    }
}
