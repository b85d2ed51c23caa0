//! The hero and monsters, as the player knows them.

use serde::{Deserialize, Serialize};

use crate::content::{Content, MonsterId, Side, Speed, Status};
use crate::grid::{Dir, Pos};
use crate::mechanics::{Body, Fighter, Mobility};
use crate::protocol::{Hunger, Subject};

/// The hero's position and figures.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HeroView<'a> {
    pub pos: Pos,
    pub facing: Dir,
    pub hp: u16,
    pub max_hp: u16,
    pub level: u8,
    pub exp: u32,
    pub max_strength: u8,
    pub belly: u16,
    pub hunger: Hunger,
    pub gold: u32,
    pub gait: Mobility,
    pub fighter: Fighter,
    /// Each status that the hero has, with the turns that are left of it.
    pub statuses: &'a [(Status, u8)],
}

impl<'a> HeroView<'a> {
    pub fn body(&self) -> Body<'a> {
        Body { kind: None, statuses: self.statuses }
    }

    pub fn is(&self, status: Status) -> bool {
        self.body().is(status)
    }

    /// Whether the hero can walk normally, being neither confused nor rooted.
    pub fn is_steady(&self) -> bool {
        !self.is(Status::Confused) && !self.is(Status::Rooted)
    }

    /// Whether the hero has a third of their health or less, at which auto-fight refuses to act.
    pub fn is_in_peril(&self) -> bool {
        3 * u32::from(self.hp) <= u32::from(self.max_hp)
    }
}

/// Identifies one creature for as long as it lives. The number itself means nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ActorId(pub u32);

impl ActorId {
    pub const HERO: Self = Self(0);
}

/// A monster that the hero sees or hears.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MonsterView<'a> {
    pub id: ActorId,
    pub side: Side,
    /// The index of the ability that it has announced, if any.
    pub winding_up: Option<u8>,
    /// The tile and direction at which its announced ability is aimed.
    pub aims_at: Option<(Pos, Dir)>,
    /// The fewest moves that the hero has before its announced ability lands.
    pub lands_in: u8,
    pub pos: Pos,
    /// The direction in which the monster last moved or struck.
    pub facing: Dir,
    pub kind: MonsterId,
    pub rank: u8,
    pub hp: u16,
    pub max_hp: u16,
    pub speed: Speed,
    pub demeanour: Demeanour,
    /// Whether the monster is asleep or in disguise of its own accord, and not under a status.
    pub is_dozing: bool,
    pub fighter: Fighter,
    pub statuses: &'a [(Status, u8)],
    /// Whether the monster is a guard, which seals the floor's exit while it lives. The hero always
    /// senses where a guard is.
    pub guards: bool,
    /// The hero sees it. If this is false, it is only heard or sensed.
    pub in_sight: bool,
}

impl<'a> MonsterView<'a> {
    pub fn body(&self, content: &'a Content) -> Body<'a> {
        Body { kind: Some(content.monsters[self.kind].at_rank(self.rank)), statuses: self.statuses }
    }

    pub fn is(&self, status: Status) -> bool {
        Body { kind: None, statuses: self.statuses }.is(status)
    }

    pub fn is_hostile(&self) -> bool {
        self.side.is_hostile_to(Side::Hero)
    }

    /// Whether the monster is in sight, hostile and able to act.
    pub fn is_threat(&self) -> bool {
        self.in_sight && self.is_hostile() && self.demeanour < Demeanour::Disabled
    }

    pub fn subject(&self) -> Subject {
        Subject::Monster { id: self.id, kind: self.kind, rank: self.rank }
    }
}

/// What a monster appears to be doing, from the most threatening to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Demeanour {
    WindingUp,
    Hunting,
    Fleeing,
    Wandering,
    /// Under a status that stops it acting.
    Disabled,
    Asleep,
}

/// The bones of a slain monster, which will rise again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RemainsView {
    pub pos: Pos,
    pub kind: MonsterId,
    pub rank: u8,
}
