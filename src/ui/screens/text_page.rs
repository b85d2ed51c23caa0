//! A full screen of text that scrolls, used for help, reports and past messages.

use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::macros::line;
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::grid::Dir;
use crate::present::Ink;
use crate::ui::Key;
use crate::ui::canvas::{Canvas, below, hint, hint_for};
use crate::ui::keys::KeyAction;
use crate::ui::screen::{Context, Input, Request, Screen};

const WIDEST: u16 = 110;

/// Makes the lines of a page for a given width. It is called for each frame, so the text follows a resize.
type Writer = Box<dyn Fn(&Canvas, &Context, u16) -> Vec<Line<'static>>>;

/// A screen with a title and read-only text that scrolls.
pub struct TextPage {
    title: String,
    write: Writer,
    top: usize,
    /// How many lines fitted in the last frame, which sets how far PgUp and PgDn scroll.
    rows: usize,
}

impl TextPage {
    pub fn new(
        title: impl Into<String>,
        write: impl Fn(&Canvas, &Context, u16) -> Vec<Line<'static>> + 'static,
    ) -> Self {
        Self { title: title.into(), write: Box::new(write), top: 0, rows: 1 }
    }

    pub fn of_text(title: impl Into<String>, text: String) -> Self {
        Self::new(title, move |canvas, _, _| {
            text.lines().map(|line| line![canvas.ink(line, Ink::Text)]).collect()
        })
    }

    pub fn scrolled_to_end(self) -> Self {
        Self { top: usize::MAX, ..self }
    }
}

impl Screen for TextPage {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let page = canvas.page().centered_horizontally(Length(WIDEST));
        canvas.line(page, canvas.ink(&self.title, Ink::Accent).bold());
        let body = Rect { height: page.height - 3, ..below(page, 2) };
        let lines = (self.write)(canvas, context, body.width);
        self.rows = body.height.into();
        self.top = self.top.min(lines.len().saturating_sub(self.rows));
        canvas.lines(body, &lines[self.top..]);
        let mut hints = vec![hint(Key::Esc, "back")];
        if lines.len() > self.rows {
            let place = format!("{}-{} of {}", self.top + 1, self.top + self.rows, lines.len());
            canvas.line_right(page, canvas.ink(place, Ink::Dim));
            hints.insert(0, hint_for("↑↓ PgUp PgDn", "scroll"));
        }
        canvas.hints(&hints);
    }

    fn input(&mut self, input: Input, context: &Context) -> Request {
        let (keys, page) = (&context.config.keys, self.rows as isize - 1);
        let rows = match input {
            Input::Wheel(notches) => 3 * notches as isize,
            Input::Key(Key::Arrow(Dir::NE)) => -page,
            Input::Key(Key::Arrow(Dir::SE) | Key::Char(' ')) => page,
            Input::Key(Key::Arrow(Dir::NW)) => isize::MIN,
            Input::Key(Key::Arrow(Dir::SW)) => isize::MAX,
            Input::Key(Key::Esc | Key::Enter) => return Request::close(),
            Input::Key(key) => match (keys.movement(key), keys.action(key)) {
                (Some((dir, steps)), _) => (dir.offset().1 * steps) as isize,
                (
                    _,
                    Some(
                        KeyAction::Help
                        | KeyAction::Messages
                        | KeyAction::Discoveries
                        | KeyAction::Quit,
                    ),
                ) => {
                    return Request::close();
                }
                _ => 0,
            },
            _ => 0,
        };
        self.top = self.top.saturating_add_signed(rows);
        Request::Nothing
    }
}
