//! Kinds of trap.

use serde::Deserialize;

use super::{defaults, weight_at};
use crate::content::{Clause, Content, Effect, Hue, Id};

pub type TrapId = Id<TrapKind>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TrapKind {
    pub name: String,
    pub hue: Hue,
    #[serde(default = "defaults::any_danger")]
    pub danger: (u8, u8),
    #[serde(default = "defaults::weight")]
    pub weight: u16,
    /// Whether springing it uses it up.
    #[serde(default)]
    pub once: bool,
    pub on_spring: Vec<Clause>,
    #[serde(default)]
    pub tip: String,
}

impl TrapKind {
    pub fn drops(&self) -> bool {
        Clause::flatten(&self.on_spring).any(|(_, effect)| effect == Effect::Fall)
    }
}

impl Content {
    /// The kinds that are set on a floor, with their weights. Trapdoors need a floor below.
    pub fn trap_table(
        &self,
        danger: u8,
        way_down: bool,
    ) -> impl Iterator<Item = (TrapId, u16)> + Clone {
        let possible = self.traps.iter().filter(move |(_, kind)| way_down || !kind.drops());
        possible.map(move |(id, kind)| (id, weight_at(danger, kind.danger, kind.weight)))
    }
}
