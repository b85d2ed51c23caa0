//! The lab without its screens: making, measuring, picturing and editing floor layouts.
//!
//! The `lab` screens and the commands `gen`, `check`, `survey` and `compare` are all built on it.

pub mod analysis;
pub mod editor;
pub mod export;
pub mod pictures;
mod script;
mod source;

pub use analysis::{Assessment, Condition, Difference, Distribution, DuplicateCounter};
pub use editor::rescue;
pub use pictures::ColourScheme;
pub use script::{Reaper, Script};
pub use source::{FileWatcher, FloorSpec, LayoutFile, Origin, parse_size};

pub use crate::game::Preview;
