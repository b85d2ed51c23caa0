//! Undo and redo. A large floor is too much to keep a copy of for each stroke.

use super::Sketch;
use crate::floor::{Terrain, Thing, Tiles};

enum Ground {
    /// By their places among the tiles.
    Some(Vec<(u32, Terrain)>),
    All(Tiles),
}

/// What one change replaced.
struct Revision {
    ground: Ground,
    things: Vec<Thing>,
}

impl Revision {
    /// Leaves the revision that would put the sketch back.
    fn exchange(&mut self, sketch: &mut Sketch) {
        std::mem::swap(&mut self.things, &mut sketch.things);
        match &mut self.ground {
            Ground::All(tiles) => std::mem::swap(tiles, &mut sketch.tiles),
            Ground::Some(changes) => {
                for (index, terrain) in changes {
                    std::mem::swap(terrain, &mut sketch.tiles.cells_mut()[*index as usize]);
                }
            }
        }
    }
}

#[derive(Default)]
pub(super) struct History {
    done: Vec<Revision>,
    undone: Vec<Revision>,
}

impl History {
    pub fn record(&mut self, before: Sketch, after: &Sketch) {
        if before == *after {
            return;
        }
        let pairs = (0..).zip(before.tiles.cells().iter().zip(after.tiles.cells()));
        let changes =
            pairs.filter(|(_, (old, new))| old != new).map(|(index, (&old, _))| (index, old));
        let ground = match before.tiles.bounds() == after.tiles.bounds() {
            true => Ground::Some(changes.collect()),
            false => Ground::All(before.tiles),
        };
        self.done.push(Revision { ground, things: before.things });
        self.undone.clear();
    }

    pub fn undo(&mut self, sketch: &mut Sketch) {
        take_back(&mut self.done, &mut self.undone, sketch);
    }

    pub fn redo(&mut self, sketch: &mut Sketch) {
        take_back(&mut self.undone, &mut self.done, sketch);
    }
}

fn take_back(from: &mut Vec<Revision>, to: &mut Vec<Revision>, sketch: &mut Sketch) {
    if let Some(mut revision) = from.pop() {
        revision.exchange(sketch);
        to.push(revision);
    }
}
