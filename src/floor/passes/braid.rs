//! The pass that opens a share of a maze's dead ends into loops, which is known as braiding.

use rand::seq::SliceRandom;

use crate::floor::Step;
use crate::floor::draft::Draft;
use crate::grid::{Dir, Pos};
use crate::support::rng::Dice;

pub(super) fn open_dead_ends(draft: &mut Draft<impl FnMut(Step)>, percent: u32) {
    let lattice = draft.lattice;
    let mut dead_ends: Vec<Pos> =
        lattice.tiles().filter(|&cell| draft.tiles.is_dead_end(cell)).collect();
    dead_ends.shuffle(&mut draft.rng);
    let mut left = (dead_ends.len() * percent as usize).div_ceil(100);
    for cell in dead_ends {
        let tiles = &draft.tiles;
        if left == 0 || !tiles.is_dead_end(cell) {
            continue;
        }
        let is_closed =
            |&dir: &Dir| lattice.bounds().contains(cell + dir) && !tiles.is_walkable(cell + dir);
        let closed = Dir::SIDES.into_iter().filter(is_closed).map(|dir| (dir, 1));
        if let Some(dir) = draft.rng.weighted(closed) {
            // One passage may open two dead ends.
            left = left.saturating_sub(1 + usize::from(tiles.is_dead_end(cell + dir + dir)));
            draft.open(cell + dir);
        }
    }
}
