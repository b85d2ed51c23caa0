//! The commands that help a player to learn: `puzzles`, `solve` and `review`.

mod list;
mod review;
mod solve;

pub(super) use list::list;
pub(super) use review::review;
pub(super) use solve::solve;
