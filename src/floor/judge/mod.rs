//! Judging and measuring a floor from its tiles alone.

mod flaws;
mod metrics;
mod neighbourhood;

pub use flaws::{Flaw, FlawKind, Standard, flaws};
pub use metrics::{Census, Texture, choke_points, longest_route};
