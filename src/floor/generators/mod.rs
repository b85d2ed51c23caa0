//! The algorithms that dig a floor's basic shape: rooms, mazes, sectors, caves, and half-and-half
//! floors.

mod cave;
mod corridors;
mod driller;
mod maze;
mod maze_cells;
pub(super) mod parameters;
mod room_links;
mod rooms;
mod sector_map;
mod sectors;
mod threshold;

pub(super) use maze_cells::MazeCells;

use super::draft::Draft;
use super::lattice::Lattice;
use super::{Base, MazeRecipe, Recipe, Stage, Step};
use crate::support::problem::Result;
use crate::support::rng::{Purpose, Seed};

pub(super) fn dig(draft: &mut Draft<impl FnMut(Step)>, base: &Base) -> Result<()> {
    match base {
        Base::Rooms(recipe) => rooms::dig(draft, recipe)?,
        Base::Maze(recipe) => maze::dig(draft, recipe),
        Base::Sectors(recipe) => sectors::dig(draft, recipe)?,
        Base::Cave(recipe) => cave::dig(draft, recipe),
        Base::Threshold(recipe) => threshold::dig(draft, recipe)?,
    }
    Ok(())
}

/// Drills a maze without making tiles or stairs. Benchmarks use it to compare like with like
/// against other maze crates.
pub fn drill_only(recipe: MazeRecipe, seed: Seed) -> Result<impl Sized> {
    Recipe::maze(recipe).validate()?;
    let rng = &mut Stage::FIRST.stream(seed, Purpose::Layout);
    Ok(driller::drill(recipe, Lattice::new(recipe.width, recipe.height), rng, &mut |_| {}))
}
