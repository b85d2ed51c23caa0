//! A dialog that asks for one line of text, such as a seed or a file name.

use ratatui::layout::Constraint::Length;

use crate::present::Ink;
use crate::ui::widgets::TextField;

use crate::ui::Key;
use crate::ui::canvas::{Canvas, below, hint};
use crate::ui::screen::{Context, DialogReply, Input, Request, Screen};

const COLUMNS: u16 = 60;
/// The longest answer, unless `up_to` says otherwise. It is enough for the path of a file.
const MAX_CHARS: usize = 400;

/// A box with a question and a text field. Enter closes it with the answer, and Esc without.
pub struct TextPrompt {
    title: String,
    about: String,
    field: TextField,
    answer: Box<dyn Fn(String) -> Request>,
}

impl TextPrompt {
    /// Makes a prompt with `suggestion` filled in. It replies with the text to the screen that opened it.
    pub fn new(
        title: impl Into<String>,
        about: impl Into<String>,
        suggestion: impl Into<String>,
    ) -> Self {
        let answer = Box::new(|text| Request::reply(DialogReply::Text(text)));
        Self {
            title: title.into(),
            about: about.into(),
            field: TextField::new(suggestion, MAX_CHARS),
            answer,
        }
    }

    /// Makes a request of the answer, in place of replying with it.
    pub fn then(self, answer: impl Fn(String) -> Request + 'static) -> Self {
        Self { answer: Box::new(answer), ..self }
    }

    /// Limits the answer to this many characters.
    pub fn up_to(mut self, max_chars: usize) -> Self {
        self.field.max_chars = max_chars;
        self
    }
}

impl Screen for TextPrompt {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let about = canvas.wrapped(&self.about, Ink::Dim, COLUMNS);
        let inside = canvas.boxed(
            canvas.area().centered(Length(COLUMNS + 4), Length(about.len() as u16 + 4)),
            &self.title,
        );
        let field = below(canvas.lines(inside, &about), 1);
        self.field.draw(canvas, field);
        canvas.hints(&[
            hint(Key::Enter, "accept"),
            hint(Key::Ctrl('u'), "clear"),
            hint(Key::Esc, "back"),
        ]);
    }

    fn input(&mut self, input: Input, _: &Context) -> Request {
        match input {
            Input::Key(Key::Esc) => Request::close(),
            Input::Key(Key::Enter) => {
                (self.answer)(self.field.text().trim().to_owned()).after_closing()
            }
            _ => {
                self.field.input(&input);
                Request::Nothing
            }
        }
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
