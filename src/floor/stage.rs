//! Which floor of a run is meant.

use serde::{Deserialize, Serialize};

use super::Terrain;
use crate::support::rng::{Purpose, Rng, Seed};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Heading {
    Down,
    Up,
}

impl Heading {
    /// The stairs that lead this way.
    pub fn stairs(self) -> Terrain {
        if self == Self::Up { Terrain::Up } else { Terrain::Down }
    }
}

/// One floor of a run: a depth is a different floor on the way back up.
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

    /// This floor's own stream of chance for one purpose.
    pub fn stream(self, seed: Seed, purpose: Purpose) -> Rng {
        seed.stream(purpose, u32::from(self.depth) << 1 | self.heading as u32)
    }
}
