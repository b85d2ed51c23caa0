//! Four-way distances, where only a few numbers are wanted of them.
//!
//! `Distances` is general, and in a maze it guesses wrong at every branch. This has no branch for a
//! tile, which is what keeps a survey within a small multiple of making its floors.

use crate::floor::Tiles;
use crate::grid::Pos;

pub(super) struct Sweep {
    pub reached: usize,
    /// The last tile reached, and the steps to it.
    pub farthest: (Pos, u32),
    pub to_goal: Option<u32>,
}

impl Sweep {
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
        (queue[0].0, open[index(start)]) = (index(start) as u32, 0);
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
