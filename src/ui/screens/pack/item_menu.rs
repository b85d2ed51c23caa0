//! The menu of what can be done with one item of the inventory.

use super::{PackScreen, can_throw};
use crate::present::{capitalised, use_verb};
use crate::protocol::{Command, Identity, ItemRef, ItemView, Letter, lot};
use crate::store::Run;
use crate::ui::Key;
use crate::ui::screen::Request;
use crate::ui::screens::aim::{AimScreen, Shot};
use crate::ui::screens::menu::MenuPlace;
use crate::ui::screens::{Menu, TextPrompt};

/// Offers whatever the rules allow with an item now. Most choices close the inventory as well.
pub(super) fn item_menu(place: ItemRef, item: &ItemView, run: &Run) -> Menu {
    let view = run.view();
    let name = run.words(&view).item(item);
    let mut menu = Menu::new(capitalised(&name)).lettered().at(MenuPlace::OverPack);
    let allows = |command| run.session().allows(&command);
    if PackScreen::can_use(place, item, run) {
        let verb = if item.worn { "put away" } else { use_verb(item.class) };
        menu = menu.choice(
            verb.chars().next().map(Key::Char),
            capitalised(verb),
            PackScreen::use_item(place, item, run).after_closing(),
        );
    }
    let order = |command| Request::command(command).after_closing();
    if view.contents(place).next().is_some()
        && item.kind(run.content()).is_none_or(|kind| kind.opens)
    {
        let held = view.contents(place).zip(Letter::all()).zip(0..);
        let contents =
            held.fold(Menu::new("Take out what?").lettered(), |menu, ((held, letter), index)| {
                menu.choice(
                    Some(letter.0.into()),
                    run.words(&view).item(&held),
                    order(Command::TakeOut(place, index)),
                )
            });
        menu = menu.choice(Some('o'.into()), "Take something out", Request::open(contents));
    }
    if can_throw(place, run) {
        menu = menu.choice(
            Some('t'.into()),
            "Throw",
            Request::open(AimScreen::new(Shot::Throw(place), run)).after_closing(),
        );
    }
    if let Some(each) = run.words(&view).offer(item, &view)
        && allows(Command::Sell(place))
    {
        let sold = lot(item.class, item.count);
        let what = match (sold, item.count) {
            (1, 1) => "it".into(),
            (1, _) => "one".into(),
            _ => format!("all {sold}"),
        };
        let offer = each * u32::from(sold);
        // The pack stays open, for selling the next thing.
        menu = menu.choice(
            Some('$'.into()),
            format!("Sell {what} for {offer} gold"),
            Request::command(Command::Sell(place)),
        );
    }
    if place == ItemRef::Underfoot && allows(Command::PickUp) {
        menu = menu.choice(Some('g'.into()), "Pick up", order(Command::PickUp));
    }
    if allows(Command::Drop(place)) {
        menu = menu.choice(Some('d'.into()), "Drop", order(Command::Drop(place)));
    }
    if let Some(lying) = view.item(ItemRef::Underfoot)
        && allows(Command::Swap(place))
    {
        let label = format!("Swap it for the {}", run.words(&view).item(&lying));
        menu = menu.choice(Some('s'.into()), label, order(Command::Swap(place)));
    }
    if let Identity::Unknown(_) = item.identity {
        let prompt = TextPrompt::new("Nickname", format!("What do you call every {name}?"), "")
            .up_to(Command::LONGEST_NICKNAME)
            .then(move |name| Request::command(Command::Nickname(place, name)));
        menu = menu.choice(Some('c'.into()), "Call it something", Request::open(prompt));
    }
    menu
}
