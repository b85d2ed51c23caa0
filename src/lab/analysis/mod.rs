//! Measuring floor layouts: the flaws and metrics of one floor, and statistics over many.

mod assessment;
pub mod compare;
mod condition;
mod distribution;
mod duplicate_floors;
pub mod metrics;
pub mod survey;

pub use assessment::Assessment;
pub use condition::Condition;
pub use distribution::{Difference, Distribution};
pub use duplicate_floors::DuplicateCounter;
