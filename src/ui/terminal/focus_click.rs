//! Ignores the mouse click that brings the terminal's window to the front, so that it does not move the hero.

use std::time::{Duration, Instant};

use ratatui::layout::Position;

use crate::ui::{Gesture, TerminalInput};

/// A click this soon after the window gains focus is taken to be the click that focused it.
const FOCUS_CLICK_WINDOW: Duration = Duration::from_millis(300);

/// Follows whether the terminal's window has focus, to drop the click that focuses it and the drag that follows.
#[derive(Default)]
pub(super) struct FocusClickFilter {
    focus: WindowFocus,
    /// When the input now being decoded arrived.
    now: Option<Instant>,
    /// Whether the last click was dropped.
    drops_drags: bool,
}

/// Whether the terminal's window has the keyboard focus.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum WindowFocus {
    #[default]
    Held,
    Lost,
    /// It was gained within the last `FOCUS_CLICK_WINDOW`, at this moment.
    JustGained(Instant),
}

impl FocusClickFilter {
    /// Says when the input that is about to be reported to this filter arrived.
    pub fn set_time(&mut self, now: Instant) {
        self.now = Some(now);
        if let WindowFocus::JustGained(at) = self.focus
            && now.duration_since(at) > FOCUS_CLICK_WINDOW
        {
            self.focus = WindowFocus::Held;
        }
    }

    pub fn focus_changed(&mut self, has_focus: bool) {
        self.focus = match self.now {
            Some(now) if has_focus => WindowFocus::JustGained(now),
            _ => WindowFocus::Lost,
        };
    }

    /// Notes a key press, which shows that the window has focus and no click is needed to give it.
    pub fn key_pressed(&mut self) {
        self.focus = WindowFocus::Held;
    }

    /// The input for a mouse gesture, or `None` if the gesture only focused the window.
    pub fn pointer(&mut self, gesture: Gesture, at: Position) -> Option<TerminalInput> {
        if gesture == Gesture::Click {
            self.drops_drags = self.focus != WindowFocus::Held;
            self.focus = WindowFocus::Held;
        }
        if self.drops_drags && gesture != Gesture::Hover {
            return None;
        }
        Some(TerminalInput::Pointer(gesture, at))
    }
}
