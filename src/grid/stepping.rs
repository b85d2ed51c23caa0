//! The one rule for stepping, over any kind of ground.

use super::{Dir, Grid, Pos};

/// All that geometry needs to know of a tile.
pub trait Ground: Copy {
    /// What lies beyond a grid's edge.
    const BEYOND: Self;

    fn is_walkable(self) -> bool;

    /// Whether it has corners that nobody can step or strike across.
    fn is_solid(self) -> bool;

    fn is_opaque(self) -> bool;

    fn stops_missiles(self) -> bool;
}

impl<T: Ground> Grid<T> {
    #[inline]
    pub fn at(&self, pos: Pos) -> T {
        self.get(pos).unwrap_or(T::BEYOND)
    }

    #[inline]
    pub fn is_walkable(&self, pos: Pos) -> bool {
        self.at(pos).is_walkable()
    }

    /// Nobody steps or strikes across the corner of a wall.
    #[inline(always)]
    pub fn clears_corners(&self, from: Pos, dir: Dir) -> bool {
        !dir.is_diagonal()
            || !self.at(from + dir.turned(-1)).is_solid()
                && !self.at(from + dir.turned(1)).is_solid()
    }

    /// The rule for stepping, for heroes, monsters and checkers alike.
    #[inline(always)]
    pub fn can_step(&self, from: Pos, dir: Dir) -> bool {
        self.is_walkable(from + dir) && self.clears_corners(from, dir)
    }

    /// The sides of a tile that lead somewhere.
    pub fn exits(&self, from: Pos) -> impl Iterator<Item = Dir> + Clone {
        Dir::SIDES.into_iter().filter(move |&dir| self.can_step(from, dir))
    }

    pub fn is_dead_end(&self, pos: Pos) -> bool {
        self.is_walkable(pos) && self.exits(pos).count() == 1
    }

    /// Where a missile can fly: past corners, as far as the first wall.
    pub fn flight(&self, from: Pos, dir: Dir, range: u8) -> impl Iterator<Item = Pos> + Clone {
        from.ray(dir).take(range.into()).take_while(|&at| !self.at(at).stops_missiles())
    }
}
