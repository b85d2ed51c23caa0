//! [`Pos`], the coordinates of a tile.

use std::ops::Add;

use serde::{Deserialize, Serialize};

use super::Dir;

/// The column and row of a tile, counted from the top left. Positions sort by row, then by column.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(from = "(i16, i16)", into = "(i32, i32)")]
pub struct Pos {
    pub y: i32,
    pub x: i32,
}

impl Pos {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub const fn shifted(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    /// The steps to another tile over open ground, where a diagonal counts as one (the Chebyshev
    /// distance).
    #[inline]
    pub fn distance(self, other: Self) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }

    pub fn manhattan(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    #[inline]
    pub fn distance_squared(self, other: Self) -> i32 {
        (self.x - other.x).pow(2) + (self.y - other.y).pow(2)
    }

    /// The direction of the step that leads towards `other`, or `None` if that is this tile.
    pub fn toward(self, other: Self) -> Option<Dir> {
        let offset = ((other.x - self.x).signum(), (other.y - self.y).signum());
        Dir::ALL.into_iter().find(|dir| dir.offset() == offset)
    }

    /// The direction of `other`, if it lies on one of the eight lines from here.
    pub fn line_to(self, other: Self) -> Option<Dir> {
        let (dx, dy) = ((other.x - self.x).abs(), (other.y - self.y).abs());
        if dx == 0 || dy == 0 || dx == dy { self.toward(other) } else { None }
    }

    /// The endless line of positions in one direction, starting with the neighbour.
    pub fn ray(self, dir: Dir) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(Some(self + dir), move |&at| Some(at + dir))
    }

    /// The four neighbours that share an edge with this tile.
    #[inline]
    pub fn sides(self) -> [Self; 4] {
        [self + Dir::N, self + Dir::E, self + Dir::S, self + Dir::W]
    }

    /// All eight neighbours of this tile.
    pub fn around(self) -> [Self; 8] {
        Dir::ALL.map(|dir| self + dir)
    }
}

impl Add<Dir> for Pos {
    type Output = Self;

    #[inline]
    fn add(self, dir: Dir) -> Self {
        let (dx, dy) = dir.offset();
        self.shifted(dx, dy)
    }
}

// Files hold short numbers, so that no sum of positions read from one can overflow.
impl From<(i16, i16)> for Pos {
    fn from((x, y): (i16, i16)) -> Self {
        Self::new(x.into(), y.into())
    }
}

impl From<Pos> for (i32, i32) {
    fn from(pos: Pos) -> Self {
        (pos.x, pos.y)
    }
}
