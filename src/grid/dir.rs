//! The eight compass directions in which creatures move.

use serde::{Deserialize, Serialize};

/// One of the eight compass directions. North is up the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Dir {
    N,
    NE,
    E,
    SE,
    S,
    SW,
    W,
    NW,
}

use Dir::*;

impl Dir {
    /// The four directions that are not diagonal, clockwise from north.
    pub const SIDES: [Self; 4] = [N, E, S, W];
    /// All eight directions. The diagonals come last, so that among equally short routes a search
    /// finds the straight one.
    pub const ALL: [Self; 8] = [N, E, S, W, NE, SE, SW, NW];

    #[inline]
    pub const fn offset(self) -> (i32, i32) {
        [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)][self as usize]
    }

    #[inline]
    pub const fn is_diagonal(self) -> bool {
        self as u8 % 2 == 1
    }

    /// The direction that is so many 45-degree steps clockwise from this one.
    #[inline]
    pub const fn turned(self, eighths: i8) -> Self {
        [N, NE, E, SE, S, SW, W, NW][((self as i8 + eighths) & 7) as usize]
    }

    pub const fn opposite(self) -> Self {
        self.turned(4)
    }
}
