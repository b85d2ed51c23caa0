//! Plumbing that every other layer uses, and that knows nothing of the game.

pub mod clock;
pub mod files;
pub mod notation;
pub mod problem;
pub mod rng;
pub mod text;
