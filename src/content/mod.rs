//! What the game is made of: monsters, items, traps and dungeons, read from RON and validated.

mod audit;
mod built_in;
mod course;
mod dungeon;
mod effect;
mod files;
mod fit;
mod id;
mod inspect;
mod item;
mod kit;
mod living_kind;
mod load;
mod monster;
mod palette;
mod puzzle;
mod rank;
mod source;
mod things;
mod traits;
mod trap;
mod trial;
mod tuning;
mod unused;
mod validate;
mod vault;

use std::path::PathBuf;

pub use course::Course;
pub use dungeon::{Band, Dungeon, DungeonId, PlanSource};
pub use effect::{Area, Clause, Effect, Ground, Status};
pub use files::OwnFile;
pub use id::{Id, Table};
pub use item::{Class, Finds, ItemId, ItemKind};
pub use kit::{Kit, KitId};
pub use living_kind::LivingKind;
pub use monster::{Ability, Cue, Habitat, MonsterId, MonsterKind, Side, Speed};
pub use palette::{Hue, Palette, PaletteId, Rgb};
pub use puzzle::Puzzle;
pub use rank::HIGHEST_RANK;
pub use traits::Trait;
pub use trap::{TrapId, TrapKind};
pub use tuning::{Rung, Tuning};
pub use validate::{LARGEST_INHABITED, LARGEST_POT, MOST_RUNES};
pub use vault::Vault;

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

/// The values that serde fills in for fields that an entry leaves out.
mod usual {
    pub fn one() -> (u16, u16) {
        (1, 1)
    }

    pub fn runes() -> u8 {
        3
    }

    pub fn always() -> u8 {
        100
    }

    pub fn weight() -> u16 {
        10
    }

    pub fn any_danger() -> (u8, u8) {
        (1, u8::MAX)
    }
}

/// How often something turns up where the danger is as given.
fn weight_at(danger: u8, (least, most): (u8, u8), weight: u16) -> u16 {
    if (least..=most).contains(&danger) { weight } else { 0 }
}
