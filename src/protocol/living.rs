//! What a living floor is doing, as the hero hears and feels it.

use serde::{Deserialize, Serialize};

use super::View;
use crate::content::{Class, MonsterId};
use crate::floor::Terrain;
use crate::grid::{Pos, Rect, cheapest_route};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pulse {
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
    pub pulse: &'a Pulse,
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
        matches!(self.pulse, Pulse::Hunted { .. })
    }

    /// On a closing floor, the turns until the rock reaches the hero.
    pub fn spare(&self) -> Option<u32> {
        if let Pulse::Closing { spare, .. } = *self.pulse { Some(spare) } else { None }
    }

    pub fn trail(&self) -> &[Pos] {
        if let Pulse::Closing { trail, .. } = self.pulse { trail } else { &[] }
    }
}

/// In a maze, about one step in this many through the unknown leads where it was meant to.
const OVER_THE_UNKNOWN: u8 = 2;

impl View<'_> {
    /// The likeliest way to a goal, supposing that whatever is uncharted can be walked.
    pub fn hopeful_route(
        &self,
        allowed: impl Fn(Pos) -> bool,
        is_goal: impl Fn(Pos) -> bool,
    ) -> Option<Vec<Pos>> {
        let cost = |pos| match self.chart.at(pos) {
            Terrain::Void => Some(OVER_THE_UNKNOWN),
            _ => (self.can_enter(pos) && allowed(pos)).then_some(1),
        };
        cheapest_route(self.chart, self.hero.pos, cost, is_goal)
    }

    /// Whether nothing that the hero knows of has closed a way.
    pub fn may_be_open(&self, way: &[Pos]) -> bool {
        way.iter().all(|&pos| self.can_enter(pos) || self.chart.at(pos) == Terrain::Void)
    }
}
