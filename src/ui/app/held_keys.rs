//! Tells a held key from separate taps by timing, since terminals report both alike.
//!
//! A held key must stop acting when a danger appears, or it would walk the hero to their death.

use std::time::{Duration, Instant};

use super::Key;

/// Presses closer together than this are a keyboard's auto-repeat, which comes every 30 to 90 ms.
pub const REPEAT: Duration = Duration::from_millis(110);
/// The longest that a keyboard waits before its first repeat.
const FIRST_REPEAT: Duration = Duration::from_millis(700);

/// Watches the timing of key presses, to find a key that has been held down since before a danger appeared.
#[derive(Default)]
pub struct HeldKeyDetector {
    last: Option<(Key, Instant)>,
    is_repeating: bool,
    /// Whether a danger has appeared since the last key went down.
    is_stopped: bool,
}

/// Whether a key press comes from a key that was already held down when a danger appeared.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PressKind {
    /// The key does not repeat one that was held when a danger appeared, so it is obeyed.
    Deliberate,
    /// The key is either a new tap or the first repeat of a held key. Whether another follows at
    /// once will tell.
    Doubtful,
    /// The key is the auto-repeat of one that was held when a danger appeared.
    Held,
}

impl HeldKeyDetector {
    /// Notes that a danger has just appeared.
    pub fn alarm(&mut self) {
        self.is_stopped = true;
    }

    pub fn press(&mut self, key: Key, now: Instant) -> PressKind {
        let gap = match self.last.replace((key, now)) {
            Some((last, then)) if last == key => now.saturating_duration_since(then),
            _ => Duration::MAX,
        };
        let was_repeating = std::mem::replace(&mut self.is_repeating, gap < REPEAT);
        self.is_stopped &= self.is_repeating || !was_repeating && gap < FIRST_REPEAT;
        match (self.is_stopped, self.is_repeating) {
            (false, _) => PressKind::Deliberate,
            (true, false) => PressKind::Doubtful,
            (true, true) => PressKind::Held,
        }
    }
}
