//! Everything that a save holds.

use std::ops::{Index, IndexMut};

use rand::Rng as _;
use serde::{Deserialize, Serialize};

use super::actor::{Actor, Who};
use super::knowledge::Lore;
use super::level::Level;
use crate::content::{Content, TrapId};
use crate::grid::{Pos, Sight, Tile};
use crate::protocol::{Ending, Goal, Setup};
use crate::rng::{self, Heading, Rng};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub(super) setup: Setup,
    pub(super) turn: u32,
    /// Whether half of the turn has gone, as it can for a hasted hero.
    pub(super) mid_turn: bool,
    pub(super) rng: Rng,
    pub(super) ending: Option<Ending>,
    pub(super) deepest: u16,
    pub(super) exp: u32,
    /// In ten-thousandths of a point, so that any rate of hunger drains it evenly.
    pub(super) belly: u32,
    /// Progress towards the next point of health.
    pub(super) mending: u32,
    /// The trap in the hero's trap kit.
    pub(super) lifted_trap: Option<TrapId>,
    pub(super) lore: Lore,
    /// The hero first.
    pub(super) actors: Vec<Actor>,
    pub(super) level: Level,
    #[serde(skip)]
    pub(super) senses: Senses,
}

/// Derived from where the hero stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Senses {
    /// Sight is symmetric, so this is also everywhere that the hero can be seen from.
    pub exposure: Sight,
    /// The same, unless the hero is blind.
    pub sight: Sight,
}

impl State {
    pub(super) fn hero(&self) -> &Actor {
        &self.actors[0]
    }

    /// The living, hero first.
    pub(super) fn everyone(&self) -> impl Iterator<Item = (Who, &Actor)> + Clone {
        self.actors
            .iter()
            .enumerate()
            .filter(|(_, actor)| actor.hp > 0)
            .map(|(index, actor)| (Who(index), actor))
    }

    pub(super) fn monsters(&self) -> impl Iterator<Item = (Who, &Actor)> + Clone {
        self.everyone().filter(|&(who, _)| who != Who::HERO)
    }

    pub(super) fn occupant(&self, pos: Pos) -> Option<Who> {
        self.actors.iter().position(|actor| actor.pos == pos && actor.hp > 0).map(Who)
    }

    pub(super) fn is_vacant(&self, pos: Pos) -> bool {
        self.level.tiles.is_open(pos) && self.occupant(pos).is_none()
    }

    /// Whether the hero can see a creature for what it is.
    pub(super) fn shows(&self, who: Who) -> bool {
        who == Who::HERO || self.senses.sight.sees(self[who].pos) && self[who].disguise().is_none()
    }

    pub(super) fn goal(&self, content: &Content) -> Goal {
        match self.level.stage.heading {
            Heading::Up => Goal::StairsUp,
            Heading::Down if self.level.stage.depth < self.setup.course.depth(content) => {
                Goal::StairsDown
            }
            Heading::Down => Goal::Prize,
        }
    }

    /// The tile that marks this floor's goal.
    pub(super) fn exit(&self) -> Tile {
        if self.level.stage.heading == Heading::Up { Tile::Up } else { Tile::Down }
    }

    pub(super) fn checksum(&self) -> u16 {
        let bodies = self.actors.iter().map(|actor| {
            let place = (actor.pos.x as u64) << 16 | actor.pos.y as u64;
            place << 32
                | u64::from(actor.hp) << 16
                | (actor.pack.len() as u64) << 8
                | actor.statuses.len() as u64
        });
        let counts =
            [self.turn, self.exp, self.belly, self.hero().gold, self.level.stage.depth.into()];
        let sum =
            rng::hash(bodies.chain(counts.map(u64::from)).chain([self.rng.clone().next_u64()]));
        (sum ^ sum >> 16 ^ sum >> 32 ^ sum >> 48) as u16
    }
}

impl Index<Who> for State {
    type Output = Actor;

    fn index(&self, who: Who) -> &Actor {
        &self.actors[who.0]
    }
}

impl IndexMut<Who> for State {
    fn index_mut(&mut self, who: Who) -> &mut Actor {
        &mut self.actors[who.0]
    }
}
