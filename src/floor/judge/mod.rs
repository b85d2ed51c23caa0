//! Checking a floor for flaws, such as unreachable parts, and measuring its shape.

mod fast_distances;
mod flaws;
mod genre;
mod metrics;
mod neighbourhood;

pub use flaws::{Flaw, FlawKind, Judgement, Standard, flaws, judge};
pub use genre::Genre;
pub use metrics::{MazeTexture, TileCensus, choke_points, longest_route};
