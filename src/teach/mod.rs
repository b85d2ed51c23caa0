//! What helps a player to learn: the review of a death, and the solver of puzzles.

mod hindsight;
pub mod review;
pub mod solver;

pub use hindsight::{Hindsight, Turning};
