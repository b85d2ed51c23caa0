//! The turn on which each tile of a floor is dug, for floors that are dug out round the hero during
//! play.

use serde::{Deserialize, Serialize};

use super::{Plan, Stage, Step, Terrain, Tiles, VaultSupply};
use crate::grid::{Dir, Grid, Pos};
use crate::support::rng::Seed;

/// The opening of one tile: on which turn, where, and into what terrain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cut {
    pub turn: u32,
    pub pos: Pos,
    pub terrain: Terrain,
}

/// A finished floor, with the turn on which its maze drillers would reach each tile if each dug one
/// tile a turn.
pub struct DigSchedule {
    /// The tile where the digging begins.
    pub start: Pos,
    pub finished: Tiles,
    turns: Grid<Option<u32>>,
}

impl DigSchedule {
    /// Generates a floor and times its drillers. Returns `None` if the plan has no drillers.
    pub fn of(plan: &Plan, seed: Seed, stage: Stage, supply: &VaultSupply) -> Option<Self> {
        let (width, height) = plan.size();
        let mut turns = Grid::new(width as usize, height as usize, None);
        let (mut start, mut clocks) = (None, Vec::<u32>::new());
        let mut note = |step| match step {
            Step::Started(driller) | Step::Split(driller) => {
                start.get_or_insert(driller.pos);
                clocks.push(*turns[driller.pos].get_or_insert(0));
            }
            Step::Drilled(driller) => {
                let back = driller.facing.opposite();
                let clock = &mut clocks[driller.number as usize];
                // One that has warped must wait for the tunnel that it has warped to.
                *clock = turns[driller.pos + back + back].unwrap_or(0).max(*clock) + 2;
                turns[driller.pos + back] = Some(*clock - 1);
                turns[driller.pos] = Some(*clock);
            }
            _ => {}
        };
        let finished =
            super::generate::generate_dyn(plan.recipe()?, seed, stage, supply, &mut note)
                .ok()?
                .tiles;
        Some(Self { start: start.filter(|&pos| finished.is_walkable(pos))?, finished, turns })
    }

    /// A schedule for a floor that was not drilled, in which it opens outwards from `start`.
    pub fn from_within(finished: Tiles, start: Pos) -> Self {
        let mut turns = finished.blank(None);
        turns[start] = Some(0);
        Self { start, finished, turns }
    }

    /// The opening of every tile that is not rock, latest first. A tile that no driller dug opens a
    /// turn after its neighbour.
    pub fn cuts(mut self) -> Vec<Cut> {
        let (tiles, mut rounds) = (&self.finished, Vec::<Vec<Pos>>::new());
        let open: Vec<Pos> = tiles.all_where(|tile| !tile.is_rock()).collect();
        for (pos, turn) in open.iter().filter_map(|&pos| Some((pos, self.turns[pos]? as usize))) {
            rounds.resize(rounds.len().max(turn + 1), Vec::new());
            rounds[turn].push(pos);
        }
        let (mut cuts, mut turn, mut front) = (Vec::new(), 0, Vec::new());
        while !front.is_empty() || (turn as usize) < rounds.len() {
            front.extend(rounds.get(turn as usize).into_iter().flatten());
            for pos in std::mem::take(&mut front) {
                cuts.push(Cut { turn, pos, terrain: tiles[pos] });
                for side in Dir::SIDES.map(|dir| pos + dir) {
                    if !tiles.at(side).is_rock() && self.turns[side].is_none() {
                        self.turns[side] = Some(turn + 1);
                        front.push(side);
                    }
                }
            }
            turn += 1;
        }
        let sealed = open.into_iter().filter(|&pos| self.turns[pos].is_none());
        cuts.extend(sealed.map(|pos| Cut { turn, pos, terrain: tiles[pos] }));
        cuts.reverse();
        cuts
    }
}
