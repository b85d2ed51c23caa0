//! The hero's pack: picking up, putting down, wearing and taking off.

use super::falling::set_down;
use super::identify;
use crate::game::Turn;
use crate::game::world::{Item, Loot, Who};
use crate::protocol::{Change, Clue, Event, ItemRef, ItemView, Notice, Payment, Subject};

pub fn step_on_loot(turn: &mut Turn) {
    let Some(index) = turn.state.level.loot_at(turn.state.hero().pos) else { return };
    let loot = &turn.state.level.loot[index];
    if !loot.discarded
        && loot.terms == Payment::Free
        && turn.state.has_room_for(&loot.item, turn.content)
    {
        pick_up(turn);
    } else {
        turn.emit(Event::PassedOver(turn.seen(&loot.item), loot.terms));
    }
}

/// Meets the conditions for taking the item underfoot: pays its price or, if it is one of a choice,
/// removes the alternatives.
pub fn meet_terms(turn: &mut Turn) {
    let Some(index) = turn.state.level.loot_at(turn.state.hero().pos) else { return };
    let level = &mut turn.state.level;
    match std::mem::replace(&mut level.loot[index].terms, Payment::Free) {
        Payment::Free | Payment::Ware(_) => {}
        Payment::Price(price) => {
            turn.state[Who::HERO].gold = turn.state.hero().gold.saturating_sub(price);
            turn.emit(Event::Paid(price));
        }
        terms @ Payment::OneOf(_) => {
            level.loot.retain(|loot| loot.terms != terms);
            level.chart.loot.retain(|loot| loot.terms != terms);
            turn.notice(Notice::OthersVanished);
        }
    }
}

pub fn pick_up(turn: &mut Turn) {
    lift(turn);
}

fn lift(turn: &mut Turn) -> Option<usize> {
    let item = turn.state.take(ItemRef::Underfoot, u16::MAX)?;
    let seen = turn.seen(&item);
    let slot = turn.state.stow(item, turn.content);
    let letter = slot.and_then(|slot| turn.state.hero().pack[slot].letter);
    turn.emit(Event::PickedUp(ItemView { letter, ..seen }));
    slot
}

fn let_go(turn: &mut Turn, place: ItemRef) -> Option<Loot> {
    let item = turn.state.take(place, u16::MAX)?;
    turn.emit(Event::Dropped(Subject::Hero, turn.seen(&item)));
    Some(Loot { discarded: true, ..Loot::at(turn.state.hero().pos, item) })
}

pub fn discard(turn: &mut Turn, place: ItemRef) {
    if let Some(loot) = let_go(turn, place) {
        set_down(turn, loot);
    }
}

pub fn swap(turn: &mut Turn, place: ItemRef) {
    if let Some(loot) = let_go(turn, place) {
        lift(turn);
        set_down(turn, loot);
    }
}

pub fn wear(turn: &mut Turn, place: ItemRef) {
    let slot = match place {
        ItemRef::Pack(letter) => {
            turn.state.hero().pack.iter().position(|item| item.letter == Some(letter))
        }
        ItemRef::Underfoot => lift(turn),
    };
    let (Some(slot), content) = (slot, turn.content) else { return };
    let hero = &mut turn.state[Who::HERO];
    if let Some(old) = hero.worn(hero.pack[slot].class(content), content) {
        hero.pack[old].worn = false;
    }
    hero.pack[slot].worn = true;
    hero.pack[slot].appraised = true;
    let item = &hero.pack[slot].clone();
    // Gear that affects combat is identified on wearing it, so that the odds on screen are true.
    if content.items[item.kind].is_evident() {
        identify::learn(turn, item);
    } else {
        turn.state.lore.note(item.kind, item.class(content), Clue::Subtle);
    }
    turn.emit(Event::Wore(turn.seen(item)));
    if item.cursed {
        turn.tell_change(Who::HERO, item, Change::Cursed);
    }
}

pub fn take_off(turn: &mut Turn, place: ItemRef) {
    let Some(item) = turn.state.item_mut(place) else { return };
    item.worn = false;
    let item = &item.clone();
    turn.emit(Event::TookOff(turn.seen(item)));
}

/// Takes all that a monster carries, its gold included.
pub fn empty_pockets(turn: &mut Turn, who: Who) -> Vec<Item> {
    let gold = std::mem::take(&mut turn.state[who].gold);
    let mut items = std::mem::take(&mut turn.state[who].pack);
    if gold > 0 {
        items.push(purse(turn, gold));
    }
    items
}

pub fn purse(turn: &mut Turn, gold: u32) -> Item {
    let count = gold.min(u16::MAX.into()) as u16;
    Item::plain(turn.state.serials.item(), turn.content.tuning.gold, count, turn.content)
}
