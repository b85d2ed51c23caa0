//! The integration tests, as one binary to keep `cargo test` quick.

mod architecture;
mod cli;
mod config;
mod content;
mod docs;
mod floors;
mod import;
mod interface;
mod lab;
mod looks;
mod mutations;
mod replays;
mod saves;
mod screens;
mod support;
#[cfg(unix)]
mod terminal;
