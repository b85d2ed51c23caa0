//! A scrolling list with one row chosen, moved by keys, the wheel or the pointer.

use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::Line;
use ratatui::widgets::{List, ListState};

use crate::grid::Dir;
use crate::present::Ink;
use crate::ui::Key;
use crate::ui::canvas::{Canvas, ClickTarget, clipped, width};
use crate::ui::keys::KeyBindings;
use crate::ui::screen::{Gesture, Input};

/// How many rows PgUp and PgDn move the choice.
const PAGE: isize = 10;
/// Goes before the chosen row, which can so be told without bold or colour.
const MARKER: &str = "› ";

/// The chosen row and scroll position of a list. The rows themselves are supplied each time it is drawn.
#[derive(Clone, Copy, Default)]
pub struct SelectionList {
    pub chosen: usize,
    top: usize,
    /// Whether letters are shortcuts to its rows, so that `j` and `k` must not move the choice.
    is_lettered: bool,
}

impl SelectionList {
    pub fn at(chosen: usize) -> Self {
        Self { chosen, ..Self::default() }
    }

    /// A list whose rows have letters as shortcuts, so that no letter moves the choice.
    pub fn lettered() -> Self {
        Self { is_lettered: true, ..Self::default() }
    }

    /// Moves the choice. Returns the row's index if the input picks it, which only Enter and a click do.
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

    /// Draws the rows that fit, and puts the terminal's cursor on the chosen one for screen readers.
    ///
    /// `line` makes the row at an index. It is called only for rows near the chosen one, so a long list
    /// is as quick to draw as a short one.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        length: usize,
        line: impl Fn(&Canvas, usize) -> Line<'static>,
    ) {
        self.chosen = self.chosen.min(length.saturating_sub(1));
        if length == 0 || area.is_empty() {
            return;
        }
        let rows = usize::from(area.height);
        let nearby = self.chosen.saturating_sub(rows)..length.min(self.chosen + rows);
        let columns = area.width.saturating_sub(width(MARKER));
        let list = List::new(nearby.clone().map(|index| clipped(line(canvas, index), columns)))
            .highlight_symbol(canvas.ink(MARKER, Ink::Accent))
            .highlight_style(Modifier::BOLD);
        // A list that has shrunk scrolls back, so that no row is left empty while others are hidden.
        let top = self.top.min(length.saturating_sub(rows));
        let mut state = ListState::default()
            .with_offset(top.saturating_sub(nearby.start))
            .with_selected(Some(self.chosen - nearby.start));
        canvas.render_stateful(list, area, &mut state);
        self.top = nearby.start + state.offset();

        for (place, index) in area.rows().zip(self.top..length) {
            canvas.click_targets.push((place, ClickTarget::Row(index)));
            if index == self.chosen {
                canvas.cursor = Some(place.as_position());
            } else if index == self.top && index > 0 {
                canvas.text(place, "↑", Ink::Accent);
            } else if index + 1 == self.top + rows && index + 1 < length {
                canvas.text(place, "↓", Ink::Accent);
            }
        }
    }
}
