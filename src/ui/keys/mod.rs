//! Key presses, the actions that they stand for in a run, and the bindings between the two.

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
