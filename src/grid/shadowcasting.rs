//! Line of sight by symmetric shadowcasting: if one open tile sees another, the other sees it.
//!
//! Each quarter of the view is swept in rows, outwards. An obstacle is a diamond that fills its
//! tile from side to side, and splits the wedge of light that falls on its row.

use super::{Dir, Pos};

/// The slope of a ray from the eye, as a fraction: `across` tiles sideways for every `out` tiles
/// forwards.
#[derive(Clone, Copy)]
struct Slope {
    across: i32,
    out: i32,
}

/// The state of the sweep over one quarter of the view: north, east, south or west of the eye.
struct Quarter<'a, Blocks, Show> {
    eye: Pos,
    facing: Dir,
    reach: i32,
    blocks: &'a Blocks,
    show: &'a mut Show,
}

/// Calls `show`, at least once, for each tile that is visible from `eye` within a circle of radius
/// `reach`.
pub fn cast(eye: Pos, reach: i32, blocks: impl Fn(Pos) -> bool, mut show: impl FnMut(Pos)) {
    for facing in Dir::SIDES {
        let mut quarter = Quarter { eye, facing, reach, blocks: &blocks, show: &mut show };
        quarter.sweep(1, Slope { across: -1, out: 1 }, Slope { across: 1, out: 1 });
    }
}

impl<Blocks: Fn(Pos) -> bool, Show: FnMut(Pos)> Quarter<'_, Blocks, Show> {
    /// Lights a wedge of one row, and whatever of it gets through to the next.
    fn sweep(&mut self, row: i32, mut left: Slope, right: Slope) {
        if row > self.reach {
            return;
        }
        // A tile that the wedge only grazes is left out.
        let first = (2 * row * left.across + left.out).div_euclid(2 * left.out);
        let last = -(right.out - 2 * row * right.across).div_euclid(2 * right.out);
        let (dx, dy) = self.facing.offset();
        let mut is_lit = false;
        for column in first..last + 1 {
            let pos = self.eye.shifted(row * dx - column * dy, row * dy + column * dx);
            let is_open = !(self.blocks)(pos);
            let edge = Slope { across: 2 * column - 1, out: 2 * row };
            if is_open && !is_lit && column > first {
                left = edge;
            } else if is_lit && !is_open {
                self.sweep(row + 1, left, edge);
            }
            is_lit = is_open;

            // Any part of a wall will do, but open ground shows by its middle: hence the symmetry.
            let has_middle_lit =
                column * left.out >= row * left.across && column * right.out <= row * right.across;
            if (has_middle_lit || !is_open) && row.pow(2) + column.pow(2) <= self.reach.pow(2) {
                (self.show)(pos);
            }
        }
        if is_lit {
            self.sweep(row + 1, left, right);
        }
    }
}
