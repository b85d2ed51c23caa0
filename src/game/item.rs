//! One item, or one stack of them.

use serde::{Deserialize, Serialize};

use crate::content::{Class, Content, ItemId};
use crate::rng::{Dice, Rng};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Item {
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
    pub fn plain(kind: ItemId, count: u16, content: &Content) -> Self {
        let charges = content.items[kind].charges.map_or(0, |(_, most)| most as u8);
        Self {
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
    pub fn found(id: ItemId, danger: u8, content: &Content, rng: &mut Rng) -> Self {
        let (kind, tuning) = (&content.items[id], &content.tuning);
        let mut item = Self::plain(id, rng.between(kind.stack), content);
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
    pub fn random(danger: u8, content: &Content, rng: &mut Rng) -> Option<Self> {
        let kind = rng.weighted(content.item_table(danger))?;
        Some(Self::found(kind, danger, content, rng))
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
