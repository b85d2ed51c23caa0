//! Studying floors: what the lab and the command line share.

pub mod export;
pub mod measure;
mod origin;
mod picture;
pub mod saving;
mod specimen;
pub mod survey;

pub use origin::Origin;
pub use specimen::Specimen;

pub use crate::game::Preview;
