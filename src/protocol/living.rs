//! What a living floor is doing, as the hero hears and feels it.

use serde::{Deserialize, Serialize};

use crate::content::{Class, MonsterId};

use crate::grid::{Pos, Rect};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum LivingState {
    #[default]
    Still,
    Waking,
    Hunted {
        hunter: MonsterId,
        wakes_in: u16,
        woken: u8,
    },
    Shifting {
        /// Turns until the next part is marked, once the last has been drilled.
        rest: u16,
        sector: Option<Rect>,
        /// It stops when the floor's guard dies.
        is_ruled: bool,
    },
    Closing {
        /// Turns until the rock reaches the way on.
        left: u32,
        /// And until it reaches where the hero stands.
        spare: u32,
        trail: Vec<Pos>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LivingView<'a> {
    pub pulse: &'a LivingState,
    /// The heads of the tunnels that are being dug.
    pub drillers: &'a [Pos],
    /// Whether there is more to be dug.
    pub is_drilling: bool,
    pub entombed: Vec<(Pos, Entombed)>,
    /// Charted tiles that are about to fill, in reading order, with the turns until each does.
    pub doomed: Vec<(Pos, u8)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entombed {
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
        matches!(self.pulse, LivingState::Hunted { .. })
    }

    /// On a closing floor, the turns until the rock reaches the hero.
    pub fn turns_until_buried(&self) -> Option<u32> {
        if let LivingState::Closing { spare, .. } = *self.pulse { Some(spare) } else { None }
    }

    pub fn trail(&self) -> &[Pos] {
        if let LivingState::Closing { trail, .. } = self.pulse { trail } else { &[] }
    }
}
