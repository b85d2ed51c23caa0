//! Undo and redo for the editor. Only the tiles that changed are kept, since a copy of a large
//! floor for each stroke would take too much memory.

use super::Drawing;
use crate::floor::{Terrain, Thing, Tiles};

/// The terrain that one edit replaced.
enum OldTiles {
    /// The index and former terrain of each tile that changed.
    Changed(Vec<(u32, Terrain)>),
    /// The whole former grid, for an edit that resized the floor.
    Whole(Tiles),
}

/// The terrain and things that one edit replaced, which is enough to undo it.
struct Revision {
    old_tiles: OldTiles,
    things: Vec<Thing>,
}

impl Revision {
    /// Swaps the stored terrain and things with the drawing's, so that calling this again reverses
    /// it.
    fn exchange(&mut self, drawing: &mut Drawing) {
        std::mem::swap(&mut self.things, &mut drawing.things);
        match &mut self.old_tiles {
            OldTiles::Whole(tiles) => std::mem::swap(tiles, &mut drawing.tiles),
            OldTiles::Changed(changes) => {
                for (index, terrain) in changes {
                    std::mem::swap(terrain, &mut drawing.tiles.cells_mut()[*index as usize]);
                }
            }
        }
    }
}

/// The edits that can be undone, and the undone ones that can be redone.
#[derive(Default)]
pub(super) struct UndoHistory {
    done: Vec<Revision>,
    undone: Vec<Revision>,
}

impl UndoHistory {
    pub fn record(&mut self, before: Drawing, after: &Drawing) {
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

    pub fn undo(&mut self, drawing: &mut Drawing) {
        move_revision(&mut self.done, &mut self.undone, drawing);
    }

    pub fn redo(&mut self, drawing: &mut Drawing) {
        move_revision(&mut self.undone, &mut self.done, drawing);
    }
}

fn move_revision(from: &mut Vec<Revision>, to: &mut Vec<Revision>, drawing: &mut Drawing) {
    if let Some(mut revision) = from.pop() {
        revision.exchange(drawing);
        to.push(revision);
    }
}
