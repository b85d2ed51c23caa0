//! The floor editor without its screen: the drawing, the tools that change it, and undo.

mod corridor;
mod drawing;
mod emergency_save;
mod tools;
mod undo;

pub use drawing::{Brush, Mirror, Sketch};
pub use emergency_save::rescue;
pub use tools::{Easel, Hand, Tool};
