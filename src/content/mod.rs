//! The game's data: monsters, items, traps and dungeons, loaded from RON asset files and validated.

mod check;
mod course;
mod id;
mod load;
mod schema;
mod table;
mod vault_supply;

use std::path::PathBuf;

pub use check::entry_rules::{LARGEST_INHABITED, LARGEST_POT, MOST_RUNES};
pub use course::Course;
pub use id::Id;
pub use load::asset_files::ModFile;
pub use schema::dungeon::{Band, Dungeon, DungeonId, PlanSource};
pub use schema::effect::{Area, Clause, Effect, LaidTerrain, Status};
pub use schema::item::{Class, ItemId, ItemKind, LootTable};
pub use schema::kit::{Kit, KitId};
pub use schema::living_floor::LivingKind;
pub use schema::monster::{Ability, Cue, Habitat, MonsterId, MonsterKind, Side, Speed};
pub use schema::palette::{Hue, Palette, PaletteId, Rgb};
pub use schema::puzzle::Puzzle;
pub use schema::rank::HIGHEST_RANK;
pub use schema::traits::Trait;
pub use schema::trap::{TrapId, TrapKind};
pub use schema::tuning::{ExperienceLevel, Tuning};
pub use schema::vault::Vault;
pub use table::Table;

use crate::floor::Plan;

/// All the data that a game is played with: the built-in assets, with any mod laid over them.
#[derive(Debug)]
pub struct Content {
    pub tuning: Tuning,
    pub monsters: Table<MonsterKind>,
    pub items: Table<ItemKind>,
    pub traps: Table<TrapKind>,
    pub dungeons: Table<Dungeon>,
    pub kits: Table<Kit>,
    pub palettes: Table<Palette>,
    /// The recipes and drawn layouts that floors are made from, by the names of their files.
    pub plans: Table<Plan>,
    pub vaults: table::Deferred<Vec<Vault>>,
    /// Every puzzle, including those that a mod has made unplayable. [`Self::puzzles`] leaves those
    /// out.
    pub all_puzzles: table::Deferred<Vec<Puzzle>>,
    /// A checksum of all the asset files, by which a replay tells whether it was recorded with this
    /// content.
    pub digest: u32,
    /// The folder of the mod, if there is one.
    pub folder: Option<PathBuf>,
    /// The files that the mod supplied.
    pub own_files: Vec<ModFile>,
}
