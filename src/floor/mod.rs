//! Floors: terrain, recipes and their generators, and ways to read, judge and measure what they make.

mod bases;
mod blueprint;
mod draft;
mod drilling;

mod growth;
mod judge;
mod lattice;
mod passes;
mod placing;
mod plan;
mod recipe;
mod recipe_text;
mod setting;
mod stage;
mod step;
mod terrain;
pub(crate) mod thing;
mod vault;
pub(crate) mod zone;

pub use bases::drill_only;
pub use bases::settings::{
    CaveRecipe, Links, MazeRecipe, Pattern, RoomsRecipe, SectorsRecipe, ThresholdRecipe,
};
pub use blueprint::{Blueprint, Dialect, Notes, Provenance, Style};
pub use draft::generate;
pub use drilling::{Cut, Drilling};

pub use growth::{Frame, Growth, Highlight};
pub use judge::{
    Census, Flaw, FlawKind, Genre, Judgement, Standard, Texture, choke_points, flaws, judge,
    longest_route,
};
pub use passes::Pass;
pub use plan::Plan;
pub use recipe::{Base, Gulf, Recipe};
pub use setting::Setting;
pub use stage::{Heading, Stage};
pub use step::{DrillerReport, Step};
pub use terrain::{Terrain, Tiles};
pub use thing::{Qualifier, SourceLine, Thing, ThingKind};
pub use vault::Supply;
pub use zone::Zone;
