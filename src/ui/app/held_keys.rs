//! Telling a key that is held from one that is tapped. Terminals report both alike, so only time can.

use std::time::{Duration, Instant};

use super::Key;

/// Keyboards repeat every 30 to 90 ms, and nobody who has seen an alarm taps again so soon.
pub const REPEAT: Duration = Duration::from_millis(110);
/// The longest that a keyboard waits before its first repeat.
const FIRST_REPEAT: Duration = Duration::from_millis(700);

#[derive(Default)]
pub struct HeldKeyDetector {
    last: Option<(Key, Instant)>,
    is_repeating: bool,
    /// There has been an alarm since the last key went down.
    is_stopped: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PressKind {
    Deliberate,
    /// A tap, or the first repeat of a key that was down at an alarm. What follows it will tell.
    Doubtful,
    Held,
}

impl HeldKeyDetector {
    pub fn alarm(&mut self) {
        self.is_stopped = true;
    }

    pub fn press(&mut self, key: Key, now: Instant) -> PressKind {
        let last = self.last.replace((key, now)).filter(|&(last, _)| last == key);
        let gap = last.map_or(Duration::MAX, |(_, then)| now.saturating_duration_since(then));
        let was_repeating = std::mem::replace(&mut self.is_repeating, gap < REPEAT);
        self.is_stopped &= self.is_repeating || !was_repeating && gap < FIRST_REPEAT;
        match (self.is_stopped, self.is_repeating) {
            (false, _) => PressKind::Deliberate,
            (true, false) => PressKind::Doubtful,
            (true, true) => PressKind::Held,
        }
    }
}
