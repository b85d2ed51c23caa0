//! A tile and its eight neighbours, and what can be told from them without a branch.

use super::Standard;
use crate::grid::Tile;

#[derive(Clone, Copy)]
pub(super) struct Neighbourhood {
    pub centre: Tile,
    /// Clockwise from north, and from north-east.
    pub sides: [Tile; 4],
    pub corners: [Tile; 4],
}

#[inline(always)]
fn count([a, b, c, d]: [Tile; 4], is: impl Fn(Tile) -> bool) -> u8 {
    u8::from(is(a)) + u8::from(is(b)) + u8::from(is(c)) + u8::from(is(d))
}

impl Neighbourhood {
    /// Of column `x`, in rows from `Tiles::each_band`.
    #[inline(always)]
    pub fn in_band([above, here, below]: [&[Tile]; 3], x: usize) -> Self {
        Self {
            centre: here[x + 1],
            sides: [above[x + 1], here[x + 2], below[x + 1], here[x]],
            corners: [above[x + 2], below[x + 2], below[x], above[x]],
        }
    }

    #[inline(always)]
    pub fn touches_void(self) -> bool {
        count(self.sides, |tile| tile == Tile::Void)
            + count(self.corners, |tile| tile == Tile::Void)
            > 0
    }

    #[inline(always)]
    pub fn leads_nowhere(self) -> bool {
        count(self.sides, Tile::is_open) < 2
    }

    /// Whether it is the top left of four corridor tiles in a square.
    #[inline(always)]
    pub fn is_wide(self) -> bool {
        count([self.centre, self.sides[1], self.sides[2], self.corners[1]], |tile| {
            tile == Tile::Corridor
        }) == 4
    }

    /// False only where the tile can have no flaw.
    #[inline(always)]
    pub fn is_suspect(self, standard: Standard) -> bool {
        let may_be_room = |tile| (tile == Tile::Room) | (tile == Tile::Up) | (tile == Tile::Down);
        let is_odd = (count(self.sides, may_be_room) > 0)
            | self.is_wide()
            | (standard == Standard::Rooms) & self.leads_nowhere();
        let is_plain = (self.centre == Tile::Room) | (self.centre == Tile::Corridor) & !is_odd;
        self.centre.is_open() & (self.touches_void() | !is_plain)
    }
}
