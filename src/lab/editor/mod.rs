//! The floor editor without its screen: the drawing, the tools that change it, and undo.

mod corridor;
mod drawing;
mod emergency_save;
mod tools;
mod undo;

pub use drawing::{Brush, Drawing, Mirror};
pub use emergency_save::rescue;
pub use tools::{EditorState, InputDevice, Tool};
