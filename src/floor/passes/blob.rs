//! The rounded, uneven shape of a lake or a patch of grass.

use crate::grid::{Pos, Rect};
use crate::support::rng::{Dice, Rng};

/// The farthest that a blob extends from its centre, in tiles.
const REACH: i32 = 5;

/// The tiles of a random blob made of three overlapping discs, sorted from its centre outwards.
pub(super) fn round(centre: Pos, rng: &mut Rng) -> Vec<Pos> {
    let mut disc = |stray: i32| {
        let [dx, dy] = [stray, stray / 2 + stray % 2]
            .map(|most| rng.below(2 * most as usize + 1) as i32 - most);
        (centre.shifted(dx, dy), [2, 5, 5, 6][rng.below(4)])
    };
    let discs = [disc(0), disc(2), disc(3)];
    let is_covered =
        |pos: &Pos| discs.iter().any(|&(middle, size)| middle.distance_squared(*pos) <= size);
    let mut tiles: Vec<Pos> =
        Rect::at(centre).grown(REACH).positions().filter(is_covered).collect();
    tiles.sort_by_key(|pos| pos.distance_squared(centre));
    tiles
}
