//! The work that a living floor has in hand.

use serde::{Deserialize, Serialize};

use super::{Actor, Loot, Trap};
use crate::floor::Cut;
use crate::grid::Pos;
use crate::protocol::LivingState;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LivingFloor {
    pub pulse: LivingState,
    /// The tiles still to be opened, latest first.
    pub cuts: Vec<Cut>,
    /// Those that were opened this turn.
    pub drillers: Vec<Pos>,
    /// The tiles that are about to fill, in reading order, with the turns until each does.
    pub doomed: Vec<(Pos, u8)>,
    pub tombs: Tombs,
}

/// What lies in the rock until a tunnel reaches it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tombs {
    pub monsters: Vec<Actor>,
    pub loot: Vec<Loot>,
    pub traps: Vec<Trap>,
}

impl LivingFloor {
    pub fn is_doomed(&self, pos: Pos) -> bool {
        self.doomed.binary_search_by_key(&pos, |it| it.0).is_ok()
    }

    /// A tile that is marked already keeps its count.
    pub fn doom(&mut self, pos: Pos, turns: u8) {
        if let Err(place) = self.doomed.binary_search_by_key(&pos, |it| it.0) {
            self.doomed.insert(place, (pos, turns));
        }
    }
}
