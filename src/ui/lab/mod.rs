//! The floor lab: see, tune, test and walk any layout.

mod bench;
mod compare;
mod editor;
mod files;
mod gallery;
mod grow;
mod keys;
mod living;
mod page;
mod projector;
mod sources;
mod survey;
mod tune;

pub use tune::Lab;
