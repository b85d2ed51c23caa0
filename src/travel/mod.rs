//! The moves that the game makes for the player: dashing, exploring, resting, walking to a place
//! and auto-fight. Each chooses its next command from a view alone.

mod auto_fight;
mod dash;
mod planning;
mod route;
mod safety_check;
mod stop;
#[cfg(test)]
mod tests;
mod threats;
mod trip;

pub use auto_fight::AutoFight;
use planning::is_clear;
pub use planning::is_frontier;
pub use route::Route;
pub use stop::Stop;
pub use threats::can_get_at_hero;
pub use trip::{Trip, TripKind};
