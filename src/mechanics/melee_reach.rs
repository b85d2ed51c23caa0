//! Which tile a melee attack lands on.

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
    if !tiles.clears_corners(from, dir) {
        return None;
    }
    let near = from + dir;
    if is_taken(near) {
        return Some(near);
    }
    let far = near + dir;
    let can_reach_over = !tiles.at(near).properties().solid && tiles.clears_corners(near, dir);
    if can_reach_over && is_taken(far) && is_long() { Some(far) } else { None }
}
