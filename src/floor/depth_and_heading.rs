//! [`Stage`], which identifies one floor of a run by its depth and the direction of travel.

use serde::{Deserialize, Serialize};

use super::Terrain;
use crate::support::rng::{Purpose, Rng, Seed};

/// Whether the hero is descending the dungeon, or climbing back with the prize.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Heading {
    Down,
    Up,
}

impl Heading {
    /// The stairs that a hero going in this direction has to take.
    pub fn stairs(self) -> Terrain {
        if self == Self::Up { Terrain::Up } else { Terrain::Down }
    }
}

/// One floor of a run. The same depth has a different floor on the way back up, so the direction is
/// part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage {
    pub depth: u16,
    pub heading: Heading,
}

impl Stage {
    pub const FIRST: Self = Self::down(1);

    pub const fn down(depth: u16) -> Self {
        Self { depth, heading: Heading::Down }
    }

    /// The random number generator that this floor of a run uses for one purpose.
    pub fn stream(self, seed: Seed, purpose: Purpose) -> Rng {
        seed.stream(purpose, u32::from(self.depth) << 1 | self.heading as u32)
    }
}
