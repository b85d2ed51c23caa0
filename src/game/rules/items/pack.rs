//! The hero's pack: picking up, putting down, wearing and taking off.

use super::{identify, shop};
use crate::content::Content;
use crate::game::Turn;
use crate::game::rules::losses;
use crate::game::world::{Item, Level, Loot, State, Who};
use crate::grid::{Distances, Pos};
use crate::protocol::{Change, Clue, Event, ItemRef, ItemView, Loss, Notice, Subject, Terms};

/// A floor holds at most this many items, and further ones are lost, so that no mod can fill memory
/// with them. It is more than a layout can draw.
const MOST_LOOT: usize = 2400;

pub fn step_on_loot(turn: &mut Turn) {
    let Some(index) = turn.state.level.loot_at(turn.state.hero().pos) else { return };
    let loot = &turn.state.level.loot[index];
    if !loot.discarded
        && loot.terms == Terms::Free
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
    match std::mem::replace(&mut level.loot[index].terms, Terms::Free) {
        Terms::Free | Terms::Ware(_) => {}
        Terms::Price(price) => {
            turn.state[Who::HERO].gold = turn.state.hero().gold.saturating_sub(price);
            turn.emit(Event::Paid(price));
        }
        terms @ Terms::OneOf(_) => {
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
    // What changes the odds is known at once, so that the odds on screen are the true ones.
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

/// Lets an item fall at `pos`, or roll to the nearest place for it.
pub fn let_fall(turn: &mut Turn, pos: Pos, item: Item) {
    set_down(turn, Loot::at(pos, Item { worn: false, ..item }));
}

/// Lets an item fall at `pos` or, over a gulf, on the nearest edge that the hero can walk to.
pub fn let_fall_on_ground(turn: &mut Turn, pos: Pos, item: Item) {
    let level = &turn.state.level;
    if !level.tiles.at(pos).is_gulf() {
        return let_fall(turn, pos, item);
    }
    let hero = turn.state.hero().pos;
    let start = if level.tiles.is_walkable(hero) { hero } else { level.exit };
    let ground = Distances::from(&level.tiles, start);
    let edge = ground.reached().iter().copied().min_by_key(|it| it.distance_squared(pos));
    let_fall(turn, edge.unwrap_or(pos), item);
}

/// The index of a stack on the floor at `pos` that an item would join.
fn pile(state: &State, content: &Content, pos: Pos, item: &Item) -> Option<usize> {
    state
        .level
        .loot_at(pos)
        .filter(|&index| state.level.loot[index].terms == Terms::Free)
        .filter(|&index| state.level.loot[index].item.stacks_with(item, content))
}

/// Where an item that is let go at `pos` comes to rest, unless the floor can hold no more.
pub fn resting_place(state: &State, content: &Content, pos: Pos, item: &Item) -> Option<Pos> {
    let level = &state.level;
    let has_lurker = |pos| state.occupant(pos).is_some_and(|who| state[who].disguise().is_some());
    let is_free = |pos| level.loot.len() < MOST_LOOT && level.is_bare(pos) && !has_lurker(pos);
    let suits = |pos| pile(state, content, pos, item).is_some() || is_free(pos);
    let near = level.nearest_spot(pos, Level::NEARBY, suits);
    if near.is_some() || level.loot.len() >= MOST_LOOT {
        return near;
    }
    level.nearest_spot(pos, i32::MAX, suits)
}

/// Puts loot on the floor as near to its position as there is room, and gives where. It gives
/// `None` if the item sank, found no room or went back to its shop.
pub fn set_down(turn: &mut Turn, loot: Loot) -> Option<Pos> {
    if loot.item.unpaid.is_some() {
        shop::shelve(turn, loot.item);
        return None;
    }
    let under = turn.state.level.tiles.at(loot.pos);
    if under.is_gulf() {
        turn.is_unsettled = true;
        losses::lose_item(turn, loot.pos, &loot.item, Loss::Sank(under));
        return None;
    }
    let Some(pos) = resting_place(turn.state, turn.content, loot.pos, &loot.item) else {
        losses::lose_item(turn, loot.pos, &loot.item, Loss::NoRoom);
        return None;
    };
    match pile(turn.state, turn.content, pos, &loot.item) {
        Some(index) => {
            let pile = &mut turn.state.level.loot[index].item;
            pile.count = pile.count.saturating_add(loot.item.count);
        }
        None => turn.state.level.loot.push(Loot { pos, ..loot }),
    }
    Some(pos)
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
