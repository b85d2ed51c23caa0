//! What helps a player to learn: the review of a death, and the solver of puzzles.

pub mod review;
mod review_text;
pub mod solver;

pub use review_text::{DeathReview, LastChance};
