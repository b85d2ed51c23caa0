//! The pop-up menu, which also serves for confirmations and error messages.

use ratatui::layout::Constraint::Length;
use ratatui::macros::line;
use ratatui::text::Line;

use crate::present::{Ink, sentence};
use crate::support::problem::Problem;
use crate::ui::Key;
use crate::ui::canvas::{Canvas, hint, hint_for, width};
use crate::ui::screen::{Context, DialogReply, Input, Request, Screen};
use crate::ui::widgets::{SelectionList, pack_area};

const WIDEST_TEXT: u16 = 62;

/// A box with a title, optional text and a list of choices. Picking one closes it and carries out that
/// choice's request.
pub struct Menu {
    title: String,
    text: String,
    choices: Vec<(Option<Key>, String, Request)>,
    list: SelectionList,
    place: MenuPlace,
}

/// Where a menu opens, so as not to cover what it is about.
#[derive(Clone, Copy)]
pub enum MenuPlace {
    Middle,
    /// Over the inventory's list, so that the description of the item beside it can still be read.
    OverPack,
    /// At the bottom of the screen, so that the map can still be seen.
    Foot,
}

impl Menu {
    pub fn new(title: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            text: String::new(),
            choices: Vec::new(),
            list: SelectionList::default(),
            place: MenuPlace::Middle,
        }
    }

    /// Adds text above the choices.
    pub fn saying(self, text: impl Into<String>) -> Self {
        Self { text: text.into(), ..self }
    }

    pub fn at(self, place: MenuPlace) -> Self {
        Self { place, ..self }
    }

    /// Adds a choice, with a shortcut key if one is given.
    pub fn choice(mut self, key: Option<Key>, label: impl Into<String>, request: Request) -> Self {
        self.choices.push((key, label.into(), request));
        self
    }

    /// Adds the choice that only closes the menu.
    pub fn way_back(self) -> Self {
        self.choice(None, "Go back", Request::Nothing)
    }

    /// A menu whose choices each send a reply to the screen that opened it.
    pub fn of(title: &str, replies: impl IntoIterator<Item = (String, DialogReply)>) -> Self {
        let add = |menu: Self, (label, reply)| menu.choice(None, label, Request::reply(reply));
        replies.into_iter().fold(Self::new(title), add)
    }

    /// Stops letters from moving the choice, for a menu whose shortcut letters vary.
    pub fn lettered(self) -> Self {
        Self { list: SelectionList::lettered(), ..self }
    }

    /// Asks before a risky request. "Go back" is chosen at first and `risky` has no shortcut, so no single
    /// key confirms.
    pub fn confirm(title: &str, text: &str, risky: &str, request: Request) -> Self {
        Self::new(title).saying(text).way_back().choice(None, risky, request)
    }

    pub fn abandon(request: Request) -> Self {
        let warning = "The run ends here and is scored as it stands. It cannot be resumed.";
        Self::confirm("Abandon this run?", warning, "Abandon it", request)
    }

    /// A box that shows an error.
    pub fn problem(problem: &Problem) -> Self {
        let mut text = sentence(problem);
        if let Some(last) = problem.details.last() {
            text += &format!(" {last}");
        }
        Self::new("That could not be done").saying(text).way_back()
    }
}

impl Screen for Menu {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let key_name = |key: &Option<Key>| key.map_or(String::new(), |key| key.to_string());
        let keys =
            self.choices.iter().map(|(key, ..)| key_name(key).chars().count()).max().unwrap_or(0);
        let keys = if keys == 0 { 0 } else { keys + 2 };
        let labels = self
            .choices
            .iter()
            .map(|(_, label, _)| width(label).min(100) + keys as u16 + 2)
            .max()
            .unwrap_or(0);
        let columns = labels
            .max(width(&self.text).min(WIDEST_TEXT))
            .max(width(&self.title).min(100) + 2)
            .max(20);
        let mut text = canvas.wrapped(&self.text, Ink::Text, columns);
        text.truncate(if self.text.is_empty() { 0 } else { 12 });
        if !text.is_empty() {
            text.push(Line::default());
        }
        let height =
            (text.len() + self.choices.len() + 2).min(usize::from(canvas.area().height) - 2);
        let (screen, mut area) =
            (canvas.area(), canvas.area().centered(Length(columns + 4), Length(height as u16)));
        match self.place {
            MenuPlace::Middle => {}
            MenuPlace::OverPack => {
                let pack = pack_area(canvas);
                area = pack.centered(Length(area.width), Length(area.height));
                area.x = (pack.x + pack.width / 2).saturating_sub(area.width);
            }
            MenuPlace::Foot => area.y = screen.height - 1 - area.height,
        }
        let inside = canvas.boxed(area, &self.title);
        let rest = canvas.lines(inside, &text);
        self.list.draw(canvas, rest, self.choices.len(), |canvas, index| {
            let (key, label, _) = &self.choices[index];
            line![
                canvas.ink(format!("{:keys$}", key_name(key)), Ink::Accent),
                canvas.ink(label, Ink::Text),
            ]
        });
        canvas.hints(&[hint_for("↑↓", "move"), hint(Key::Enter, "choose"), hint(Key::Esc, "back")]);
    }

    fn input(&mut self, input: Input, context: &Context) -> Request {
        let by_key = match input {
            Input::Key(Key::Esc) => return Request::close(),
            Input::Key(key) if key != Key::Enter => {
                self.choices.iter().position(|&(own, ..)| own == Some(key))
            }
            _ => None,
        };
        let chosen =
            by_key.or_else(|| self.list.input(&input, self.choices.len(), &context.config.keys));
        let Some(index) = chosen else { return Request::Nothing };
        std::mem::take(&mut self.choices[index].2).after_closing()
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
