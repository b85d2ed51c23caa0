//! The screens of the game, a file each.

mod aim;

mod discoveries;
mod epilogue;
mod finder;
mod history;
mod look;
mod menu;
mod notebook;
mod overview;
mod pack;
mod page;
mod pages;
mod play;
mod prompt;
mod puzzles;
mod settings;
mod solving;
mod title;
mod turning;
mod watch;

pub use epilogue::Epilogue;
pub use finder::{Entry, Finder};
pub use menu::Menu;
pub use page::Page;
pub use pages::key_table;
pub use play::Play;
pub use prompt::Prompt;
pub use puzzles::Outcome;
pub use solving::{Solving, Want};
pub use title::Title;
pub use watch::Watch;
