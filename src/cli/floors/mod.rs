//! The commands that make floors: `gen` writes them out, and `lab` shows them on screen.

mod generate;
mod lab;

pub(super) use generate::generate;
pub(super) use lab::lab;
