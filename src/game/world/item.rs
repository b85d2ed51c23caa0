//! One item, or one stack of them.

use serde::{Deserialize, Serialize};

use crate::content::{Class, Content, ItemId};
use crate::protocol::{ActorId, Letter};
use crate::rng::{Dice, Rng};

/// One item, wherever it goes and whatever it is turned into. The player is never told it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Serial(u32);

/// How many items and creatures a run has had.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Serials(u32);

impl Serials {
    fn next(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(1);
        self.0
    }

    pub fn item(&mut self) -> Serial {
        Serial(self.next())
    }

    pub fn actor(&mut self) -> ActorId {
        ActorId(self.next())
    }

    pub fn has_issued(&self, serial: Serial) -> bool {
        serial.0 <= self.0
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    pub serial: Serial,
    /// Its letter in the hero's pack, or the last that it had there.
    pub letter: Option<Letter>,
    pub kind: ItemId,
    pub count: u16,
    pub plus: i8,
    pub charges: u8,
    pub cursed: bool,
    pub rustproof: bool,
    /// Whether the hero knows its enchantment and curse.
    pub appraised: bool,
    pub worn: bool,
}

impl Item {
    /// Unenchanted, uncursed and fully charged.
    pub fn plain(serial: Serial, kind: ItemId, count: u16, content: &Content) -> Self {
        let charges = content.items[kind].charges.map_or(0, |(_, most)| most as u8);
        Self {
            serial,
            letter: None,
            kind,
            count,
            plus: 0,
            charges,
            cursed: false,
            rustproof: false,
            appraised: true,
            worn: false,
        }
    }

    /// As it might be found lying about.
    pub fn found(serial: Serial, id: ItemId, danger: u8, content: &Content, rng: &mut Rng) -> Self {
        let (kind, tuning) = (&content.items[id], &content.tuning);
        let mut item = Self::plain(serial, id, rng.between(kind.stack), content);
        item.charges = kind.charges.map_or(0, |charges| rng.between(charges) as u8);
        if kind.class == Class::Gold {
            item.count = item.count.saturating_mul(1 + u16::from(danger) / 3);
        }
        if kind.class.is_worn() {
            item.appraised = false;
            item.cursed = rng.percent(tuning.cursed);
        }
        if kind.class.is_enchantable() && (item.cursed || rng.percent(tuning.enchanted)) {
            item.plus = if item.cursed { -1 } else { rng.between((1, 3)) as i8 };
        }
        item
    }

    /// A find from the table for this danger, if that has any.
    pub fn random(serial: Serial, danger: u8, content: &Content, rng: &mut Rng) -> Option<Self> {
        let kind = rng.weighted(content.item_table(danger))?;
        Some(Self::found(serial, kind, danger, content, rng))
    }

    /// The same item, made into a plain one of another kind.
    pub fn turned_into(&self, kind: ItemId, content: &Content) -> Self {
        Self { letter: self.letter, ..Self::plain(self.serial, kind, 1, content) }
    }

    pub fn class(&self, content: &Content) -> Class {
        content.items[self.kind].class
    }

    pub fn power(&self, content: &Content) -> i16 {
        i16::from(content.items[self.kind].power) + i16::from(self.plus)
    }

    pub fn stacks_with(&self, other: &Self, content: &Content) -> bool {
        self.kind == other.kind && self.class(content).stacks()
    }
}
