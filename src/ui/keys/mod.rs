//! Keys, and the one table of actions behind bindings, help and hints.

mod action;
mod bindings;
mod key;

pub use action::{ACTIONS, Action};
pub use bindings::{Bindings, Preset};
pub use key::Key;
