//! Puts the terminal in raw, full-screen mode, and restores it however the program ends.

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

/// Whether the terminal needs restoring. A normal exit, a panic and a signal all try, and only the first must do it.
static NEEDS_RESTORING: AtomicBool = AtomicBool::new(false);

/// Saves and turns off terminal mode 1007, in which the mouse wheel sends arrow keys that would move the hero.
const WHEEL_ARROWS_OFF: &[u8] = b"\x1b[?1007s\x1b[?1007l";
/// Turns terminal mode 1007 (the wheel sends arrow keys) on, then back to its saved value if the terminal can.
const WHEEL_ARROWS_RESTORED: &[u8] = b"\x1b[?1007h\x1b[?1007r";

/// Keeps the terminal in raw, full-screen mode for as long as it lives, and restores the terminal when dropped.
pub(super) struct TerminalModes {
    captures_mouse: bool,
}

impl TerminalModes {
    /// Enters the modes, and installs a panic hook that leaves them before it prints.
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

    /// Enters the modes afresh, as is needed after the process has been suspended.
    pub fn retake(&mut self) -> io::Result<()> {
        // After a stop the shell has changed the modes, and crossterm must forget that it set them.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        NEEDS_RESTORING.store(true, Ordering::SeqCst);
        self.captures_mouse = false;
        queue!(io::stdout(), EnterAlternateScreen, DisableLineWrap)?;
        // Old Windows consoles have no such mode, and do without.
        _ = queue!(io::stdout(), EnableBracketedPaste);
        _ = queue!(io::stdout(), EnableFocusChange);
        _ = io::stdout().write_all(WHEEL_ARROWS_OFF);
        Ok(())
    }

    pub fn capture_mouse(&mut self, wanted: bool) -> io::Result<()> {
        match (std::mem::replace(&mut self.captures_mouse, wanted), wanted) {
            (false, true) => queue!(io::stdout(), EnableMouseCapture),
            (true, false) => queue!(io::stdout(), DisableMouseCapture),
            _ => Ok(()),
        }
    }

    /// Puts the terminal back as it was found. It ignores errors and goes on, because the terminal may have gone.
    pub fn restore() {
        if NEEDS_RESTORING.swap(false, Ordering::SeqCst) {
            let mut out = io::stdout();
            _ = out.write_all(WHEEL_ARROWS_RESTORED);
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
