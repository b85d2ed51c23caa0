//! Looking up items, moving them in and out of the hero's pack, and pricing them.

use super::{Item, Serial, State};
use crate::content::{Class, Clause, Content, Effect};
use crate::mechanics;
use crate::protocol::{Identity, ItemRef, ItemView, Letter};

impl State {
    pub fn item(&self, place: ItemRef) -> Option<&Item> {
        match place {
            ItemRef::Pack(letter) => {
                self.hero().pack.iter().find(|item| item.letter == Some(letter))
            }
            ItemRef::Underfoot => Some(&self.level.loot[self.level.loot_at(self.hero().pos)?].item),
        }
    }

    pub fn item_mut(&mut self, place: ItemRef) -> Option<&mut Item> {
        self.find_mut(self.item(place)?.serial)
    }

    /// The item with a serial number, if it is in the hero's pack or on the floor.
    pub fn find_mut(&mut self, serial: Serial) -> Option<&mut Item> {
        let lying = self.level.loot.iter_mut().map(|loot| &mut loot.item);
        self.actors[0].pack.iter_mut().chain(lying).find(|item| item.serial == serial)
    }

    /// Removes up to `most` of a stack from wherever it is.
    pub fn take(&mut self, place: ItemRef, most: u16) -> Option<Item> {
        self.take_of(self.item(place)?.serial, most)
    }

    pub fn take_of(&mut self, serial: Serial, most: u16) -> Option<Item> {
        let mut serials = std::mem::take(&mut self.serials);
        let taken = self.find_mut(serial).map(|item| item.split(most, &mut serials));
        self.serials = serials;
        self.actors[0].pack.retain(|item| item.count > 0);
        self.level.loot.retain(|loot| loot.item.count > 0);
        taken
    }

    pub fn has_room_for(&self, item: &Item, content: &Content) -> bool {
        let pack = &self.hero().pack;
        let holds_the_like = || pack.iter().any(|held| held.stacks_with(item, content));
        mechanics::has_room(pack.len(), item.class(content), holds_the_like, &content.tuning)
    }

    /// Puts an item in the pack, which is ordered by class and then by arrival, never by kind.
    ///
    /// It gets back the letter that it last had, if that is free.
    pub fn stow(&mut self, mut item: Item, content: &Content) -> Option<usize> {
        let (hero, class) = (&mut self.actors[0], item.class(content));
        if class == Class::Gold {
            hero.gold = hero.gold.saturating_add(item.count.into());
            return None;
        }
        if let Some(slot) = hero.pack.iter().position(|held| held.stacks_with(&item, content)) {
            hero.pack[slot].count = hero.pack[slot].count.saturating_add(item.count);
            return Some(slot);
        }
        let is_free = |&letter: &Letter| hero.pack.iter().all(|held| held.letter != Some(letter));
        item.letter = item.letter.into_iter().chain(Letter::all()).find(is_free);
        let before = hero.pack.iter().rposition(|held| held.class(content) <= class);
        let slot = before.map_or(0, |slot| slot + 1);
        hero.pack.insert(slot, item);
        Some(slot)
    }

    /// Merges stacks of the same kind in the hero's pack, as is needed after an item has changed
    /// kind.
    pub fn restack(&mut self, content: &Content) {
        let pack = &mut self.actors[0].pack;
        for slot in (1..pack.len()).rev() {
            if let Some(like) =
                pack[..slot].iter().position(|it| it.stacks_with(&pack[slot], content))
            {
                pack[like].count = pack[like].count.saturating_add(pack.remove(slot).count);
            }
        }
    }

    /// What a shopkeeper pays for an item. An unidentified wand's charges are ignored, or the price
    /// would reveal them.
    pub fn worth(&self, item: &Item, content: &Content) -> u32 {
        let charges = self.perceive(item, content).charges;
        u32::from(content.items[item.kind].worth_with(charges)) * u32::from(item.count)
    }

    /// What a keeper asks for an item.
    pub fn price(&self, item: &Item, content: &Content) -> u32 {
        self.worth(item, content).saturating_mul(content.tuning.markup.into())
    }

    /// An item as the hero knows it, with its secrets and its pack letter left out.
    pub fn perceive(&self, item: &Item, content: &Content) -> ItemView {
        let kind = &content.items[item.kind];
        let look = self.lore.look(item.kind, kind.class);
        let is_pot = kind.class == Class::Pot;
        let has_charges = || {
            kind.charges.is_some()
                || item.runes.iter().any(|&it| content.items[it].charges.is_some())
        };
        let lifts_traps = || Clause::flatten(&kind.on_use).any(|(_, it)| it == Effect::MoveTrap);
        ItemView {
            class: kind.class,
            identity: look.map_or(Identity::Known(item.kind), Identity::Unknown),
            count: item.count,
            plus: if item.appraised && kind.class.is_enchantable() {
                Some(item.plus)
            } else {
                None
            },
            charges: if look.is_none() && !is_pot && has_charges() {
                Some(item.charges)
            } else {
                None
            },
            fill: if is_pot { Some((item.contents.len() as u8, item.charges)) } else { None },
            runes: std::array::from_fn(|place| item.runes.get(place).copied()),
            unpaid: item.unpaid,
            cursed: if item.appraised && kind.class.is_worn() { Some(item.cursed) } else { None },
            rustproof: item.rustproof,
            worn: item.worn,
            letter: None,
            holds: match self.lifted_trap {
                Some(trap) if look.is_none() && lifts_traps() => Some(trap),
                _ => None,
            },
        }
    }
}
