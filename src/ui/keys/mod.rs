//! Keys, and the one table of actions behind bindings, help and hints.

mod action;
mod bindings;
mod key;

pub use action::{ACTIONS, KeyAction};
pub use bindings::{KeyBindings, KeyPreset};
pub use key::Key;

impl From<char> for Key {
    fn from(c: char) -> Self {
        Self::Char(c)
    }
}
