//! A recording of a floor being generated, which the lab plays back as an animation.

use super::{DrillerReport, Recipe, Stage, Step, Terrain, Tiles, VaultSupply};
use crate::grid::Pos;
use crate::support::problem::{Problem, Result};
use crate::support::rng::Seed;

/// The most steps that are recorded, which take about 200 MiB. The largest maze needs two thirds of
/// that.
const STEP_LIMIT: usize = 10_000_000;

/// Every step that a generator took to make one floor, with a position that can be moved through
/// them.
pub struct Growth {
    steps: Vec<Step>,
    frame: Frame,
}

/// The state of a floor part of the way through being generated.
pub struct Frame {
    pub tiles: Tiles,
    pub drillers: Vec<DrillerReport>,
    /// How many steps have been taken.
    pub time: usize,
}

/// A mark that the animation puts on a tile to show what the generator is doing there, such as
/// searching or drilling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Highlight {
    Rejected,
    Searched,
    Path,
    Head,
    Split,
    Warp,
}

impl Growth {
    pub fn record(recipe: &Recipe, seed: Seed, stage: Stage, supply: &VaultSupply) -> Result<Self> {
        let mut steps = Vec::new();
        let layout = super::generate::generate_dyn(recipe, seed, stage, supply, &mut |step| {
            if steps.len() <= STEP_LIMIT {
                steps.push(step);
            }
        })?;
        if steps.len() > STEP_LIMIT {
            return Err(Problem::new("this floor takes over ten million steps, too many to show"));
        }
        Ok(Self { steps, frame: Frame::blank(&layout.tiles) })
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// The steps taken so far.
    pub fn past(&self) -> &[Step] {
        &self.steps[..self.frame.time]
    }

    /// The tiles to mark in the current frame. Splits and warps are marked if they happened within
    /// the last `window` steps.
    pub fn highlights(&self, window: usize) -> Vec<(Pos, Highlight)> {
        let (past, tiles) = (self.past(), &self.frame.tiles);
        let mut found = Vec::new();
        if let Some(Step::RoomRejected(room)) = past.last() {
            let outline = room.positions().filter(|&pos| !room.grown(-1).contains(pos));
            found.extend(outline.map(|pos| (pos, Highlight::Rejected)));
        }
        let link =
            past.iter().rev().take_while(|step| matches!(step, Step::Searched(_) | Step::Dug(_)));
        found.extend(link.filter_map(|step| match *step {
            Step::Searched(pos) if !tiles.is_walkable(pos) => Some((pos, Highlight::Searched)),
            Step::Dug(pos) => Some((pos, Highlight::Path)),
            _ => None,
        }));
        found.extend(self.frame.drillers.iter().map(|driller| (driller.pos, Highlight::Head)));
        let recent =
            past.iter().rev().take(if self.frame.drillers.is_empty() { 0 } else { window });
        found.extend(recent.filter_map(|step| match step {
            Step::Split(driller) => Some((driller.pos, Highlight::Split)),
            Step::Warped(driller) => Some((driller.pos, Highlight::Warp)),
            _ => None,
        }));
        found
    }

    /// Moves to the frame after `time` steps. Going back replays from the start, which is cheaper
    /// than keeping copies of the map.
    pub fn seek(&mut self, time: usize) {
        let time = time.min(self.steps.len());
        if time < self.frame.time {
            self.frame = Frame::blank(&self.frame.tiles);
        }
        self.steps[self.frame.time..time].iter().for_each(|&step| self.frame.apply(step));
        self.frame.time = time;
    }
}

impl Frame {
    fn blank(like: &Tiles) -> Self {
        Self { tiles: like.blank(Terrain::Void), drillers: Vec::new(), time: 0 }
    }

    fn apply(&mut self, step: Step) {
        let tiles = &mut self.tiles;
        match step {
            Step::RoomRejected(_) | Step::Searched(_) => {}
            Step::Restarted => tiles.fill(tiles.bounds(), Terrain::Void),
            Step::RoomPlaced(room) => tiles.fill(room, Terrain::Room),
            Step::DoorOpened(pos) => tiles[pos] = Terrain::Door,
            Step::Dug(pos) => tiles[pos] = Terrain::Corridor,
            Step::Laid(pos, terrain) => tiles[pos] = terrain,
            Step::Began(_) => self.drillers.clear(),
            Step::Walled => tiles.raise_walls(),
            Step::Filled(bounds) => tiles.fill(bounds, Terrain::Wall),
            Step::Started(driller) | Step::Split(driller) => {
                tiles[driller.pos] = Terrain::Corridor;
                self.drillers.push(driller);
            }
            Step::Drilled(driller) => {
                tiles[driller.pos] = Terrain::Corridor;
                tiles[driller.pos + driller.facing.opposite()] = Terrain::Corridor;
                self.drillers[driller.number as usize] = driller;
            }
            Step::Warped(driller) => self.drillers[driller.number as usize] = driller,
            Step::Stairs { up, down } => {
                tiles[up] = Terrain::Up;
                tiles[down] = Terrain::Down;
                self.drillers.clear();
            }
        }
    }
}
