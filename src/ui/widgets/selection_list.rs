//! A list with one row chosen, for keys, wheel and pointer alike.

use ratatui::layout::Rect;

use crate::grid::Dir;
use crate::present::Ink;
use crate::ui::Key;
use crate::ui::canvas::{Canvas, ClickTarget, Line, row};
use crate::ui::keys::KeyBindings;
use crate::ui::screen::{Gesture, Input};

const PAGE: isize = 10;

#[derive(Clone, Copy, Default)]
pub struct SelectionList {
    pub chosen: usize,
    top: usize,
    /// Letters choose its rows, so none of them moves the choice.
    is_lettered: bool,
}

impl SelectionList {
    pub fn at(chosen: usize) -> Self {
        Self { chosen, ..Self::default() }
    }

    pub fn lettered() -> Self {
        Self { is_lettered: true, ..Self::default() }
    }

    /// Moves the choice, and gives the row if it was confirmed. No movement key confirms.
    pub fn input(&mut self, input: &Input, length: usize, keys: &KeyBindings) -> Option<usize> {
        let last = length.checked_sub(1)?;
        let moved = |rows: isize| self.chosen.saturating_add_signed(rows).min(last);
        self.chosen = match *input {
            Input::Key(Key::Enter) => return Some(moved(0)),
            Input::Pointer(Gesture::Click, _, Some(row)) if row <= last => {
                self.chosen = row;
                return Some(row);
            }
            Input::Pointer(_, _, Some(row)) => row.min(last),
            Input::Wheel(notches) => moved(notches as isize),
            Input::Key(Key::Arrow(Dir::NW)) => 0,
            Input::Key(Key::Arrow(Dir::SW)) => last,
            Input::Key(Key::Arrow(Dir::NE)) => moved(-PAGE),
            Input::Key(Key::Arrow(Dir::SE)) => moved(PAGE),
            Input::Key(Key::Char(c)) if self.is_lettered && c.is_alphabetic() => moved(0),
            Input::Key(key) => match keys.movement(key) {
                Some((Dir::N, _)) => (moved(0) + last) % length,
                Some((Dir::S, _)) => (moved(0) + 1) % length,
                _ => moved(0),
            },
            _ => moved(0),
        };
        None
    }

    /// Draws the rows that fit. The chosen one has a marker as well as weight.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        length: usize,
        line: impl Fn(&Canvas, usize) -> Line,
    ) {
        let rows = usize::from(area.height).max(1);
        self.chosen = self.chosen.min(length.saturating_sub(1));
        self.top = self
            .top
            .clamp((self.chosen + 1).saturating_sub(rows), self.chosen)
            .min(length.saturating_sub(rows));
        for index in self.top..length.min(self.top + rows) {
            let place = row(area, index - self.top);
            let mut pieces = line(canvas, index);
            let marker = if index == self.chosen {
                "› "
            } else if index == self.top && index > 0 {
                "↑ "
            } else if index + 1 == self.top + rows && index + 1 < length {
                "↓ "
            } else {
                "  "
            };
            pieces.insert(0, canvas.ink(marker, Ink::Accent));
            if index == self.chosen {
                pieces = pieces.into_iter().map(|piece| piece.bold()).collect();
            }
            canvas.line(place, &pieces);
            canvas.click_targets.push((place, ClickTarget::Row(index)));
        }
    }
}
