//! A box that asks for a line of text.

use ratatui::layout::Position;

use crate::present::Ink;
use crate::support::text;
use crate::ui::Key;
use crate::ui::canvas::{Canvas, below, centred, hint, width};
use crate::ui::screen::{Context, Input, Reply, Request, Screen};

const COLUMNS: u16 = 60;

pub struct TextPrompt {
    title: String,
    about: String,
    text: String,
    /// The suggestion is replaced by whatever is typed first, or edited after a Backspace.
    is_suggestion: bool,
    longest: usize,
    answer: Box<dyn Fn(String) -> Request>,
}

impl TextPrompt {
    /// Replies with the text, unless told what else to do with it.
    pub fn new(
        title: impl Into<String>,
        about: impl Into<String>,
        suggestion: impl Into<String>,
    ) -> Self {
        let answer = Box::new(|text| Request::reply(Reply::Text(text)));
        Self {
            title: title.into(),
            about: about.into(),
            text: suggestion.into(),
            is_suggestion: true,
            longest: 400,
            answer,
        }
    }

    pub fn then(self, answer: impl Fn(String) -> Request + 'static) -> Self {
        Self { answer: Box::new(answer), ..self }
    }

    pub fn up_to(self, longest: usize) -> Self {
        Self { longest, ..self }
    }

    fn type_in(&mut self, text: &str) {
        if std::mem::take(&mut self.is_suggestion) {
            self.text.clear();
        }
        let room = self.longest.saturating_sub(self.text.chars().count());
        self.text.extend(text.chars().filter(|&c| !text::is_command(c)).take(room));
    }
}

impl Screen for TextPrompt {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let about = canvas.wrapped(&self.about, Ink::Dim, COLUMNS);
        let inside =
            canvas.frame(centred(canvas.area(), COLUMNS + 4, about.len() as u16 + 4), &self.title);
        let field = below(canvas.lines(inside, &about), 1);
        let mut tails = self.text.char_indices().map(|(start, _)| &self.text[start..]);
        let shown =
            canvas.ink(tails.find(|tail| width(tail) < COLUMNS - 2).unwrap_or(""), Ink::Text);
        let shown = if self.is_suggestion { shown.reversed() } else { shown.bold() };
        let end = canvas.line(field, &[canvas.ink("› ", Ink::Accent), shown]);
        canvas.cursor = Some(Position::new(end.x, end.y));
        canvas.hints(&[
            hint(Key::Enter, "accept"),
            hint(Key::Ctrl('u'), "clear"),
            hint(Key::Esc, "back"),
        ]);
    }

    fn input(&mut self, input: Input, _: &Context) -> Request {
        match input {
            Input::Key(Key::Esc) => return Request::close(),
            Input::Key(Key::Enter) => {
                return (self.answer)(self.text.trim().to_owned()).after_closing();
            }
            Input::Key(Key::Char(c)) => self.type_in(&c.to_string()),
            Input::Paste(text) => self.type_in(text.trim()),
            Input::Key(Key::Ctrl('u')) => self.text.clear(),
            Input::Key(Key::Backspace) => {
                self.text.pop();
                self.is_suggestion = false;
            }
            Input::Key(Key::Arrow(_)) => self.is_suggestion = false,
            _ => {}
        }
        Request::Nothing
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
