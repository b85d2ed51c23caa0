//! The state of a living floor: the tiles that are due to be dug or filled, and what is entombed in
//! its rock.

use serde::{Deserialize, Serialize};

use super::{Actor, Loot, Trap};
use crate::floor::Cut;
use crate::grid::Pos;
use crate::protocol::LivingState;

/// The changes that a living floor has scheduled. It is empty on an ordinary floor.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LivingFloor {
    /// Which kind of living floor it is, with that kind's timers.
    #[serde(rename = "pulse")]
    pub activity: LivingState,
    /// The tiles still to be opened, latest first.
    pub cuts: Vec<Cut>,
    /// The tiles that were opened this turn, where the drillers are shown.
    pub drillers: Vec<Pos>,
    /// The tiles that are about to fill, in reading order, with the turns until each does.
    pub doomed: Vec<(Pos, u8)>,
    pub tombs: BuriedThings,
}

/// The monsters, items and traps that lie in solid rock until a tunnel reaches them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BuriedThings {
    pub monsters: Vec<Actor>,
    pub loot: Vec<Loot>,
    pub traps: Vec<Trap>,
}

impl LivingFloor {
    pub fn is_doomed(&self, pos: Pos) -> bool {
        self.doomed.binary_search_by_key(&pos, |it| it.0).is_ok()
    }

    /// Marks a tile to fill with rock in `turns`. A tile that is marked already keeps its own
    /// count.
    pub fn doom(&mut self, pos: Pos, turns: u8) {
        if let Err(place) = self.doomed.binary_search_by_key(&pos, |it| it.0) {
            self.doomed.insert(place, (pos, turns));
        }
    }
}
