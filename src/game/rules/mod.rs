//! What happens, a mechanic a file.

pub mod action;
pub mod check;
pub mod combat;
pub mod descent;
pub mod experience;
pub mod fire;
pub mod furnish;
pub mod gulfs;
pub mod hunger;
pub mod knowledge;
pub mod living;
pub mod missiles;
pub mod movement;
pub mod pack;
pub mod populate;
pub mod remains;
pub mod sight;
pub mod status;
pub mod terrain;
pub mod time;
pub mod traps;
pub mod using;
pub mod veteran;
pub mod way_on;
