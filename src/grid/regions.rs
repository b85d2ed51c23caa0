//! Finding the connected regions of a floor's walkable tiles.

use super::{Dir, Grid, Ground, Pos, Rect};

/// A connected group of walkable tiles, described by its size and bounding rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    /// The leftmost tile of the region's top row.
    pub first: Pos,
    pub bounds: Rect,
    pub size: usize,
}

impl Region {
    pub fn is_rectangle(&self) -> bool {
        self.bounds.area() == self.size
    }

    fn absorb(&mut self, other: Self) {
        self.bounds = self.bounds.including(other.bounds.min).including(other.bounds.max);
        self.size += other.size;
    }
}

/// Finds the connected regions of the walkable tiles that pass `is_member`, from the top left down.
///
/// Diagonals are ignored, since a diagonal step needs both tiles beside it open. It joins each
/// row's runs of tiles to those above by union-find, which is faster than a flood fill.
pub fn regions(tiles: &Grid<impl Ground>, is_member: impl Fn(Pos) -> bool) -> Vec<Region> {
    // Each part points to the earlier one that it has been merged into, or to itself.
    let mut parts: Vec<(usize, Region)> = Vec::new();
    let (mut above, mut here): (Vec<(Rect, usize)>, _) = (Vec::new(), Vec::new());
    for y in 0..tiles.height() as i32 {
        let (mut first, mut passed) = (Pos::new(0, y), 0);
        while tiles.contains(first) {
            if !(tiles.is_walkable(first) && is_member(first)) {
                first = first + Dir::E;
                continue;
            }
            let mut run = Rect::at(first);
            while tiles.can_step(run.max, Dir::E) && is_member(run.max + Dir::E) {
                run.max = run.max + Dir::E;
            }
            passed +=
                above[passed..].iter().take_while(|(other, _)| other.max.x < run.min.x).count();
            let overlapping =
                above[passed..].iter().take_while(|(other, _)| other.min.x <= run.max.x);
            let mut touching =
                overlapping.filter(|(other, _)| tiles.can_step(run.clamp(other.min), Dir::N));
            let mut part = touching.next().map_or(parts.len(), |&(_, part)| root(&mut parts, part));
            let region = Region { first, bounds: run, size: run.area() };
            match parts.get_mut(part) {
                Some((_, whole)) => whole.absorb(region),
                None => parts.push((part, region)),
            }
            touching.for_each(|&(_, other)| part = merge(&mut parts, part, other));
            here.push((run, part));
            first = run.max.shifted(2, 0);
        }
        std::mem::swap(&mut above, &mut here);
        here.clear();
    }
    parts
        .into_iter()
        .enumerate()
        .filter(|&(index, (parent, _))| index == parent)
        .map(|(_, (_, region))| region)
        .collect()
}

fn root(parts: &mut [(usize, Region)], mut part: usize) -> usize {
    while parts[part].0 != part {
        parts[part].0 = parts[parts[part].0].0;
        part = parts[part].0;
    }
    part
}

fn merge(parts: &mut [(usize, Region)], part: usize, other: usize) -> usize {
    let other = root(parts, other);
    let (earlier, later) = (part.min(other), part.max(other));
    if earlier != later {
        let region = parts[later].1;
        parts[later].0 = earlier;
        parts[earlier].1.absorb(region);
    }
    earlier
}
