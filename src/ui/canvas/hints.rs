//! The reminders at the foot of the screen of which key does what, such as `Esc back`.

use ratatui::layout::Rect;
use ratatui::macros::line;
use ratatui::style::Stylize;

use super::{Canvas, ClickTarget, row};
use crate::present::Ink;
use crate::ui::Key;

/// A key's name and a word or two on what it does, for the foot of the screen.
pub struct Hint {
    label: String,
    does: String,
    /// The key that a click on the hint presses. A hint for several keys has none.
    key: Option<Key>,
}

/// A hint for one key, which can also be clicked.
pub fn hint(key: impl Into<Key>, does: impl Into<String>) -> Hint {
    let key = key.into();
    Hint { label: key.to_string(), does: does.into(), key: Some(key) }
}

/// A hint for several keys at once, such as the arrows.
pub fn hint_for(keys: &str, does: &str) -> Hint {
    Hint { label: keys.into(), does: does.into(), key: None }
}

impl Canvas<'_> {
    /// Fills the last row of the screen with key hints, leaving out any that do not fit.
    pub fn hints(&mut self, hints: &[Hint]) {
        self.hints_on(self.area().height.saturating_sub(1), hints);
    }

    /// Fills the last two rows of the screen with key hints, for screens with many keys.
    pub fn hint_rows(&mut self, upper: &[Hint], lower: &[Hint]) {
        self.hints_on(self.area().height.saturating_sub(2), upper);
        self.hints(lower);
    }

    fn hints_on(&mut self, y: u16, hints: &[Hint]) {
        let mut rest = row(self.page(), y.into());
        self.clear(row(self.area(), y.into()));
        for hint in hints {
            let line = line![
                self.ink(&hint.label, Ink::Accent).bold(),
                self.ink(format!(" {}", hint.does), Ink::Dim),
            ];
            if line.width() > rest.width.into() {
                continue;
            }
            if let Some(key) = hint.key {
                let area = Rect { width: line.width() as u16, ..rest };
                self.click_targets.push((area, ClickTarget::Key(key)));
            }
            let after = self.line(rest, line);
            rest = Rect { x: after.x + 2, width: after.width.saturating_sub(2), ..after };
        }
    }
}
