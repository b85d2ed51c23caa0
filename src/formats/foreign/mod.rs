//! Map formats that other programs define, a module for each.

pub(super) mod donjon;
pub(super) mod json_grid;
pub(super) mod ldtk;
pub(super) mod line_maze;
pub(super) mod movingai;
pub mod png;
pub(super) mod printed_grid;
pub mod rexpaint;
pub(super) mod sokoban;
pub mod tiled;
