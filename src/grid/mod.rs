//! Geometry: positions, grids, the rule for stepping, routes and sight. It knows no terrain.

mod cells;
mod copy_on_write;
mod dir;
mod distances;
mod pos;
mod rect;
mod regions;
mod shadowcasting;
mod sight;
mod stepping;

pub use cells::{Grid, MAX_SIDE};
pub use copy_on_write::Shared;
pub use dir::Dir;
pub use distances::{Distances, cheapest_route, route, route_to};
pub use pos::Pos;
pub use rect::Rect;
pub use regions::{Region, regions};
pub use sight::Sight;
pub use stepping::Ground;

/// The greatest common divisor of two numbers.
pub fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
