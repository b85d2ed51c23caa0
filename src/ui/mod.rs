//! The terminal interface. It knows a run only through `Run`, `View` and `Event`.

mod animate;
mod app;
mod canvas;
mod config;
mod hold;
mod job;
mod keys;
mod lab;
mod leaving;
mod pilot;
mod screen;
mod screens;
mod terminal;
mod widgets;

pub use app::{App, Opening, TerminalInput};
pub use config::{Animation, Config, Glyphs, Settings};
pub use keys::Key;
pub use screen::Gesture;
pub use terminal::{Colours, Decoder, Painter, reclaim_input, require_terminal, run};
