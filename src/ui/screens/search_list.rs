//! A long list that narrows as a name is typed.

use ratatui::layout::Position;

use crate::content::Hue;
use crate::present::Ink;
use crate::support::text;
use crate::ui::Key;
use crate::ui::canvas::{Canvas, Piece, below, centred, hint, hint_for, row};
use crate::ui::screen::{Context, Input, Reply, Request, Screen};
use crate::ui::widgets::SelectionList;

const LONGEST: usize = 52;

pub struct SearchEntry {
    pub glyph: (String, Hue),
    pub name: String,
    /// The reply, which can be searched for too.
    pub value: String,
}

pub struct SearchList {
    title: &'static str,
    about: &'static str,
    entries: Vec<SearchEntry>,
    typed: String,
    list: SelectionList,
}

impl SearchList {
    /// Whatever is typed after a comma is no part of the name, and follows the value in the reply.
    pub fn new(title: &'static str, about: &'static str, entries: Vec<SearchEntry>) -> Self {
        Self { title, about, entries, typed: String::new(), list: SelectionList::default() }
    }

    fn parts(&self) -> (&str, &str) {
        self.typed.split_at(self.typed.find(',').unwrap_or(self.typed.len()))
    }

    /// The closest first: the very name, and then one with a word that begins so.
    fn matches(&self) -> Vec<&SearchEntry> {
        let wanted = self.parts().0.trim().to_lowercase();
        let has = |entry: &&SearchEntry| {
            let all = format!("{} {}", entry.name, entry.value).to_lowercase();
            wanted.split_whitespace().all(|word| all.contains(word))
        };
        let mut found: Vec<_> = self.entries.iter().filter(has).collect();
        found.sort_by_key(|entry| {
            let name = entry.name.to_lowercase();
            (name != wanted, !name.split(' ').any(|word| word.starts_with(&wanted)))
        });
        found
    }

    fn type_in(&mut self, text: &str) {
        let (name, room) =
            (self.parts().0.len(), LONGEST.saturating_sub(self.typed.chars().count()));
        self.typed.extend(text.chars().filter(|&c| !text::is_command(c)).take(room));
        if self.parts().0.len() != name {
            self.list = SelectionList::default();
        }
    }
}

impl Screen for SearchList {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let inside = canvas.frame(centred(canvas.area(), 62, 19), self.title);
        canvas.text(inside, self.about, Ink::Dim);
        let field = [canvas.ink("› ", Ink::Accent), canvas.ink(&self.typed, Ink::Text).bold()];
        let end = canvas.line(row(inside, 1), &field);
        canvas.cursor = Some(Position::new(end.x, end.y));
        let (found, mut list) = (self.matches(), self.list);
        if found.is_empty() {
            canvas.text(row(inside, 3), "  Nothing has that in its name.", Ink::Dim);
        }
        list.draw(canvas, below(inside, 3), found.len(), |canvas, index| {
            let SearchEntry { glyph: (glyph, hue), name, value } = found[index];
            vec![
                Piece::new(format!("{glyph:<3}"), canvas.theme.hue(*hue)),
                canvas.ink(format!("{name:<27}"), Ink::Text),
                canvas.ink(value, Ink::Dim),
            ]
        });
        self.list = list;
        canvas.hints(&[hint_for("↑↓", "move"), hint(Key::Enter, "choose"), hint(Key::Esc, "back")]);
    }

    fn input(&mut self, input: Input, context: &Context) -> Request {
        match input {
            Input::Key(Key::Esc) => return Request::close(),
            Input::Key(Key::Char(c)) => self.type_in(&c.to_string()),
            Input::Paste(text) => self.type_in(text.trim()),
            Input::Key(Key::Backspace) => _ = self.typed.pop(),
            Input::Key(Key::Ctrl('u')) => self.typed.clear(),
            _ => {
                let count = self.matches().len();
                if let Some(index) = self.list.input(&input, count, &context.config.keys) {
                    let answer = format!("{}{}", self.matches()[index].value, self.parts().1);
                    return Request::reply(Reply::Text(answer)).after_closing();
                }
            }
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
