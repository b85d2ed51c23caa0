//! One line of text that the player types and edits.

use ratatui::layout::{Position, Rect};
use ratatui::style::Stylize;
use ratatui::widgets::Paragraph;
use tui_input::InputRequest;

use crate::grid::Dir;
use crate::present::Ink;
use crate::support::text;
use crate::ui::Key;
use crate::ui::canvas::Canvas;
use crate::ui::screen::Input;

/// An editable line of text with an insertion point, which scrolls sideways when it is too long to show.
pub struct TextField {
    editor: tui_input::Input,
    /// Whether the text is still the untouched suggestion. That is shown selected, and typing replaces it.
    is_suggestion: bool,
    /// Characters beyond this many are not taken.
    pub max_chars: usize,
}

impl TextField {
    pub fn new(suggestion: impl Into<String>, max_chars: usize) -> Self {
        Self { editor: suggestion.into().into(), is_suggestion: true, max_chars }
    }

    pub fn text(&self) -> &str {
        self.editor.value()
    }

    /// Types, pastes, deletes or moves the insertion point. Returns false for input that does none of these.
    pub fn input(&mut self, input: &Input) -> bool {
        match input {
            Input::Key(Key::Char(c)) => self.insert(&c.to_string()),
            Input::Paste(text) => self.insert(text.trim()),
            Input::Key(key) => {
                let Some(request) = self.request_for(*key) else { return false };
                self.editor.handle(request);
            }
            _ => return false,
        }
        self.is_suggestion = false;
        true
    }

    fn request_for(&self, key: Key) -> Option<InputRequest> {
        Some(match key {
            Key::Arrow(Dir::W) => InputRequest::GoToPrevChar,
            Key::Arrow(Dir::E) => InputRequest::GoToNextChar,
            // Home and End, which are named for their corners of the keypad.
            Key::Arrow(Dir::NW) => InputRequest::GoToStart,
            Key::Arrow(Dir::SW) => InputRequest::GoToEnd,
            Key::Backspace => InputRequest::DeletePrevChar,
            Key::Delete if self.is_suggestion => InputRequest::DeleteLine,
            Key::Delete => InputRequest::DeleteNextChar,
            Key::Ctrl('u') => InputRequest::DeleteLine,
            _ => return None,
        })
    }

    fn insert(&mut self, typed: &str) {
        if self.is_suggestion {
            self.editor.reset();
        }
        let room = self.max_chars.saturating_sub(self.text().chars().count());
        for c in typed.chars().filter(|&c| !text::is_control(c)).take(room) {
            self.editor.handle(InputRequest::InsertChar(c));
        }
    }

    /// Draws the field on the first row of an area, with the terminal's cursor at the insertion point.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let area = canvas.text(area, "› ", Ink::Accent);
        // The cursor needs a column of its own after the last character.
        let scroll = self.editor.visual_scroll(area.width.saturating_sub(1).into());
        let text = canvas.ink(self.text(), Ink::Text);
        let text = if self.is_suggestion { text.reversed() } else { text.bold() };
        canvas.render(Paragraph::new(text).scroll((0, scroll as u16)), area);
        let column = self.editor.visual_cursor().saturating_sub(scroll) as u16;
        canvas.cursor = Some(Position::new(area.x + column, area.y));
    }
}
