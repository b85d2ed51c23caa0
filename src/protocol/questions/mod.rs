//! What a player can work out from a [`View`](super::View): what is where, what can be done, and
//! what an item could be. Nothing here reads a secret or changes a game.

mod aiming;
mod choices;
mod clues;
mod melding;
mod pack;
mod surroundings;

pub use melding::{MOST_CHARGES, MOST_PLUS, melded};
