//! The full-screen terminal interface: the game's screens, the floor lab, and the code that reads keys and
//! paints frames.
//!
//! It plays a run through its `Session` and draws the hero's `View`, so it cannot show what the hero does
//! not know.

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

pub use app::{App, FirstScreen, TerminalInput};
pub use config::{Animation, Config, Glyphs, Settings};
pub use keys::Key;
pub use screen::Gesture;
pub use terminal::{Colours, Decoder, Painter, reclaim_input, require_terminal, run};
