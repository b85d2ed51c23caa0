//! What the lab and the command line share.

pub mod export;
pub mod measure;
mod picture;
pub mod sim;
mod specimen;
pub mod survey;

pub use specimen::{Origin, Specimen};
