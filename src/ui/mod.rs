//! The terminal interface. It knows a run only through `Run`, `View` and `Event`.

mod animation;
mod app;
mod background_job;
mod canvas;
mod config;
mod keys;
mod lab;
mod screen;
mod screens;
mod terminal;
mod widgets;

pub use app::{App, Opening, TerminalInput};
pub use config::{Animation, Config, Glyphs, Settings};
pub use keys::Key;
pub use screen::Gesture;
pub use terminal::{Colours, Decoder, Painter, reclaim_input, require_terminal, run};
