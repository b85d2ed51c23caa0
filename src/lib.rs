//! Undermaze, a terminal roguelike of rooms and driller mazes.
//!
//! Each module imports only from those listed before it; `docs/architecture.md` has the tour.

pub mod support;

pub mod grid;

pub mod floor;

pub mod formats;

pub mod content;

pub mod mechanics;

pub mod protocol;

pub mod game;

pub mod forecast;

pub mod travel;

pub mod present;

pub mod session;

pub mod bot;

pub mod store;

pub mod sim;

pub mod teach;

pub mod lines;

pub mod lab;

pub mod ui;

pub mod cli;
