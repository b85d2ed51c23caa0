//! Where the lab's floors come from (a recipe, dungeon, file or script), and how one of them is
//! made, played and saved.

mod file_watcher;
mod floor_spec;
mod origin;
mod remake_command;
mod run_setups;
mod saving;

pub use file_watcher::FileWatcher;
pub use floor_spec::FloorSpec;
pub use origin::{LayoutFile, Origin, parse_size};
