//! The menus that open over the map: the shop's bill, what can be done here, and the game menu.

use super::onward;
use crate::present::{capitalised, use_verb};
use crate::protocol::{Command, ItemRef, View};
use crate::store::Run;

use crate::ui::keys::{KeyAction, KeyBindings};
use crate::ui::screen::{LeaveTarget, Request};
use crate::ui::screens::Menu;
use crate::ui::screens::pack::PackScreen;
use crate::ui::screens::settings::SettingsScreen;

/// Says what the hero owes in a shop, and offers to pay if there is enough gold.
pub fn bill(view: &View) -> Menu {
    let (owed, gold) = (view.owed(), view.hero.gold);
    let menu = Menu::new(format!("You owe {owed} gold")).saying(format!(
        "You have {gold}. Goods can be dropped again, and your own sold from the pack."
    ));
    let menu = if owed <= gold {
        menu.choice(Some('$'.into()), "Pay", Request::command(Command::Pay))
    } else {
        menu
    };
    menu.way_back()
}

/// Adds a choice that does the same as pressing an action's key.
fn with_action(
    menu: Menu,
    keys: &KeyBindings,
    action: KeyAction,
    label: impl Into<String>,
) -> Menu {
    menu.choice(Some(keys.key(action)), label, Request::press(keys.key(action)))
}

/// What can be done where the hero stands.
pub fn here(run: &Run, view: &View, keys: &KeyBindings) -> Menu {
    let (words, mut menu) = (run.words(view), Menu::new("Here"));
    let allows = |command| run.session().allows(&command);
    if allows(Command::Pay) {
        menu = menu.choice(
            keys.keys(KeyAction::Pay).next(),
            format!("Pay {} gold", view.owed()),
            Request::command(Command::Pay),
        );
    }
    if let Some(item) = view.item(ItemRef::Underfoot) {
        if allows(Command::PickUp) {
            let label = format!("Pick up the {}{}", words.item(&item), words.note(&item));
            menu = with_action(menu, keys, KeyAction::PickUp, label);
        }
        if PackScreen::can_use(ItemRef::Underfoot, &item, run) {
            let label = format!("{} it", capitalised(use_verb(item.class)));
            menu = menu.choice(None, label, PackScreen::use_item(ItemRef::Underfoot, &item, run));
        }
    }
    let stairs = KeyAction::Stairs(onward(view));
    let offers = [
        (allows(Command::Stairs(onward(view))), stairs, "Take the stairs"),
        (run.session().can_fight(), KeyAction::Fight, "Fight the nearest monster"),
        (view.threat().is_none(), KeyAction::Explore, "Explore"),
        (view.goal_at.is_some_and(|goal| goal != view.hero.pos), stairs, "Walk to the way on"),
        (view.hero.hp < view.hero.max_hp, KeyAction::Rest, "Rest"),
        (!view.pack.is_empty(), KeyAction::Pack, "Open your pack"),
        (true, KeyAction::Look, "Look around"),
        (true, KeyAction::Wait, "Wait a turn"),
    ];
    let possible = offers.into_iter().filter(|&(applies, ..)| applies);
    possible.fold(menu, |menu, (_, action, label)| with_action(menu, keys, action, label))
}

/// The menu that Esc opens: help, settings and the ways to leave.
pub fn game(run: &Run, keys: &KeyBindings) -> Menu {
    let abandon = Menu::abandon(Request::command(Command::Abandon));
    let name = run.id().map_or(String::new(), |id| id.to_string());
    let menu = Menu::new(format!("{name}, seed {}", run.setup().seed_name())).choice(
        None,
        "Back to the game",
        Request::Nothing,
    );
    let menu = with_action(menu, keys, KeyAction::Help, "Help");
    let menu = with_action(menu, keys, KeyAction::Discoveries, "Discoveries")
        .choice(None, "Settings", Request::open(SettingsScreen::default()))
        .choice(None, "Abandon this run", Request::open(abandon))
        .choice(None, "Save and go to the title", Request::Leave(LeaveTarget::Run));
    with_action(menu, keys, KeyAction::Quit, "Save and quit")
}
