//! Rules for the hero and monsters alike: moving, fighting, statuses and growing stronger.

pub mod combat;
pub mod experience;
pub mod health;
pub mod hunger;
pub mod movement;
pub mod remains;
pub mod status;
