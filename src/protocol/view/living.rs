//! What the player knows of a living floor, one whose terrain or monsters change with time.

use serde::{Deserialize, Serialize};

use crate::content::{Class, MonsterId};
use crate::grid::{Pos, Rect};

/// Which kind of living floor the hero is on, with its timers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum LivingState {
    /// An ordinary floor, or one that has stopped changing.
    #[default]
    Still,
    /// The floor is being dug out of solid rock.
    Waking,
    /// Hunters wake at intervals to chase the hero.
    Hunted { hunter: MonsterId, wakes_in: u16, woken: u8 },
    /// One sector of the maze after another fills with rock and is dug afresh.
    Shifting {
        /// The turns until the next sector is marked, counted from when the last has been dug.
        rest: u16,
        sector: Option<Rect>,
        /// The shifting stops when the floor's guard dies.
        is_ruled: bool,
    },
    /// Rock is filling the floor from its far end.
    Closing {
        /// The turns until the rock reaches the exit.
        left: u32,
        /// The turns until the rock reaches the hero's tile.
        spare: u32,
        /// The route to the exit that is shown to the player.
        trail: Vec<Pos>,
    },
}

/// The changes on a living floor that the player can see or foresee.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LivingView<'a> {
    /// Which kind of living floor it is, with that kind's timers.
    pub activity: &'a LivingState,
    /// The tiles where tunnels are being dug this turn.
    pub drillers: &'a [Pos],
    /// Whether there is more to be dug.
    pub is_drilling: bool,
    pub entombed: Vec<(Pos, Buried)>,
    /// Charted tiles that are about to fill, in reading order, with the turns until each does.
    pub doomed: Vec<(Pos, u8)>,
}

/// A monster (with its rank) or an item that is shown inside rock, until a tunnel frees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Buried {
    Monster(MonsterId, u8),
    Item(Class),
}

impl LivingView<'_> {
    pub fn fills_in(&self, pos: Pos) -> Option<u8> {
        Some(self.doomed[self.doomed.binary_search_by_key(&pos, |it| it.0).ok()?].1)
    }

    pub fn is_doomed(&self, pos: Pos) -> bool {
        self.fills_in(pos).is_some()
    }

    pub fn is_hunted(&self) -> bool {
        matches!(self.activity, LivingState::Hunted { .. })
    }

    /// On a closing floor, the turns until the rock reaches the hero.
    pub fn turns_until_buried(&self) -> Option<u32> {
        if let LivingState::Closing { spare, .. } = *self.activity { Some(spare) } else { None }
    }

    pub fn trail(&self) -> &[Pos] {
        if let LivingState::Closing { trail, .. } = self.activity { trail } else { &[] }
    }
}
