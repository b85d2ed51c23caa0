//! Geometry: positions, grids of tiles, the rule for stepping, distances and sight.

mod cells;
mod dir;
mod distances;
mod pos;
mod rect;
mod regions;
mod sight;
mod tile;

pub use cells::{Grid, MAX_SIDE};
pub use dir::Dir;
pub use distances::{Distances, route};
pub use pos::Pos;
pub use rect::Rect;
pub use regions::{Region, regions};
pub use sight::Sight;
pub use tile::{Tile, Tiles};
