//! The arithmetic of creatures: their traits and speed, where they can go, and what their blows do.
//!
//! These are pure functions of figures that the player can see, so the rules and the screen share
//! them.

mod body;
mod gait;
mod odds;
mod reach;

pub use body::{BOSS_SHARE, Body, has_room};
pub use gait::{Gait, share_of};
pub use odds::Fighter;
pub use reach::struck;
