//! The eight directions.

use serde::{Deserialize, Serialize};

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
    /// Clockwise from north.
    pub const SIDES: [Self; 4] = [N, E, S, W];
    /// Sides first, so that among equally short routes the straight one wins.
    pub const ALL: [Self; 8] = [N, E, S, W, NE, SE, SW, NW];

    #[inline]
    pub const fn offset(self) -> (i32, i32) {
        [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)][self as usize]
    }

    #[inline]
    pub const fn is_diagonal(self) -> bool {
        self as u8 % 2 == 1
    }

    /// Turned clockwise by eighths of a circle.
    #[inline]
    pub const fn turned(self, eighths: i8) -> Self {
        [N, NE, E, SE, S, SW, W, NW][((self as i8 + eighths) & 7) as usize]
    }

    pub const fn opposite(self) -> Self {
        self.turned(4)
    }
}
