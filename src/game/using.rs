//! Eating, reading, zapping and naming things.

use super::actor::Who;
use super::effects::{self, Cast};
use super::item::Item;
use super::{Turn, action, knowledge, status};
use crate::content::{Class, Status};
use crate::grid::Dir;
use crate::protocol::{Cause, Change, Event, ItemRef, Omen};

pub(super) fn use_item(turn: &mut Turn, place: ItemRef, aim: Option<Dir>, on: Option<ItemRef>) {
    let Some(item) = turn.state.item(place) else { return };
    let kind = &turn.content.items[item.kind];
    turn.emit(Event::Used(turn.seen(item)));
    if kind.needs_item() && on.is_none() {
        // Asking for the choice beforehand would have given the scroll away, so it is kept.
        knowledge::learn_quietly(turn, item);
        return turn.tell_change(Who::HERO, item, Change::Recognised);
    }
    if kind.charges.is_some() && item.charges == 0 {
        return turn.omen(Omen::Nothing);
    }
    let chosen = spend(turn, place, kind.charges.is_some(), on);
    if kind.class == Class::Wand {
        status::lift(turn, Who::HERO, |status| status == Status::Veiled);
    } else {
        knowledge::learn(turn, item);
    }
    let dir = action::face(turn, Who::HERO, aim.unwrap_or(turn.state.hero().facing));
    let cast =
        Cast { dir, chosen, cause: Cause::Item(item.kind), ..Cast::by(turn.state, Who::HERO) };
    if effects::run_and_watch(turn, &kind.on_use, cast) {
        let charges = item.charges.saturating_sub(1);
        knowledge::learn(turn, Item { charges, ..item });
    } else {
        turn.omen(Omen::Nothing);
    }
}

/// Uses up the item or one charge of it, and gives the chosen item's place afterwards.
fn spend(
    turn: &mut Turn,
    place: ItemRef,
    has_charges: bool,
    chosen: Option<ItemRef>,
) -> Option<ItemRef> {
    if has_charges {
        turn.state.item_mut(place)?.charges -= 1;
        return chosen;
    }
    let before = turn.state.hero().pack.len();
    turn.state.take(place, 1);
    let moved_up = turn.state.hero().pack.len() < before;
    match (place, chosen?) {
        (ItemRef::Pack(spent), ItemRef::Pack(slot)) if moved_up && slot > spent => {
            Some(ItemRef::Pack(slot - 1))
        }
        _ => chosen,
    }
}

pub(super) fn nickname(turn: &mut Turn, place: ItemRef, name: &str) {
    let item = turn.state.item(place);
    let Some(look) =
        item.and_then(|item| turn.state.lore.look(item.kind, item.class(turn.content)))
    else {
        return;
    };
    let nicknames = &mut turn.state.lore.nicknames;
    nicknames.retain(|&(named, _)| named != look);
    if !name.trim().is_empty() {
        nicknames.push((look, name.trim().to_owned()));
    }
}
