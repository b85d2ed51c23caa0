//! Judging and measuring a floor from its tiles alone.

mod flaws;
mod metrics;
mod neighbourhood;
mod sweep;

pub use flaws::{Flaw, FlawKind, Judgement, Standard, flaws, judge};
pub use metrics::{Census, Texture, choke_points, longest_route};
