//! Rules for what is underfoot: traps, fire, water, chasms, lava and digging.

pub mod fire;
pub mod gulfs;
pub mod terrain;
pub mod traps;
pub mod way_on;
