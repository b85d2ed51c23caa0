//! Items as the player knows them, in the pack and on the floor.

use serde::{Deserialize, Serialize};

use crate::content::{Class, Content, ItemId, ItemKind, MOST_RUNES, TrapId};
use crate::grid::Pos;
use crate::protocol::Letter;

/// An item as the hero knows it. A field that is `None` is unknown or does not apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ItemView {
    pub class: Class,
    pub identity: Identity,
    pub count: u16,
    pub plus: Option<i8>,
    pub charges: Option<u8>,
    /// Whether it is cursed. That is unknown until it has been worn or identified.
    pub cursed: Option<bool>,
    pub rustproof: bool,
    pub worn: bool,
    /// Its letter, while it is in the pack.
    pub letter: Option<Letter>,
    /// The trap that a trap kit holds.
    pub holds: Option<TrapId>,
    pub runes: [Option<ItemId>; MOST_RUNES],
    /// How many things a pot holds, and can hold.
    pub fill: Option<(u8, u8)>,
    /// Its price, while it belongs to a shop.
    pub unpaid: Option<u32>,
}

impl ItemView {
    pub fn kind<'a>(&self, content: &'a Content) -> Option<&'a ItemKind> {
        match self.identity {
            Identity::Known(id) => Some(&content.items[id]),
            Identity::Unknown(_) => None,
        }
    }

    /// Whether it is a pot with something in it.
    pub fn is_filled(&self) -> bool {
        self.fill.is_some_and(|(held, _)| held > 0)
    }

    /// The kinds whose traits the item has: its own if that is known, and each that has been melded
    /// into it as a rune.
    pub fn kinds_with_runes<'a>(
        &self,
        content: &'a Content,
    ) -> impl Iterator<Item = &'a ItemKind> + use<'a> {
        self.kind(content)
            .into_iter()
            .chain(self.runes.into_iter().flatten().map(|id| &content.items[id]))
    }
}

/// What an item is known as: its true kind once identified, and until then only its appearance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Identity {
    Known(ItemId),
    Unknown(Look),
}

/// The appearance of an unidentified kind of item in this run, such as "speckled herb": its class,
/// and an index into that class's list of appearances.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Look(pub Class, pub u16);

/// An item on the floor that the hero sees or remembers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LootView {
    pub pos: Pos,
    pub item: ItemView,
    /// The hero put the item down, so auto-explore leaves it alone.
    pub discarded: bool,
    pub terms: Payment,
}

/// What the hero must give to take an item from the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Payment {
    Free,
    /// This much gold is paid on picking it up.
    Price(u32),
    /// It is one of a choice: taking it removes the other items with this group number.
    OneOf(u8),
    /// It is a shop's: it can be picked up, and this much gold is then owed.
    Ware(u32),
}

impl Payment {
    pub fn are_met_by(self, gold: u32) -> bool {
        !matches!(self, Self::Price(price) if price > gold)
    }
}

/// Something that the hero has observed about an unidentified kind of item, which rules out some of
/// what it could be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Clue {
    /// A shopkeeper values it at this much gold.
    Worth(u16),
    /// It is a ring that was not identified by putting it on.
    Subtle,
    /// It is a pot that did nothing to an item put into it.
    Inert,
    /// It is a wand that sent out a bolt.
    Bolt,
}
