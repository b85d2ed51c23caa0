//! Effects on a single item, such as identifying it: the one that the player chose for a scroll, or
//! has just put into a pot.

use super::Cast;
use crate::content::{Class, Effect, LARGEST_POT};
use crate::game::Turn;
use crate::game::rules::floors::difficulty;
use crate::game::rules::items::{falling, identify};
use crate::game::world::{Item, Serial, Who};
use crate::grid::Pos;
use crate::protocol::{Change, Identity, ItemView, MOST_CHARGES, Notice, lot, melded};
use crate::support::rng::Dice;

/// Applies an effect to the chosen item. A thrown scroll works instead on the items where it lands,
/// apart from a shop's goods.
pub(super) fn apply(turn: &mut Turn, effect: Effect, cast: Cast) {
    if let Some((pot, item)) = cast.pot.zip(cast.chosen) {
        in_pot(turn, effect, pot, item);
        return;
    }
    let is_near = |pos: Pos| cast.landed && pos.distance(cast.at) <= 1 && turn.sees(pos);
    let near =
        turn.state.level.loot.iter().filter(|loot| is_near(loot.pos) && loot.item.unpaid.is_none());
    let serials: Vec<_> =
        cast.chosen.into_iter().chain(near.map(|loot| loot.item.serial)).collect();
    for serial in serials {
        in_the_open(turn, effect, serial);
    }
    if cast.chosen.is_some() {
        turn.state[Who::HERO].pack.sort_by_key(|item| item.class(turn.content));
        turn.state.restack(turn.content);
    }
}

/// Applies an effect to an item in the pack or on the floor, as opposed to one in a pot.
fn in_the_open(turn: &mut Turn, effect: Effect, serial: Serial) {
    let Some(item) = turn.state.find_mut(serial).cloned() else { return };
    let count = if matches!(effect, Effect::Identify) {
        item.count
    } else {
        lot(item.class(turn.content), item.count)
    };
    let lies_at =
        turn.state.level.loot.iter().find(|loot| loot.item.serial == serial).map(|loot| loot.pos);
    let changed = match rework(turn, effect, Item { count, ..item.clone() }) {
        Reworked::Unaffected => return,
        Reworked::Destroyed => None,
        Reworked::Into(changed) => Some(changed),
    };
    let at = lies_at.unwrap_or(turn.state.hero().pos);
    if changed.as_ref().is_none_or(|it| it.contents.is_empty()) {
        item.contents.into_iter().for_each(|held| falling::let_fall(turn, at, held));
    }
    if count == item.count
        && let Some(changed) = changed
    {
        if let Some(item) = turn.state.find_mut(serial) {
            *item = changed;
        }
        return;
    }
    // One of a stack was changed, and now needs a place of its own.
    let (Some(taken), Some(changed)) = (turn.state.take_of(serial, count), changed) else { return };
    let changed = Item { serial: taken.serial, letter: None, ..changed };
    if lies_at.is_none() && turn.state.has_room_for(&changed, turn.content) {
        turn.state.stow(changed, turn.content);
    } else {
        falling::let_fall(turn, at, changed);
    }
}

fn in_pot(turn: &mut Turn, effect: Effect, pot: Serial, serial: Serial) {
    let Some(Item { contents, .. }) = turn.state.find_mut(pot) else { return };
    let Some(place) = contents.iter().position(|item| item.serial == serial) else { return };
    let item = contents[place].clone();
    if effect == Effect::Meld {
        return meld(turn, pot, place, &item);
    }
    let reworked = rework(turn, effect, item);
    let Some(pot) = turn.state.find_mut(pot) else { return };
    match reworked {
        Reworked::Unaffected => {}
        Reworked::Into(changed) if changed.class(turn.content) != Class::Pot => {
            pot.contents[place] = changed
        }
        Reworked::Into(_) | Reworked::Destroyed => spend_place(pot, place),
    }
}

/// What an effect has made of an item.
enum Reworked {
    Unaffected,
    Destroyed,
    Into(Item),
}

/// Removes an item that a pot has consumed, and shrinks the pot by the slot that it took.
fn spend_place(pot: &mut Item, place: usize) {
    pot.contents.remove(place);
    pot.charges = pot.charges.saturating_sub(1);
}

/// Works out what an effect turns an item into, and tells the player.
fn rework(turn: &mut Turn, effect: Effect, item: Item) -> Reworked {
    let content = turn.content;
    let (changed, change) = match effect {
        Effect::Identify => {
            identify::learn_quietly(turn, &item);
            (Item { appraised: true, ..item }, Change::Identified)
        }
        Effect::Transmute(kind) => (item.turned_into(kind, content), Change::Transmuted),
        Effect::Exchange => {
            let finds = difficulty::finds(turn.state, content);
            let others = finds
                .goods()
                .filter(|&(id, _)| id != item.kind && content.items[id].class != Class::Pot);
            let Some(kind) = turn.state.rng.weighted(others) else { return Reworked::Unaffected };
            let found = Item::found(item.serial, kind, finds.danger, content, &mut turn.state.rng);
            (Item { letter: item.letter, ..found }, Change::Transmuted)
        }
        Effect::Recharge(more)
            if item.kinds_with_runes(content).any(|kind| kind.charges.is_some()) =>
        {
            let most = if item.class(content) == Class::Pot { LARGEST_POT } else { MOST_CHARGES };
            (
                Item { charges: item.charges.saturating_add(more).min(most), ..item },
                Change::Recharged,
            )
        }
        Effect::Vanish => {
            turn.tell_change(Who::HERO, &item, Change::Vanished);
            return Reworked::Destroyed;
        }
        _ => return Reworked::Unaffected,
    };
    turn.tell_change(Who::HERO, &changed, change);
    Reworked::Into(changed)
}

/// Merges the item just put in a melding pot into the first earlier item that can take it. An item
/// of another class, such as a herb, is identified by this.
fn meld(turn: &mut Turn, pot: Serial, place: usize, item: &Item) {
    let Some(Item { contents, .. }) = turn.state.find_mut(pot) else { return };
    let earlier = contents[..place].to_vec();
    let truth = |it: &Item| ItemView {
        identity: Identity::Known(it.kind),
        plus: Some(it.plus),
        cursed: Some(it.cursed),
        charges: Some(it.charges),
        ..turn.seen(it)
    };
    let joined = earlier
        .iter()
        .enumerate()
        .find_map(|(index, base)| Some((index, melded(&truth(base), &truth(item), turn.content)?)));
    let Some((index, result)) = joined else {
        return turn.notice(Notice::Humming);
    };
    if item.class(turn.content) != earlier[index].class(turn.content) {
        identify::learn(turn, item);
    }
    let is_gear = item.class(turn.content).is_enchantable();
    let Some(pot) = turn.state.find_mut(pot) else { return };
    spend_place(pot, place);
    let base = &mut pot.contents[index];
    base.plus = result.plus.unwrap_or(base.plus);
    base.cursed = result.cursed.unwrap_or(base.cursed);
    base.charges = result.charges.unwrap_or(base.charges);
    base.runes = result.runes.into_iter().flatten().collect();
    base.rustproof = result.rustproof;
    base.appraised &= item.appraised || !is_gear;
    let base = base.clone();
    turn.tell_change(Who::HERO, &base, Change::Melded);
}
