//! What a blow can reach.

use super::View;
use crate::content::{Content, Trait};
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

impl View<'_> {
    /// The direction in which the hero's weapon, swung from one tile, would land on another.
    pub fn blow(&self, from: Pos, to: Pos, content: &Content) -> Option<Dir> {
        let dir = from.line_to(to).filter(|_| from.distance(to) <= 2)?;
        let is_taken = |pos| pos == to || self.monster_at(pos).is_some();
        let hit = struck(self.chart, from, dir, || self.wears(Trait::Reach, content), is_taken);
        (hit == Some(to)).then_some(dir)
    }
}
