//! Floors: recipes, the two generators, and ways to read, judge and measure what they make.

mod burrow;
mod corridors;
mod driller;
mod flaws;
mod growth;
mod lattice;
mod layout;
mod links;
mod maze;
mod metrics;
mod neighbourhood;
mod placing;
mod read;
mod recipe;
mod rooms;
mod setting;
mod stairs;
mod step;

pub use flaws::{Flaw, FlawKind, Standard, flaws};
pub use growth::{Frame, Growth, Highlight};
pub use layout::Layout;
pub use metrics::{Census, Texture, choke_points, longest_route};
pub use read::read_layouts;
pub use recipe::{Links, MazeRecipe, Recipe, RoomsRecipe};
pub use setting::Setting;
pub use step::{DrillerReport, Step};

use crate::input::Result;
use crate::rng::{Purpose, Seed, Stage};

/// Makes the floor that a seed has at one stage, reporting each step of the work to `watch`.
pub fn generate(
    recipe: &Recipe,
    seed: Seed,
    stage: Stage,
    watch: &mut impl FnMut(Step),
) -> Result<Layout> {
    recipe.validate()?;
    let rng = &mut seed.stream(Purpose::Layout, stage);
    match recipe {
        Recipe::Rooms(recipe) => rooms::generate(recipe, rng, watch),
        Recipe::Maze(recipe) => maze::generate(recipe, rng, watch),
    }
}

/// A maze's cells and passages alone, with no tiles or stairs: the work that maze crates do, to time beside them.
pub fn drill_only(recipe: MazeRecipe, seed: Seed) -> Result<impl Sized> {
    Recipe::Maze(recipe).validate()?;
    let lattice = lattice::Lattice::new(recipe.width, recipe.height);
    Ok(driller::drill(
        recipe,
        lattice,
        &mut seed.stream(Purpose::Layout, Stage::FIRST),
        &mut |_| {},
    ))
}

/// Where floors come from: a recipe, or a layout drawn beforehand.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Plan {
    Recipe(Recipe),
    Fixed(std::sync::Arc<Layout>),
}

impl Plan {
    pub fn make(&self, seed: Seed, stage: Stage) -> Result<Layout> {
        match self {
            Self::Recipe(recipe) => generate(recipe, seed, stage, &mut |_| {}),
            Self::Fixed(layout) => Ok(Layout::clone(layout)),
        }
    }

    pub fn recipe(&self) -> Option<&Recipe> {
        match self {
            Self::Recipe(recipe) => Some(recipe),
            Self::Fixed(_) => None,
        }
    }

    pub fn size(&self) -> (u32, u32) {
        match self {
            Self::Recipe(recipe) => recipe.size(),
            Self::Fixed(layout) => (layout.tiles.width() as u32, layout.tiles.height() as u32),
        }
    }

    pub fn is_maze(&self) -> bool {
        match self {
            Self::Recipe(recipe) => matches!(recipe, Recipe::Maze(_)),
            Self::Fixed(layout) => Standard::suiting(layout) == Standard::Maze,
        }
    }

    /// The rules that a floor made from this plan is judged by.
    pub fn standard(&self) -> Standard {
        match self {
            Self::Recipe(Recipe::Rooms(_)) => Standard::Rooms,
            Self::Recipe(Recipe::Maze(maze)) if maze.is_perfect() => Standard::PerfectMaze,
            Self::Recipe(Recipe::Maze(_)) => Standard::Maze,
            Self::Fixed(layout) => Standard::suiting(layout),
        }
    }
}
