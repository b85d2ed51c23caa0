//! A fast breadth-first search, for when only a few totals are wanted and not the distance to every
//! tile.
//!
//! The general `Distances` mispredicts a branch at every junction of a maze. This search has no
//! branch for each tile, so measuring a floor takes only a few times as long as generating it.

use crate::floor::Tiles;
use crate::grid::Pos;

/// What a search from one tile found: how many tiles it reached, the farthest of them, and the
/// steps to a goal.
pub(super) struct DistanceSummary {
    pub reached: usize,
    /// The last tile reached, and the steps to it.
    pub farthest: (Pos, u32),
    pub to_goal: Option<u32>,
}

impl DistanceSummary {
    pub fn from(tiles: &Tiles, start: Pos, goal: Option<Pos>) -> Self {
        // A closed rim saves checking for the edge.
        let stride = tiles.width() + 1;
        let mut open = vec![0u8; stride * (tiles.height() + 2)];
        for (flags, row) in open[stride..].chunks_mut(stride).zip(tiles.rows()) {
            flags.iter_mut().zip(row).for_each(|(flag, tile)| *flag = tile.is_walkable().into());
        }
        let index = |pos: Pos| (pos.y as usize + 1) * stride + pos.x as usize;
        // Each entry is a tile and the steps to it.
        let mut queue =
            vec![(0u32, 0u32); open.iter().map(|&it| usize::from(it)).sum::<usize>() + 2];
        queue[0].0 = index(start) as u32;
        open[index(start)] = 0;
        let (mut next, mut end) = (0, 1);
        while next < end {
            let (at, steps) = (queue[next].0 as usize, queue[next].1 + 1);
            for side in [at - stride, at + 1, at + stride, at - 1] {
                queue[end] = (side as u32, steps);
                end += usize::from(std::mem::take(&mut open[side]));
            }
            next += 1;
        }
        let (last, steps) = (queue[end - 1].0 as usize, queue[end - 1].1);
        let steps_to =
            |pos| queue[..end].iter().rfind(|it| it.0 as usize == index(pos)).map(|it| it.1);
        Self {
            reached: end,
            farthest: (Pos::new((last % stride) as i32, (last / stride) as i32 - 1), steps),
            to_goal: goal.and_then(steps_to),
        }
    }
}
