//! What a blow can reach.

use crate::floor::Tiles;
use crate::grid::{Dir, Pos};

/// The tile of whoever a blow in a direction would strike. A long weapon reaches over one empty tile.
pub fn struck(
    tiles: &Tiles,
    from: Pos,
    dir: Dir,
    is_long: impl FnOnce() -> bool,
    is_taken: impl Fn(Pos) -> bool,
) -> Option<Pos> {
    let next_to =
        |from: Pos| Some(from + dir).filter(|&to| is_taken(to) && tiles.clears_corners(from, dir));
    next_to(from).or_else(|| {
        if !tiles.at(from + dir).properties().solid && tiles.clears_corners(from, dir) && is_long()
        {
            next_to(from + dir)
        } else {
            None
        }
    })
}
