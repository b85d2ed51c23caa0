//! Studying floors: what the lab and the command line share.

mod assessment;
pub mod compare;
mod condition;
pub mod export;
mod film;
pub mod measure;
mod origin;
pub mod overlay;
mod picture;
mod rescue;
mod runs;
pub mod saving;
mod script;
pub mod sketch;
mod specimen;
mod spread;
pub mod survey;
mod variety;
mod watch;

pub use assessment::Assessment;
pub use condition::Condition;
pub use origin::{LayoutFile, Origin, parse_size};
pub use picture::Inks;
pub use rescue::rescue;
pub use script::Reaper as Warden;
pub use script::Script;
pub use specimen::Specimen;
pub use spread::{Difference, Spread};
pub use variety::Variety;
pub use watch::Watch;

pub use crate::game::Preview;
