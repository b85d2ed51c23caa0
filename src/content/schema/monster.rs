//! Kinds of monster as `monsters.ron` defines them, with their special abilities.

use serde::{Deserialize, Serialize};

use super::rank::Rank;
use super::{defaults, weight_at};
use crate::content::{Clause, Content, Hue, Id, Trait};
use crate::floor::Style;

/// The id of a kind of monster, such as `"dozing_bear"`.
pub type MonsterId = Id<MonsterKind>;

/// A kind of monster as `monsters.ron` defines it: what every monster of that kind has in common.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, remote = "Self")]
pub struct MonsterKind {
    pub name: String,
    pub glyph: char,
    pub hue: Hue,
    pub hp: u16,
    /// The strength of its blows. With 0 they do no damage, but still apply `on_hit`.
    pub attack: u16,
    pub defence: u8,
    pub exp: u16,
    #[serde(default)]
    pub speed: Speed,
    /// The lowest and highest danger levels of the floors on which it appears.
    pub danger: (u8, u8),
    /// How often it appears, relative to other kinds.
    #[serde(default = "defaults::weight")]
    pub weight: u16,
    #[serde(default)]
    pub habitat: Habitat,
    /// The fewest and the most that appear together.
    #[serde(default = "defaults::one")]
    pub group: (u16, u16),
    #[serde(default)]
    pub traits: Vec<Trait>,
    #[serde(default)]
    pub side: Side,
    /// A shorthand for a list of `abilities` that has one entry.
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
    /// Advice on fighting it, which is shown with its description.
    #[serde(default)]
    pub tip: String,
    /// The monster's stronger forms as the file gives them. Parsing moves them into `higher`.
    #[serde(default)]
    pub(in crate::content) ranks: Vec<Rank>,
    /// The full definition of each stronger form, from rank 1 up.
    #[serde(skip)]
    pub(in crate::content) higher: Vec<MonsterKind>,
}

/// How often a monster acts: every second turn, every turn, or twice a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
}

/// The style of floor on which a kind of monster appears.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Habitat {
    #[default]
    Anywhere,
    Rooms,
    Maze,
}

/// A monster's special action, such as a charge or a breath, with when it is used and how much
/// warning it gives.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ability {
    /// The words that follow the monster's name in the message, such as "lowers its horn".
    pub says: String,
    pub when: Cue,
    /// The turns of warning before the ability takes effect.
    #[serde(default)]
    pub windup: u8,
    /// Whether hurting the monster during the windup cancels the ability.
    #[serde(default)]
    pub fragile: bool,
    #[serde(default)]
    pub cooldown: u8,
    #[serde(default = "defaults::always")]
    pub chance: u8,
    pub does: Vec<Clause>,
}

/// The situation in which a monster uses an ability.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Cue {
    /// The monster's target is on a clear straight line from it, between these two distances.
    Lined(u8, u8),
    /// The monster sees or hears its target, between these two distances.
    Within(u8, u8),
    /// The monster is down to half its health.
    Wounded,
    AllyWounded,
}

/// The team that a creature fights for.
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
    /// The most abilities that one kind of monster can have.
    pub const MOST: usize = 4;
}

impl Cue {
    /// The greatest distance to the target at which this cue applies, if it has a target.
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

    /// The monster's abilities, in the order in which it considers using them.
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
    /// The kinds of monster that can appear on a floor of this danger level and style, with their
    /// spawn weights.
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
