//! Floors: terrain, recipes and their generators, and ways to read, judge and measure what they make.

mod blueprint;
mod dig_schedule;
mod draft;
mod generators;

mod growth;
mod judge;
mod lattice;
mod passes;
mod plan;
mod recipe;
mod room_placement;
mod stage;
mod step;
mod terrain;
mod thing;
mod vault;
mod zone;

pub use blueprint::{Blueprint, Dialect, Notes, Provenance, Style};
pub use dig_schedule::{Cut, Drilling};
pub use draft::generate;
pub use generators::drill_only;
pub use generators::parameters::{
    CaveRecipe, Links, MazeRecipe, Pattern, RoomsRecipe, SectorsRecipe, ThresholdRecipe,
};
pub use growth::{Frame, Growth, Highlight};
pub use judge::{
    Census, Flaw, FlawKind, Genre, Judgement, Standard, Texture, choke_points, flaws, judge,
    longest_route,
};
pub use passes::Pass;
pub use plan::Plan;
pub use recipe::settings::Setting;
pub use recipe::{Base, Gulf, Recipe};
pub use stage::{Heading, Stage};
pub use step::{DrillerReport, Step};
pub use terrain::{Terrain, Tiles};
pub use thing::{Qualifier, SourceLine, Thing, ThingKind};
pub use vault::Supply;
pub use zone::Zone;

pub(crate) use thing::first_word;
pub(crate) use zone::{fills, has_room_shape};
