//! Holds the terminal in the game's modes, and restores it on every way out.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture,
};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{cursor, queue};

/// Whoever clears this restores the terminal, be it the modes, a panic or the deadline after a signal.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// Mode 1007 makes arrows of the wheel. It is saved and turned off; then turned on, and restored where that is understood.
const STILL_WHEEL: &[u8] = b"\x1b[?1007s\x1b[?1007l";
const FREE_WHEEL: &[u8] = b"\x1b[?1007h\x1b[?1007r";

pub(super) struct TerminalModes {
    captures_mouse: bool,
}

impl TerminalModes {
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
        let mut modes = Self { captures_mouse: false };
        modes.retake()?;
        Ok(modes)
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
        _ = queue!(io::stdout(), EnableFocusChange);
        _ = io::stdout().write_all(STILL_WHEEL);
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
            let mut out = io::stdout();
            _ = out.write_all(FREE_WHEEL);
            _ = queue!(out, DisableFocusChange);
            _ = queue!(out, DisableMouseCapture);
            _ = queue!(out, DisableBracketedPaste);
            _ = queue!(
                out,
                SetAttribute(Attribute::Reset),
                EnableLineWrap,
                // Where there is no alternate screen, as in GNU screen, the prompt would print over the map.
                cursor::MoveTo(0, 0),
                Clear(ClearType::FromCursorDown),
                LeaveAlternateScreen,
                cursor::Show
            );
            _ = out.flush();
            // Last, because on Windows letting go of the mouse puts back the raw mode that it found.
            _ = terminal::disable_raw_mode();
        }
    }
}

impl Drop for TerminalModes {
    fn drop(&mut self) {
        Self::restore();
    }
}
