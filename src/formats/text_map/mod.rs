//! Maps drawn as text, a line for each row of tiles: our layout files, digits, and CSV tables.

pub(super) mod alphabet;
pub(super) mod floor_breaks;
pub(super) mod header;
pub(super) mod legend;
pub(super) mod parse;
pub(super) mod rows;
pub(super) mod write;
