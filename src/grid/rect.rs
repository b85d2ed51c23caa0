//! A rectangle of tiles.

use serde::{Deserialize, Serialize};

use super::Pos;

/// A rectangle of tiles, given by its top left and bottom right tiles. Both are inside it.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
pub struct Rect {
    pub min: Pos,
    pub max: Pos,
}

impl Rect {
    pub const fn new(min: Pos, width: i32, height: i32) -> Self {
        Self { min, max: min.shifted(width - 1, height - 1) }
    }

    /// The rectangle that covers just one tile.
    pub const fn at(pos: Pos) -> Self {
        Self { min: pos, max: pos }
    }

    /// The smallest rectangle that holds all these positions, or `None` if there are none.
    pub fn around(positions: impl IntoIterator<Item = Pos>) -> Option<Self> {
        let mut positions = positions.into_iter();
        let first = Self::at(positions.next()?);
        Some(positions.fold(first, Self::including))
    }

    pub const fn width(self) -> i32 {
        self.max.x - self.min.x + 1
    }

    pub const fn height(self) -> i32 {
        self.max.y - self.min.y + 1
    }

    pub const fn area(self) -> usize {
        (self.width() * self.height()) as usize
    }

    pub const fn centre(self) -> Pos {
        Pos::new((self.min.x + self.max.x) / 2, (self.min.y + self.max.y) / 2)
    }

    #[inline]
    pub const fn contains(self, pos: Pos) -> bool {
        self.min.x <= pos.x && pos.x <= self.max.x && self.min.y <= pos.y && pos.y <= self.max.y
    }

    pub const fn overlaps(self, other: Self) -> bool {
        self.min.x <= other.max.x
            && other.min.x <= self.max.x
            && self.min.y <= other.max.y
            && other.min.y <= self.max.y
    }

    /// This rectangle with `by` more tiles on every side, or fewer if that is negative.
    pub const fn grown(self, by: i32) -> Self {
        Self { min: self.min.shifted(-by, -by), max: self.max.shifted(by, by) }
    }

    /// The smallest rectangle that holds both this one and a position.
    pub fn including(self, pos: Pos) -> Self {
        Self {
            min: Pos::new(self.min.x.min(pos.x), self.min.y.min(pos.y)),
            max: Pos::new(self.max.x.max(pos.x), self.max.y.max(pos.y)),
        }
    }

    /// The position inside that is nearest to `pos`.
    pub fn clamp(self, pos: Pos) -> Pos {
        Pos::new(pos.x.min(self.max.x).max(self.min.x), pos.y.min(self.max.y).max(self.min.y))
    }

    /// Every position inside, row by row from the top left.
    #[inline]
    pub fn positions(self) -> impl Iterator<Item = Pos> + Clone {
        let Self { min, max } = self;
        let mut next = if min.x <= max.x { min } else { Pos::new(min.x, max.y + 1) };
        // A flattened pair of ranges is shorter to write, but far more code wherever it is used.
        std::iter::from_fn(move || {
            let pos = next;
            next = if pos.x < max.x { pos.shifted(1, 0) } else { Pos::new(min.x, pos.y + 1) };
            (pos.y <= max.y).then_some(pos)
        })
    }

    /// The tiles just outside the four sides, without the corners. A room's doors can be only
    /// there.
    pub fn rim(self) -> impl Iterator<Item = Pos> + Clone {
        let Self { min, max } = self;
        let across =
            (min.x..=max.x).flat_map(move |x| [Pos::new(x, min.y - 1), Pos::new(x, max.y + 1)]);
        across.chain(
            (min.y..=max.y).flat_map(move |y| [Pos::new(min.x - 1, y), Pos::new(max.x + 1, y)]),
        )
    }
}
