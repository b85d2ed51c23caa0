//! What the game is made of: monsters, items, traps and dungeons, read from RON and validated.

mod check;
mod course;
mod id;
mod load;
mod schema;

use std::path::PathBuf;

pub use check::entry_rules::{LARGEST_INHABITED, LARGEST_POT, MOST_RUNES};
pub use course::Course;
pub use id::{Id, Table};
pub use load::asset_files::OwnFile;
pub use schema::dungeon::{Band, Dungeon, DungeonId, PlanSource};
pub use schema::effect::{Area, Clause, Effect, Ground, Status};
pub use schema::item::{Class, Finds, ItemId, ItemKind};
pub use schema::kit::{Kit, KitId};
pub use schema::living_floor::LivingKind;
pub use schema::monster::{Ability, Cue, Habitat, MonsterId, MonsterKind, Side, Speed};
pub use schema::palette::{Hue, Palette, PaletteId, Rgb};
pub use schema::puzzle::Puzzle;
pub use schema::rank::HIGHEST_RANK;
pub use schema::traits::Trait;
pub use schema::trap::{TrapId, TrapKind};
pub use schema::tuning::{Rung, Tuning};
pub use schema::vault::Vault;

use crate::floor::Plan;

#[derive(Debug)]
pub struct Content {
    pub tuning: Tuning,
    pub monsters: Table<MonsterKind>,
    pub items: Table<ItemKind>,
    pub traps: Table<TrapKind>,
    pub dungeons: Table<Dungeon>,
    pub kits: Table<Kit>,
    pub palettes: Table<Palette>,
    /// Recipes and layouts, by the names of their files.
    pub plans: Table<Plan>,
    pub vaults: id::Deferred<Vec<Vault>>,
    pub all_puzzles: id::Deferred<Vec<Puzzle>>,
    /// A checksum of all the text, by which a replay knows its content.
    pub digest: u32,
    /// The folder that overrides the built-in files, if any does.
    pub folder: Option<PathBuf>,
    pub own_files: Vec<OwnFile>,
}
