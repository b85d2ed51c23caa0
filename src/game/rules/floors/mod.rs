//! Rules for going from floor to floor, and for filling each new one with monsters and items.

pub mod deep_start;
pub mod descent;
pub mod difficulty;
pub mod drawn_things;
pub mod monster_houses;
pub mod new_run;
pub mod spawning;
pub mod stocking;
