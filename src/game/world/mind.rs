//! What a monster is doing and remembers: its mood, its goal, and any attack that it has announced.

use serde::{Deserialize, Serialize};

use super::Item;
use crate::content::Ability;
use crate::grid::{Dir, Pos};

/// What a monster is doing and remembers between turns.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Mind {
    pub mood: Mood,
    /// Where it is heading: the place where it last perceived its target, or a door that it is
    /// wandering to.
    pub goal: Option<Pos>,
    /// The half turns until the monster next acts.
    pub wait: u8,
    /// The turns until each of its abilities can be used again.
    pub cooldowns: [u8; Ability::MOST],
    pub windup: Option<Windup>,
    /// Set by a blow, and counted down each turn. While it is above zero the monster cannot parry,
    /// and it limits some to one blow a turn.
    pub swung: u8,
    pub acquaintance: Acquaintance,
    /// Whether the monster has risen from its bones, so killing it again gives no experience.
    pub risen: bool,
    /// Whether the monster is a guard, which seals the floor's exit while it lives.
    pub guards: bool,
    /// Whether the monster goes round by another door if one is blocked, as a monster house does.
    #[serde(default)]
    pub flanks: bool,
}

/// What a monster is trying to do.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Mood {
    Dozing,
    /// Disguised as this item.
    Lurking(Item),
    #[default]
    Wandering,
    Hunting,
    /// Running for the stairs with something that it has stolen.
    Escaping,
}

/// Whether the player has seen a monster, which decides if it is announced and if it may attack
/// without warning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Acquaintance {
    #[default]
    Stranger,
    Met,
    /// The monster was on screen when the player last chose a move. Only then may it attack without
    /// warning.
    Watched,
}

/// An ability that a monster has announced, and will carry out after a delay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Windup {
    /// The index of the ability among those of the monster's kind.
    pub ability: u8,
    pub left: u8,
    pub at: Pos,
    pub dir: Dir,
    /// The player has been shown the warning. The delay counts down only after that.
    pub shown: bool,
}

impl Mind {
    pub fn hunt(&mut self, quarry: Pos) {
        self.mood = Mood::Hunting;
        self.goal = Some(quarry);
    }
}
