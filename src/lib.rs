//! Undermaze, a terminal roguelike of rooms and driller mazes.
//!
//! Each module imports only from those listed before it; `docs/architecture.md` has the tour.

pub mod text;

pub mod problem;

pub mod files;

pub mod notation;

pub mod json;

pub mod clock;

pub mod rng;

pub mod grid;

pub mod floor;

pub mod content;

pub mod protocol;

pub mod game;

pub mod forecast;

pub mod travel;

pub mod present;

pub mod session;

pub mod bot;

pub mod store;

pub mod sim;

pub mod study;

pub mod ui;

pub mod cli;
