//! A floor in the making, and the order in which it is made.

use super::bases::{self, Burrow};
use super::lattice::Lattice;
use super::passes::{chambers, stairs};
use super::{Blueprint, Recipe, Stage, Step, Terrain, Tiles, Zone};
use crate::grid::{Pos, Rect};
use crate::problem::Result;
use crate::rng::{Purpose, Rng, Seed};

pub(super) struct Draft<'a, W> {
    pub tiles: Tiles,
    pub lattice: Lattice,
    /// Dug, or set aside for a pass to dig.
    pub rooms: Vec<Rect>,
    pub shape: Shape,
    pub rng: Rng,
    pub watch: &'a mut W,
}

/// What is known of the ways through a draft, which decides how its stairs are placed.
pub(super) enum Shape {
    LinkedRooms,
    /// One tree, whose distances the drillers still know.
    Tree(Burrow),
    Unknown,
}

/// Makes the floor that a seed has at one stage, reporting each step of the work to `watch`.
pub fn generate(
    recipe: &Recipe,
    seed: Seed,
    stage: Stage,
    watch: &mut impl FnMut(Step),
) -> Result<Blueprint> {
    recipe.validate()?;
    let (width, height) = recipe.size();
    let mut draft = Draft {
        tiles: Tiles::new(width as usize, height as usize, Terrain::Void),
        lattice: Lattice::new(width, height),
        rooms: Vec::new(),
        shape: Shape::Unknown,
        rng: stage.stream(seed, Purpose::Layout),
        watch,
    };
    chambers::set_aside(&mut draft, recipe)?;
    bases::dig(&mut draft, &recipe.base)?;
    for (pass, amount) in recipe.passes() {
        pass.apply(&mut draft, amount);
    }
    stairs::place(&mut draft);
    let zones = draft.rooms.into_iter().map(Zone::Room).collect();
    Ok(Blueprint { tiles: draft.tiles, zones, things: Vec::new(), style: recipe.style() })
}

impl<W: FnMut(Step)> Draft<'_, W> {
    /// Digs through a wall between two cells.
    pub fn open(&mut self, wall: Pos) {
        self.tiles[wall] = Terrain::Corridor;
        self.shape = Shape::Unknown;
        (self.watch)(Step::Dug(wall));
    }
}
