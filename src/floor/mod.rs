//! Dungeon floors: their terrain, the recipes and generators that make them, and ways to judge and
//! measure them.

mod blueprint;
mod depth_and_heading;
mod dig_schedule;
mod draft;
mod generate;
mod generators;
mod growth;
mod judge;
mod lattice;
mod passes;
mod recipe;
mod recipe_or_layout;
mod room_placement;
mod step;
mod terrain;
mod thing;
mod tiles;
mod vault;
mod zone;

pub use blueprint::{Blueprint, Dialect, Notes, Provenance, Style};
pub use depth_and_heading::{Heading, Stage};
pub use dig_schedule::{Cut, DigSchedule};
pub use generate::generate;
pub use generators::drill_only;
pub use generators::parameters::{
    CaveRecipe, Links, MazeRecipe, RoomsRecipe, SectorPattern, SectorsRecipe, ThresholdRecipe,
};
pub use growth::{Frame, Growth, Highlight};
pub use judge::{
    Flaw, FlawKind, Genre, Judgement, MazeTexture, Standard, TileCensus, choke_points, flaws,
    judge, longest_route,
};
pub use passes::Pass;
pub use recipe::settings::Setting;
pub use recipe::{Base, Gulf, Recipe};
pub use recipe_or_layout::Plan;
pub use step::{DrillerReport, Step};
pub use terrain::Terrain;
pub use thing::{Qualifier, SourceLine, Thing, ThingKind};
pub use tiles::Tiles;
pub use vault::VaultSupply;
pub use zone::Zone;

pub(crate) use thing::first_word;
