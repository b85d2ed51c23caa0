//! Finding places for rooms, whether they stand alone or are set into a maze.

use super::Step;
use super::lattice::Lattice;
use crate::grid::{Pos, Rect};
use crate::support::rng::{Dice, Rng};

const TRIES_PER_ROOM: usize = 60;
/// The budget of tries over all restarts. A small floor gets many restarts and a large one few, so
/// giving up is always quick.
const TRIES_IN_ALL: usize = 400_000;

/// Finds places for `count` rooms with sides of `min` to `max` tiles, sorted from the top left.
/// Returns `None` if they do not fit.
pub(super) fn place_rooms(
    lattice: Lattice,
    count: usize,
    (min, max): (u32, u32),
    rng: &mut Rng,
    watch: &mut impl FnMut(Step),
) -> Option<Vec<Rect>> {
    // No room spans the lattice, so a corridor can always go round it.
    let least = min as usize / 2 + 1;
    let most = |cells: usize| (max as usize).div_ceil(2).min(cells - 1);
    let (widest, tallest) = (most(lattice.cols), most(lattice.rows));
    let at_best = ((lattice.cols + 1) / (least + 1)) * ((lattice.rows + 1) / (least + 1));
    if least > widest.min(tallest) || count > at_best {
        return None;
    }
    let candidate = |rng: &mut Rng| {
        let (cols, rows) =
            (least + rng.below(widest - least + 1), least + rng.below(tallest - least + 1));
        let (col, row) = (rng.below(lattice.cols - cols + 1), rng.below(lattice.rows - rows + 1));
        Rect::new(
            Pos::new(2 * col as i32 + 1, 2 * row as i32 + 1),
            2 * cols as i32 - 1,
            2 * rows as i32 - 1,
        )
    };
    let tries = count * TRIES_PER_ROOM;
    for _ in 0..(TRIES_IN_ALL / tries).clamp(1, 200) {
        let mut taken = lattice.filled(false, false);
        let mut rooms = Vec::with_capacity(count);
        for _ in 0..tries {
            let room = candidate(rng);
            if is_too_thin(room) || lattice.spans(room).any(|span| taken[span].contains(&true)) {
                watch(Step::RoomRejected(room));
                continue;
            }
            watch(Step::RoomPlaced(room));
            lattice.spans(room.grown(2)).for_each(|span| taken[span].fill(true));
            rooms.push(room);
            if rooms.len() == count {
                rooms.sort_unstable();
                return Some(rooms);
            }
        }
        watch(Step::Restarted);
    }
    None
}

pub(super) fn is_too_thin(room: Rect) -> bool {
    let (short, long) = (room.width().min(room.height()), room.width().max(room.height()));
    short < 3 || long >= 3 * short
}
