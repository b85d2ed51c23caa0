//! Judging and measuring a floor from its tiles, and telling which rules it is held to.

mod flaws;
mod genre;
mod metrics;
mod neighbourhood;
mod sweep;

pub use flaws::{Flaw, FlawKind, Judgement, Standard, flaws, judge};
pub use genre::Genre;
pub use metrics::{Census, Texture, choke_points, longest_route};
