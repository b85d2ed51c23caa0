//! The inventory screen, which is also where an item is chosen to use, drop or throw.

mod item_menu;

use item_menu::item_menu;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::macros::line;

use super::aim::{AimScreen, Shot};
use crate::content::Class;
use crate::grid::Dir;
use crate::present::{Ink, capitalised, class_glyph, refusal};
use crate::protocol::{self, Command, ItemRef, ItemView, Refusal, View};
use crate::store::Run;
use crate::ui::Key;
use crate::ui::canvas::{Canvas, hint, hint_for};
use crate::ui::screen::{Context, Input, Request, Screen};
use crate::ui::widgets::{SelectionList, pack_area};

const LIST_WIDTH: u16 = 40;

/// Why the inventory was opened. It decides which items are listed and what choosing one does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PackPurpose {
    Browse,
    Use,
    Drop,
    Throw,
    /// Choosing what the given item is to be used on, such as what to put in a pot.
    TargetOf(ItemRef),
}

/// Lists the items in the pack and underfoot, beside a description of the chosen one.
pub struct PackScreen {
    purpose: PackPurpose,
    list: SelectionList,
}

fn is_only_thrown(item: &ItemView) -> bool {
    item.class.is_heaped() || item.class == Class::Key
}

fn can_throw(place: ItemRef, run: &Run) -> bool {
    run.session().allows(&Command::Throw(place, protocol::Aim::Along(Dir::N)))
}

impl PackPurpose {
    fn choices(self, view: &View, run: &Run) -> Vec<(ItemRef, ItemView)> {
        let suits = |&(place, item): &(ItemRef, ItemView)| match self {
            Self::Drop => place != ItemRef::Underfoot,
            Self::Use => item.unpaid.is_none() && !is_only_thrown(&item),
            Self::Throw => item.unpaid.is_none(),
            Self::Browse | Self::TargetOf(_) => true,
        };
        match self {
            Self::TargetOf(used) => view.targets_of(used, run.content()),
            _ => view.items().filter(suits).collect(),
        }
    }
}

impl PackScreen {
    /// Opens the inventory, or says why no item suits the purpose.
    pub fn open(purpose: PackPurpose, run: &Run) -> Request {
        let view = run.view();
        if !purpose.choices(&view, run).is_empty() {
            Request::open(Self { purpose, list: SelectionList::lettered() })
        } else if let PackPurpose::TargetOf(_) = purpose {
            Request::Say("You have nothing else for it to work on.")
        } else if view.pack.is_empty() {
            Request::Say("Your pack is empty.")
        } else {
            Request::Say("Nothing in your pack will do for that.")
        }
    }

    /// Whether the rules allow an item's main use now: eating, reading, wearing and so on.
    pub fn can_use(place: ItemRef, item: &ItemView, run: &Run) -> bool {
        let allows = |command| run.session().allows(&command);
        let use_on = |on| allows(Command::Use { item: place, aim: None, on });
        if item.class.is_worn() {
            return allows(if item.worn { Command::TakeOff(place) } else { Command::Wear(place) });
        }
        use_on(None)
            || run
                .view()
                .targets_of(place, run.content())
                .into_iter()
                .any(|(on, _)| use_on(Some(on)))
    }

    /// Puts an item to its main use, asking first for a direction or another item if it needs one.
    pub fn use_item(place: ItemRef, item: &ItemView, run: &Run) -> Request {
        let kind = item.kind(run.content());
        if item.worn {
            Request::command(Command::TakeOff(place))
        } else if item.class.is_worn() {
            Request::command(Command::Wear(place))
        } else if is_only_thrown(item) {
            Request::open(AimScreen::new(Shot::Throw(place), run))
        } else if item.fill.is_some_and(|(held, most)| held >= most) {
            Request::Say(refusal(Refusal::PotFull))
        } else if item.class == Class::Pot || kind.is_some_and(|kind| kind.needs_item()) {
            Self::open(PackPurpose::TargetOf(place), run)
        } else if kind.map_or(item.class == Class::Wand, |kind| kind.needs_direction()) {
            Request::open(AimScreen::new(Shot::Use(place), run))
        } else {
            Request::command(Command::Use { item: place, aim: None, on: None })
        }
    }

    fn choose(&self, place: ItemRef, item: &ItemView, run: &Run) -> Request {
        match self.purpose {
            PackPurpose::Browse => Request::open(item_menu(place, item, run)),
            PackPurpose::Use => Self::use_item(place, item, run).after_closing(),
            PackPurpose::Drop => Request::command(Command::Drop(place)).after_closing(),
            PackPurpose::Throw => {
                Request::open(AimScreen::new(Shot::Throw(place), run)).after_closing()
            }
            PackPurpose::TargetOf(used) => {
                Request::command(Command::Use { item: used, aim: None, on: Some(place) })
                    .after_closing()
            }
        }
    }
}

impl Screen for PackScreen {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let Some(run) = &context.run else { return };
        let view = run.view();
        let (words, choices) = (run.words(&view), self.purpose.choices(&view, run));
        let title = match self.purpose {
            PackPurpose::Browse => {
                format!("Pack {}/{}", view.pack.len(), run.content().tuning.pack_size)
            }
            PackPurpose::Drop => "Drop what?".into(),
            PackPurpose::Throw => "Throw what?".into(),
            PackPurpose::Use => "Use what?".into(),
            PackPurpose::TargetOf(used)
                if view.item(used).is_some_and(|it| it.class == Class::Pot) =>
            {
                "Put what in?".into()
            }
            PackPurpose::TargetOf(_) => "On which item?".into(),
        };
        let area =
            pack_area(canvas).centered(Length(80), Length((choices.len() as u16 + 2).max(18)));
        let inside = canvas.boxed(Rect { width: LIST_WIDTH, ..area }, &title);
        self.list.draw(
            canvas,
            Rect { x: inside.x - 1, width: inside.width + 1, ..inside },
            choices.len(),
            |canvas, index| {
                let (place, item) = &choices[index];
                let note = match words.offer(item, &view) {
                    _ if *place == ItemRef::Underfoot => ", underfoot".into(),
                    Some(offer)
                        if !item.worn
                            && run.session().allows(&Command::Sell(*place))
                            && !matches!(self.purpose, PackPurpose::TargetOf(_)) =>
                    {
                        format!(", fetches {offer}{}", if item.count > 1 { " each" } else { "" })
                    }
                    _ => words.note(item),
                };
                line![
                    canvas.ink(format!("{} ", place.key()), Ink::Accent),
                    canvas.badge(class_glyph(item.class)),
                    canvas.ink(
                        words.item(item),
                        if item.cursed == Some(true) { Ink::Bad } else { Ink::Text },
                    ),
                    canvas.ink(note, Ink::Dim),
                ]
            },
        );
        if let Some((_, item)) = choices.get(self.list.chosen) {
            let card = Rect { x: area.x + LIST_WIDTH, width: area.width - LIST_WIDTH, ..area };
            let mut rest = canvas.boxed(card, &capitalised(&words.kind(item)));
            if let PackPurpose::TargetOf(pot) = self.purpose
                && let Some(potting_preview) = words.potting_preview(pot, item, &view)
            {
                rest = canvas.paragraph(rest, &potting_preview, Ink::Accent);
            }
            if let Some(price) = item.unpaid {
                rest = canvas.paragraph(rest, &format!("Unpaid: {price} gold."), Ink::Accent);
            }
            for paragraph in words.describe_item(item, &view) {
                rest = canvas.paragraph(rest, &paragraph, Ink::Text);
            }
        }
        canvas.hints(&[
            hint_for("↑↓", "read about"),
            hint(Key::Enter, "choose"),
            hint_for("a-z", "choose by letter"),
            hint(Key::Esc, "back"),
        ]);
    }

    fn input(&mut self, input: Input, context: &Context) -> Request {
        let Some(run) = &context.run else { return Request::close() };
        let choices = self.purpose.choices(&run.view(), run);
        let by_letter = match input {
            Input::Key(Key::Esc) => return Request::close(),
            Input::Key(Key::Char(c)) => choices.iter().position(|&(place, _)| place.key() == c),
            _ => None,
        };
        let Some(index) =
            by_letter.or_else(|| self.list.input(&input, choices.len(), &context.config.keys))
        else {
            return Request::Nothing;
        };
        self.list.chosen = index;
        self.choose(choices[index].0, &choices[index].1, run)
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
