//! Kinds of trap as `traps.ron` defines them, and which of them can appear on a floor.

use serde::Deserialize;

use super::{defaults, weight_at};
use crate::content::{Clause, Content, Effect, Hue, Id};

/// The id of a kind of trap.
pub type TrapId = Id<TrapKind>;

/// A kind of trap as `traps.ron` defines it: where it appears, and what stepping on it does.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TrapKind {
    pub name: String,
    pub hue: Hue,
    #[serde(default = "defaults::any_danger")]
    pub danger: (u8, u8),
    #[serde(default = "defaults::weight")]
    pub weight: u16,
    /// Whether the trap disappears after it has been sprung.
    #[serde(default)]
    pub once: bool,
    pub on_spring: Vec<Clause>,
    #[serde(default)]
    pub tip: String,
}

impl TrapKind {
    /// Whether this is a trapdoor, which drops its victim to the floor below.
    pub fn drops(&self) -> bool {
        Clause::flatten(&self.on_spring).any(|(_, effect)| effect == Effect::Fall)
    }
}

impl Content {
    /// The kinds of trap that can appear at a danger level, with their spawn weights. Trapdoors are
    /// left out unless there is a `way_down`.
    pub fn trap_table(
        &self,
        danger: u8,
        way_down: bool,
    ) -> impl Iterator<Item = (TrapId, u16)> + Clone {
        let possible = self.traps.iter().filter(move |(_, kind)| way_down || !kind.drops());
        possible.map(move |(id, kind)| (id, weight_at(danger, kind.danger, kind.weight)))
    }
}
