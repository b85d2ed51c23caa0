//! A fast first test for flaws, which looks at a tile and its eight neighbours without branching,
//! so that it vectorises.

use super::Standard;
use crate::floor::Terrain;

/// A reason to look at a tile, as one bit of a mask. The first three are flaws in themselves, and
/// the rest need a closer check.
#[derive(Clone, Copy)]
pub(super) enum Concern {
    Unwalled = 1,
    /// The tile is the top left of a two by two block of corridor, which should be one tile wide.
    Wide = 2,
    DeadEnd = 4,
    BesideRoom = 8,
    Stairs = 16,
    Door = 32,
}

/// The terrain of a tile and of its eight neighbours.
#[derive(Clone, Copy)]
pub(super) struct Neighbourhood {
    pub centre: Terrain,
    /// The neighbours that share an edge, clockwise from north.
    pub sides: [Terrain; 4],
    /// The diagonal neighbours, clockwise from north-east.
    pub corners: [Terrain; 4],
}

#[inline(always)]
fn count([a, b, c, d]: [Terrain; 4], is: impl Fn(Terrain) -> bool) -> u8 {
    u8::from(is(a)) + u8::from(is(b)) + u8::from(is(c)) + u8::from(is(d))
}

impl Neighbourhood {
    /// The neighbourhood of column `x`, in three rows from `Tiles::for_each_row_triple`.
    #[inline(always)]
    pub fn in_rows([above, here, below]: [&[Terrain]; 3], x: usize) -> Self {
        Self {
            centre: here[x + 1],
            sides: [above[x + 1], here[x + 2], below[x + 1], here[x]],
            corners: [above[x + 2], below[x + 2], below[x], above[x]],
        }
    }

    /// The mask of every [`Concern`] that applies to the centre tile.
    #[inline(always)]
    pub fn concerns(self, standard: Standard) -> u8 {
        let Self { centre, sides, corners } = self;
        let bit = |holds: bool, concern: Concern| u8::from(holds) * concern as u8;
        let is = |wanted| move |tile| tile == wanted;
        let is_stairs = |tile| (tile == Terrain::Up) | (tile == Terrain::Down);
        let is_strict = standard != Standard::Any;
        let is_corridor = is_strict & (centre == Terrain::Corridor);
        let voids = count(sides, is(Terrain::Void)) + count(corners, is(Terrain::Void));
        let rooms = count(sides, |tile| (tile == Terrain::Room) | is_stairs(tile));
        let square = count([centre, sides[1], sides[2], corners[1]], is(Terrain::Corridor));
        let leads_nowhere =
            (standard == Standard::Rooms) & (count(sides, Terrain::is_walkable) < 2);
        bit(centre.is_walkable() & (voids > 0), Concern::Unwalled)
            | bit(is_corridor & (square == 4), Concern::Wide)
            | bit(is_corridor & leads_nowhere, Concern::DeadEnd)
            | bit(is_corridor & (rooms > 0), Concern::BesideRoom)
            | bit(is_stairs(centre), Concern::Stairs)
            | bit(is_strict & (centre == Terrain::Door), Concern::Door)
    }
}
