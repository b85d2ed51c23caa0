//! The arithmetic of creatures: their traits and speed, where they can go, and what their blows do.
//!
//! These are pure functions of figures that the player can see, so the rules and the screen share
//! them.

mod body;
mod damage;
mod gait;
mod melee_reach;
mod pack_space;

pub use body::{BOSS_SHARE, Body};
pub use damage::Fighter;
pub use gait::{Mobility, share_of};
pub use melee_reach::struck;
pub use pack_space::has_room;
