//! Judging and measuring a floor from its tiles, and telling which rules it is held to.

mod fast_distances;
mod flaws;
mod genre;
mod metrics;
mod neighbourhood;

pub use flaws::{Flaw, FlawKind, Judgement, Standard, flaws, judge};
pub use genre::Genre;
pub use metrics::{Census, Texture, choke_points, longest_route};
