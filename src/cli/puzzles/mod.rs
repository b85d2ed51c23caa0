//! The commands `puzzles` and `solve`.

mod list;
mod solve;

pub(super) use list::list;
pub(super) use solve::solve;
