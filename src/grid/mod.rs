//! Geometry: positions, grids, the rule for stepping, routes and sight. It knows no terrain.

mod cells;
mod dir;
mod distances;
mod ground;
mod pos;
mod rect;
mod regions;
mod shadows;
mod shared;
mod sight;

pub use cells::{Grid, MAX_SIDE};
pub use dir::Dir;
pub use distances::{Distances, cheapest_route, route, route_to};
pub use ground::Ground;
pub use pos::Pos;
pub use rect::Rect;
pub use regions::{Region, regions};
pub use shared::Shared;
pub use sight::Sight;

/// The longest step that lands on both.
pub fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
