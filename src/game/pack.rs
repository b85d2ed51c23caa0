//! Carrying, wearing and dropping things.

use super::actor::Who;
use super::item::Item;
use super::level::Loot;
use super::{State, Turn, knowledge, movement};
use crate::content::{Class, Content};
use crate::grid::Pos;
use crate::protocol::{Change, Event, ItemRef, Subject};

/// Past this, things that fall are lost, so that no content can fill memory with them.
const MOST_LOOT: usize = 400;

impl State {
    pub(super) fn item(&self, place: ItemRef) -> Option<Item> {
        match place {
            ItemRef::Pack(slot) => self.hero().pack.get(usize::from(slot)).copied(),
            ItemRef::Underfoot => Some(self.level.loot[self.level.loot_at(self.hero().pos)?].item),
        }
    }

    pub(super) fn item_mut(&mut self, place: ItemRef) -> Option<&mut Item> {
        match place {
            ItemRef::Pack(slot) => self.actors[0].pack.get_mut(usize::from(slot)),
            ItemRef::Underfoot => {
                let index = self.level.loot_at(self.hero().pos)?;
                Some(&mut self.level.loot[index].item)
            }
        }
    }

    /// Removes up to `most` of a stack from wherever it is.
    pub(super) fn take(&mut self, place: ItemRef, most: u16) -> Option<Item> {
        let item = self.item_mut(place)?;
        let taken = Item { count: item.count.min(most), worn: false, ..*item };
        item.count -= taken.count;
        self.actors[0].pack.retain(|item| item.count > 0);
        self.level.loot.retain(|loot| loot.item.count > 0);
        Some(taken)
    }

    pub(super) fn has_room_for(&self, item: Item, content: &Content) -> bool {
        let pack = &self.hero().pack;
        item.class(content) == Class::Gold
            || pack.len() < content.tuning.pack_size.into()
            || pack.iter().any(|held| held.stacks_with(&item, content))
    }

    /// Puts an item in the pack, which is ordered by class and then by arrival, never by kind.
    pub(super) fn stow(&mut self, item: Item, content: &Content) -> Option<usize> {
        let (hero, class) = (&mut self.actors[0], item.class(content));
        if class == Class::Gold {
            hero.gold = hero.gold.saturating_add(item.count.into());
            return None;
        }
        if let Some(slot) = hero.pack.iter().position(|held| held.stacks_with(&item, content)) {
            hero.pack[slot].count = hero.pack[slot].count.saturating_add(item.count);
            return Some(slot);
        }
        let slot = hero
            .pack
            .iter()
            .rposition(|held| held.class(content) <= class)
            .map_or(0, |slot| slot + 1);
        hero.pack.insert(slot, item);
        Some(slot)
    }
}

pub(super) fn step_on_loot(turn: &mut Turn) {
    let Some(index) = turn.state.level.loot_at(turn.state.hero().pos) else { return };
    let loot = turn.state.level.loot[index];
    if !loot.discarded && turn.state.has_room_for(loot.item, turn.content) {
        pick_up(turn);
    } else {
        turn.emit(Event::PassedOver(turn.seen(loot.item)));
    }
}

pub(super) fn pick_up(turn: &mut Turn) {
    lift(turn);
}

fn lift(turn: &mut Turn) -> Option<usize> {
    let item = turn.state.take(ItemRef::Underfoot, u16::MAX)?;
    turn.emit(Event::PickedUp(turn.seen(item)));
    turn.state.stow(item, turn.content)
}

/// Drops an item; if something lies there already, the two change places.
pub(super) fn discard(turn: &mut Turn, place: ItemRef) {
    let Some(item) = turn.state.take(place, u16::MAX) else { return };
    turn.emit(Event::Dropped(Subject::Hero, turn.seen(item)));
    lift(turn);
    let pos = turn.state.hero().pos;
    set_down(turn, Loot { pos, item, discarded: true });
}

pub(super) fn wear(turn: &mut Turn, place: ItemRef) {
    let slot = match place {
        ItemRef::Pack(slot) => Some(usize::from(slot)),
        ItemRef::Underfoot => lift(turn),
    };
    let (Some(slot), content) = (slot, turn.content) else { return };
    let hero = &mut turn.state[Who::HERO];
    if let Some(old) = hero.worn(hero.pack[slot].class(content), content) {
        hero.pack[old].worn = false;
    }
    hero.pack[slot].worn = true;
    hero.pack[slot].appraised = true;
    let item = hero.pack[slot];
    // What is worn is known, so that the odds on screen are the true ones.
    knowledge::learn(turn, item);
    turn.emit(Event::Wore(turn.seen(item)));
    if item.cursed {
        turn.tell_change(Who::HERO, item, Change::Cursed);
    }
}

pub(super) fn take_off(turn: &mut Turn, place: ItemRef) {
    let Some(item) = turn.state.item_mut(place) else { return };
    item.worn = false;
    let item = *item;
    turn.emit(Event::TookOff(turn.seen(item)));
}

/// Lets an item fall at `pos`, or roll to the nearest place for it.
pub(super) fn let_fall(turn: &mut Turn, pos: Pos, item: Item) {
    set_down(turn, Loot { pos, item: Item { worn: false, ..item }, discarded: false });
}

fn set_down(turn: &mut Turn, loot: Loot) {
    let (state, content) = (&*turn.state, turn.content);
    let level = &state.level;
    let pile = |pos| {
        level.loot_at(pos).filter(|&index| level.loot[index].item.stacks_with(&loot.item, content))
    };
    let has_lurker = |pos| state.occupant(pos).is_some_and(|who| state[who].disguise().is_some());
    let suits = |pos| pile(pos).is_some() || level.is_bare(pos) && !has_lurker(pos);
    let Some(pos) = movement::nearest_spot(&level.tiles, loot.pos, suits) else { return };
    match pile(pos) {
        Some(index) => {
            let pile = &mut turn.state.level.loot[index].item;
            pile.count = pile.count.saturating_add(loot.item.count);
        }
        None if level.loot.len() < MOST_LOOT => turn.state.level.loot.push(Loot { pos, ..loot }),
        None => {}
    }
}

/// Drops all that a monster carries.
pub(super) fn spill(turn: &mut Turn, who: Who) {
    let actor = &mut turn.state[who];
    let (pos, gold) = (actor.pos, std::mem::take(&mut actor.gold));
    let purse = (gold > 0).then(|| purse(gold, turn.content));
    for item in std::mem::take(&mut actor.pack).into_iter().chain(purse) {
        let_fall(turn, pos, item);
    }
}

pub(super) fn purse(gold: u32, content: &Content) -> Item {
    Item::plain(content.tuning.gold, gold.min(u16::MAX.into()) as u16, content)
}
