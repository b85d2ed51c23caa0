//! Undo and redo. A large floor is too much to keep a copy of for each stroke.

use super::Sketch;
use crate::floor::{Terrain, Thing, Tiles};

enum OldTiles {
    /// By their places among the tiles.
    Changed(Vec<(u32, Terrain)>),
    Whole(Tiles),
}

/// What one change replaced.
struct Revision {
    old_tiles: OldTiles,
    things: Vec<Thing>,
}

impl Revision {
    /// Leaves the revision that would put the sketch back.
    fn exchange(&mut self, sketch: &mut Sketch) {
        std::mem::swap(&mut self.things, &mut sketch.things);
        match &mut self.old_tiles {
            OldTiles::Whole(tiles) => std::mem::swap(tiles, &mut sketch.tiles),
            OldTiles::Changed(changes) => {
                for (index, terrain) in changes {
                    std::mem::swap(terrain, &mut sketch.tiles.cells_mut()[*index as usize]);
                }
            }
        }
    }
}

#[derive(Default)]
pub(super) struct UndoHistory {
    done: Vec<Revision>,
    undone: Vec<Revision>,
}

impl UndoHistory {
    pub fn record(&mut self, before: Sketch, after: &Sketch) {
        if before == *after {
            return;
        }
        let pairs = (0..).zip(before.tiles.cells().iter().zip(after.tiles.cells()));
        let changes =
            pairs.filter(|(_, (old, new))| old != new).map(|(index, (&old, _))| (index, old));
        let old_tiles = if before.tiles.bounds() == after.tiles.bounds() {
            OldTiles::Changed(changes.collect())
        } else {
            OldTiles::Whole(before.tiles)
        };
        self.done.push(Revision { old_tiles, things: before.things });
        self.undone.clear();
    }

    pub fn undo(&mut self, sketch: &mut Sketch) {
        move_revision(&mut self.done, &mut self.undone, sketch);
    }

    pub fn redo(&mut self, sketch: &mut Sketch) {
        move_revision(&mut self.undone, &mut self.done, sketch);
    }
}

fn move_revision(from: &mut Vec<Revision>, to: &mut Vec<Revision>, sketch: &mut Sketch) {
    if let Some(mut revision) = from.pop() {
        revision.exchange(sketch);
        to.push(revision);
    }
}
