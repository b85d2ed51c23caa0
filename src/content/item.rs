//! Kinds of item.

use serde::{Deserialize, Serialize};

use super::{Clause, Content, Id, Trait, usual, weight_at};

pub type ItemId = Id<ItemKind>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemKind {
    pub name: String,
    pub class: Class,
    pub worth: u16,
    #[serde(default = "usual::weight")]
    pub weight: u16,
    #[serde(default = "usual::any_danger")]
    pub danger: (u8, u8),
    /// The attack of a weapon or missile, or the defence of a shield.
    #[serde(default)]
    pub power: u8,
    /// How many missiles, or how much gold, is found together.
    #[serde(default = "usual::one")]
    pub stack: (u16, u16),
    #[serde(default)]
    pub charges: Option<(u16, u16)>,
    /// Thrown over walls and monsters at a tile, instead of along a line.
    #[serde(default)]
    pub lobbed: bool,
    #[serde(default)]
    pub toasts_into: Option<ItemId>,
    #[serde(default)]
    pub traits: Vec<Trait>,
    #[serde(default)]
    pub on_use: Vec<Clause>,
    /// Left out, a thrown item does what using it does.
    #[serde(default)]
    on_throw: Option<Vec<Clause>>,
    #[serde(default)]
    pub on_hit: Vec<Clause>,
    #[serde(default)]
    pub each_turn: Vec<Clause>,
    #[serde(default)]
    pub tip: String,
}

/// In the order of the pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(Default))]
pub enum Class {
    #[cfg_attr(test, default)]
    Weapon,
    Shield,
    Ring,
    Missile,
    Wand,
    Tool,
    Scroll,
    Herb,
    Food,
    /// Opens one locked door.
    Key,
    Gold,
}

impl Class {
    /// The classes whose kinds look different each run.
    pub const DISGUISED: [Self; 4] = [Self::Herb, Self::Scroll, Self::Wand, Self::Ring];

    pub fn is_worn(self) -> bool {
        matches!(self, Self::Weapon | Self::Shield | Self::Ring)
    }

    pub fn is_enchantable(self) -> bool {
        matches!(self, Self::Weapon | Self::Shield)
    }

    pub fn stacks(self) -> bool {
        matches!(self, Self::Missile | Self::Gold)
    }
}

impl ItemKind {
    pub fn on_throw(&self) -> &[Clause] {
        match &self.on_throw {
            Some(clauses) => clauses,
            None if self.class == Class::Tool => &[],
            None => &self.on_use,
        }
    }

    pub fn needs_direction(&self) -> bool {
        self.class == Class::Wand || self.on_use.iter().any(|clause| clause.area.needs_direction())
    }

    pub fn needs_item(&self) -> bool {
        Clause::flatten(&self.on_use).any(|(_, effect)| effect.needs_item())
    }
}

impl Content {
    /// The kinds that are found on a floor, with their weights.
    pub fn item_table(&self, danger: u8) -> impl Iterator<Item = (ItemId, u16)> + Clone {
        self.items.iter().map(move |(id, kind)| (id, weight_at(danger, kind.danger, kind.weight)))
    }
}
