//! What a command would do, found by trying it under the real rules in the world as the hero knows it.
//!
//! Aiming, questions, cards, the automatic keys and the bots all read their odds here. Nothing in
//! this module knows what any effect does: it only reads the record of a [`Rehearsal`]. And since
//! it starts from a [`View`](crate::protocol::View), it cannot give a secret away.
//!
//! [`Rehearsal`]: crate::game::Rehearsal

mod next_turn;
mod outcomes;
mod own_effect;
mod what_if;

pub use next_turn::{Danger, danger, danger_of_a_hidden_trap};
pub use own_effect::{OwnEffect, Warning, own_effect};
pub use what_if::{Aftermath, Impact, aftermath, aftermath_of_using, impact};
