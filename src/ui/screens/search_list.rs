//! A dialog for choosing from a long list by typing part of a name.

use ratatui::layout::Constraint::Length;
use ratatui::macros::line;

use crate::content::Hue;
use crate::present::Ink;

use crate::ui::Key;
use crate::ui::canvas::{Canvas, below, coloured, hint, hint_for, row};
use crate::ui::screen::{Context, DialogReply, Input, Request, Screen};
use crate::ui::widgets::{SelectionList, TextField};

const MAX_CHARS: usize = 52;

/// One choice in a searchable list.
pub struct SearchEntry {
    pub glyph: (String, Hue),
    pub name: String,
    /// The text that is replied if this is chosen. It is searched as well as the name.
    pub value: String,
}

/// A dialog with a text field and a list that narrows as the player types.
pub struct SearchList {
    title: &'static str,
    about: &'static str,
    entries: Vec<SearchEntry>,
    field: TextField,
    list: SelectionList,
}

impl SearchList {
    /// Makes the dialog. Anything typed from a comma on is not searched for, and is appended to the reply.
    pub fn new(title: &'static str, about: &'static str, entries: Vec<SearchEntry>) -> Self {
        Self {
            title,
            about,
            entries,
            field: TextField::new("", MAX_CHARS),
            list: SelectionList::default(),
        }
    }

    /// Splits what is typed into the name to search for, and the rest from the first comma on.
    fn name_and_rest(&self) -> (&str, &str) {
        let typed = self.field.text();
        typed.split_at(typed.find(',').unwrap_or(typed.len()))
    }

    /// The entries that contain every typed word: an exact name first, and then names with a word that
    /// starts with the text.
    fn matches(&self) -> Vec<&SearchEntry> {
        let wanted = self.name_and_rest().0.trim().to_lowercase();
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
}

impl Screen for SearchList {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let inside = canvas.boxed(canvas.area().centered(Length(62), Length(19)), self.title);
        canvas.text(inside, self.about, Ink::Dim);
        let (found, mut list) = (self.matches(), self.list);
        if found.is_empty() {
            canvas.text(row(inside, 3), "  Nothing has that in its name.", Ink::Dim);
        }
        list.draw(canvas, below(inside, 3), found.len(), |canvas, index| {
            let SearchEntry { glyph: (glyph, hue), name, value } = found[index];
            line![
                coloured(format!("{glyph:<3}"), canvas.theme.hue(*hue)),
                canvas.ink(format!("{name:<27}"), Ink::Text),
                canvas.ink(value, Ink::Dim),
            ]
        });
        self.list = list;
        // Drawn after the list, so that the cursor is left where the player is typing.
        self.field.draw(canvas, row(inside, 1));
        canvas.hints(&[hint_for("↑↓", "move"), hint(Key::Enter, "choose"), hint(Key::Esc, "back")]);
    }

    fn input(&mut self, input: Input, context: &Context) -> Request {
        if matches!(input, Input::Key(Key::Esc)) {
            return Request::close();
        }
        let searched_for = self.name_and_rest().0.to_owned();
        if self.field.input(&input) {
            if self.name_and_rest().0 != searched_for {
                self.list = SelectionList::default();
            }
            return Request::Nothing;
        }
        let count = self.matches().len();
        let Some(index) = self.list.input(&input, count, &context.config.keys) else {
            return Request::Nothing;
        };
        let answer = format!("{}{}", self.matches()[index].value, self.name_and_rest().1);
        Request::reply(DialogReply::Text(answer)).after_closing()
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
