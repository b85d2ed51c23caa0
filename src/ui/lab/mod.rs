//! The floor lab: see, tune, test and walk any layout.

mod bench;
mod editor;
mod files;
mod gallery;
mod grow;
mod keys;
mod living;
mod overlay;
mod survey;
mod tune;

pub use tune::Lab;
