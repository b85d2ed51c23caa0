//! The work that a living floor has in hand.

use serde::{Deserialize, Serialize};

use super::{Actor, Level, Loot, Trap};
use crate::floor::{Cut, Tiles};
use crate::grid::Pos;
use crate::protocol::Pulse;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Living {
    pub pulse: Pulse,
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

impl Living {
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

impl Level {
    /// The terrain as it will be once raised walls have crumbled.
    pub fn unraised(&self) -> Tiles {
        let mut tiles = self.tiles.clone();
        self.raised.iter().for_each(|wall| tiles[wall.pos] = wall.over);
        tiles
    }
}
