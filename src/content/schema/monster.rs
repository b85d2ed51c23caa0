//! Kinds of monster.

use serde::{Deserialize, Serialize};

use super::rank::Rank;
use super::{defaults, weight_at};
use crate::content::{Clause, Content, Hue, Id, Trait};
use crate::floor::Style;

pub type MonsterId = Id<MonsterKind>;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, remote = "Self")]
pub struct MonsterKind {
    pub name: String,
    pub glyph: char,
    pub hue: Hue,
    pub hp: u16,
    /// With none, its touch only carries `on_hit`.
    pub attack: u16,
    pub defence: u8,
    pub exp: u16,
    #[serde(default)]
    pub speed: Speed,
    pub danger: (u8, u8),
    #[serde(default = "defaults::weight")]
    pub weight: u16,
    #[serde(default)]
    pub habitat: Habitat,
    #[serde(default = "defaults::one")]
    pub group: (u16, u16),
    #[serde(default)]
    pub traits: Vec<Trait>,
    #[serde(default)]
    pub side: Side,
    /// The short way to write a list of one.
    #[serde(default)]
    pub(in crate::content) ability: Option<Ability>,
    #[serde(default)]
    pub(in crate::content) abilities: Vec<Ability>,
    #[serde(default)]
    pub on_hit: Vec<Clause>,
    #[serde(default)]
    pub on_hurt: Vec<Clause>,
    #[serde(default)]
    pub on_wake: Vec<Clause>,
    #[serde(default)]
    pub on_death: Vec<Clause>,
    /// What a good player does about it.
    #[serde(default)]
    pub tip: String,
    /// As written. Reading turns them into `higher`.
    #[serde(default)]
    pub(in crate::content) ranks: Vec<Rank>,
    #[serde(skip)]
    pub(in crate::content) higher: Vec<MonsterKind>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Habitat {
    #[default]
    Anywhere,
    Rooms,
    Maze,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ability {
    /// Follows the monster's name in a message: "lowers its horn".
    pub says: String,
    pub when: Cue,
    /// Turns of warning before it takes effect.
    #[serde(default)]
    pub windup: u8,
    /// Whether being hurt during the windup stops it.
    #[serde(default)]
    pub fragile: bool,
    #[serde(default)]
    pub cooldown: u8,
    #[serde(default = "defaults::always")]
    pub chance: u8,
    pub does: Vec<Clause>,
}

/// What prompts a monster to use its ability on its quarry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Cue {
    /// On a clear line, from the first distance to the second.
    Lined(u8, u8),
    /// Seen or heard, from the first distance to the second.
    Within(u8, u8),
    /// The monster is down to half its health.
    Wounded,
    AllyWounded,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Side {
    Hero,
    #[default]
    Dungeon,
    /// At peace with everyone, until the hero attacks it.
    Neutral,
}

impl Side {
    pub fn is_hostile_to(self, other: Self) -> bool {
        matches!((self, other), (Self::Hero, Self::Dungeon) | (Self::Dungeon, Self::Hero))
    }
}

impl Ability {
    /// How many one kind of monster can have.
    pub const MOST: usize = 4;
}

impl Cue {
    /// How far off the quarry can be.
    pub fn range(self) -> Option<u8> {
        match self {
            Self::Lined(_, most) | Self::Within(_, most) => Some(most),
            Self::Wounded | Self::AllyWounded => None,
        }
    }
}

impl MonsterKind {
    pub fn keeps_shop(&self) -> bool {
        self.traits.contains(&Trait::Keeper)
    }

    pub fn is_boss(&self) -> bool {
        self.traits.contains(&Trait::Boss)
    }

    /// In the order in which it thinks of them.
    pub fn abilities(&self) -> impl Iterator<Item = &Ability> + Clone {
        self.ability.iter().chain(&self.abilities)
    }
}

impl Speed {
    /// How many half turns an action takes.
    pub fn ticks(self) -> u8 {
        match self {
            Self::Slow => 4,
            Self::Normal => 2,
            Self::Fast => 1,
        }
    }
}

impl Content {
    /// The kinds that live on a floor, with their weights.
    pub fn monster_table(
        &self,
        danger: u8,
        style: Style,
    ) -> impl Iterator<Item = (MonsterId, u16)> + Clone {
        let elsewhere = match style {
            Style::Maze => Habitat::Rooms,
            Style::Rooms => Habitat::Maze,
        };
        let at_home = self
            .monsters
            .iter()
            .filter(move |(_, kind)| kind.habitat != elsewhere && !kind.is_boss());
        at_home.map(move |(id, kind)| (id, weight_at(danger, kind.danger, kind.weight)))
    }
}
