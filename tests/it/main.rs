//! The integration tests, as one binary to keep `cargo test` quick.

mod architecture;
mod cli;
mod config;
mod content;
mod docs;
mod editor;
mod floors;
mod foreign;
mod format_1;
mod format_2;
mod golden;
mod import;
mod input;
mod interface;
mod lab;
mod layout_file;
mod looks;
mod mods;
mod mutations;
mod puzzles;
mod ranking;
mod replays;
mod review;
mod safety;
mod saves;
mod screens;
mod scripts;
mod shopping;
mod studies;
mod support;
#[cfg(unix)]
mod terminal;
mod terrain;
mod user_files;
mod verdicts;
