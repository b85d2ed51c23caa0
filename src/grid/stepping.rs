//! The rule for whether a creature can step from one tile to the next, and for how far a missile
//! flies.

use super::{Dir, Grid, Pos};

/// What movement and sight need to know about a tile, so that this layer need not know the kinds of
/// terrain.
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
    /// The tile at a position, or [`Ground::BEYOND`] outside the grid.
    #[inline]
    pub fn at(&self, pos: Pos) -> T {
        self.get(pos).unwrap_or(T::BEYOND)
    }

    #[inline]
    pub fn is_walkable(&self, pos: Pos) -> bool {
        self.at(pos).is_walkable()
    }

    /// Whether a step or blow in this direction avoids cutting the corner of a wall, which is not
    /// allowed.
    #[inline(always)]
    pub fn clears_corners(&self, from: Pos, dir: Dir) -> bool {
        !dir.is_diagonal()
            || !self.at(from + dir.turned(-1)).is_solid()
                && !self.at(from + dir.turned(1)).is_solid()
    }

    /// Whether a creature on foot can take one step from a tile in a direction.
    #[inline(always)]
    pub fn can_step(&self, from: Pos, dir: Dir) -> bool {
        self.is_walkable(from + dir) && self.clears_corners(from, dir)
    }

    /// The directions, not counting diagonals, in which one can step from a tile.
    pub fn exits(&self, from: Pos) -> impl Iterator<Item = Dir> + Clone {
        Dir::SIDES.into_iter().filter(move |&dir| self.can_step(from, dir))
    }

    pub fn is_dead_end(&self, pos: Pos) -> bool {
        self.is_walkable(pos) && self.exits(pos).count() == 1
    }

    /// The tiles that a missile passes over before it meets a wall. Unlike a walker, it may cut
    /// corners.
    pub fn flight(&self, from: Pos, dir: Dir, range: u8) -> impl Iterator<Item = Pos> + Clone {
        from.ray(dir).take(range.into()).take_while(|&at| !self.at(at).stops_missiles())
    }
}
