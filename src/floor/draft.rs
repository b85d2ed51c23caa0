//! [`Draft`], the unfinished floor that generators and passes work on.

use super::generators::MazeCells;
use super::lattice::Lattice;
use super::{Step, Terrain, Thing, Tiles};
use crate::grid::{Grid, Pos, Rect};
use crate::support::rng::{Dice, Rng};

/// A floor that is being generated, with its random stream and the callback that is told of each
/// step.
pub(super) struct Draft<'a, W> {
    pub tiles: Tiles,
    pub lattice: Lattice,
    /// The rooms that have been dug, or whose places are reserved for a later pass.
    pub rooms: Vec<Rect>,
    /// The bounds, walls included, and title of each vault that has been set in. No later pass
    /// touches them.
    pub vaults: Vec<(Rect, String)>,
    pub things: Vec<Thing>,
    pub shape: Connectivity,
    pub rng: Rng,
    pub watch: &'a mut W,
}

/// What is known of how a draft's open tiles connect, which decides how its stairs are placed.
pub(super) enum Connectivity {
    LinkedRooms,
    /// A maze with no loops, whose distances are still known from drilling it.
    Tree(MazeCells),
    /// Every cell of the lattice is open.
    Lattice,
    FreeForm,
}

/// What a tile of a draft belongs to, which tells a pass whether it may change the tile.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TileOwner {
    Nobody,
    /// A room, or its walls.
    Room,
    /// The ring round a vault, where its doors open.
    Approach,
    Vault,
}

impl<'a, W: FnMut(Step)> Draft<'a, W> {
    pub fn new((width, height): (u32, u32), rng: Rng, watch: &'a mut W) -> Self {
        Self {
            tiles: Tiles::new(width as usize, height as usize, Terrain::Void),
            lattice: Lattice::new(width, height),
            rooms: Vec::new(),
            vaults: Vec::new(),
            things: Vec::new(),
            shape: Connectivity::Lattice,
            rng,
            watch,
        }
    }

    /// Digs through a wall between two cells.
    pub fn open(&mut self, wall: Pos) {
        self.tiles[wall] = Terrain::Corridor;
        (self.watch)(Step::Dug(wall));
    }

    /// Sets one tile's terrain. If that changes it, the floor is from then on free-form.
    pub fn lay(&mut self, pos: Pos, terrain: Terrain) {
        if std::mem::replace(&mut self.tiles[pos], terrain) != terrain {
            self.shape = Connectivity::FreeForm;
            (self.watch)(Step::Laid(pos, terrain));
        }
    }

    /// The owner of every tile.
    pub fn claims(&self) -> Grid<TileOwner> {
        let mut claims = self.tiles.blank(TileOwner::Nobody);
        for room in &self.rooms {
            claims.fill(room.grown(1), TileOwner::Room);
        }
        for (vault, _) in &self.vaults {
            claims.fill(vault.grown(1), TileOwner::Approach);
            claims.fill(*vault, TileOwner::Vault);
        }
        claims
    }

    /// A random tile that passes the test, if there is any.
    pub fn random_tile(&mut self, suits: &dyn Fn(&Tiles, Pos) -> bool) -> Option<Pos> {
        let (tiles, rng) = (&self.tiles, &mut self.rng);
        let mut draw =
            || Pos::new(rng.below(tiles.width()) as i32, rng.below(tiles.height()) as i32);
        let lucky = (0..300).map(|_| draw()).find(|&pos| suits(tiles, pos));
        lucky.or_else(|| {
            rng.weighted(
                tiles.bounds().positions().filter(|&pos| suits(tiles, pos)).map(|pos| (pos, 1)),
            )
        })
    }
}
