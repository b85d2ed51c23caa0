//! The separate parts of a floor.

use super::{Dir, Pos, Rect, Tiles};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    /// Its first tile in reading order.
    pub first: Pos,
    pub bounds: Rect,
    pub size: usize,
}

impl Region {
    pub fn is_rectangle(&self) -> bool {
        self.bounds.area() == self.size
    }
}

/// Groups the open tiles that are members by whether one can walk between them.
///
/// A diagonal step needs both of its sides open, so sides alone reach all that there is to reach.
pub fn regions(tiles: &Tiles, is_member: impl Fn(Pos) -> bool) -> Vec<Region> {
    let mut taken = tiles.blank(false);
    let mut pending = Vec::with_capacity(128);
    let mut found = Vec::new();
    tiles.all_where(|tile| tile.is_open()).for_each(|first| {
        if taken[first] || !is_member(first) {
            return;
        }
        let mut region = Region { first, bounds: Rect::at(first), size: 0 };
        taken[first] = true;
        pending.push(first);
        while let Some(at) = pending.pop() {
            region.size += 1;
            region.bounds = region.bounds.including(at);
            for dir in Dir::SIDES {
                let to = at + dir;
                if tiles.can_step(at, dir) && !taken[to] && is_member(to) {
                    taken[to] = true;
                    pending.push(to);
                }
            }
        }
        found.push(region);
    });
    found
}
