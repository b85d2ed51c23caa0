//! The screens of the game, a file each.

mod aim;
mod blast;
mod discoveries;
mod epilogue;
mod finder;
mod history;
mod look;
mod menu;
mod overview;
mod pack;
mod page;
mod pages;
mod play;
mod prompt;
mod settings;
mod title;
mod watch;

pub use epilogue::Epilogue;
pub use finder::{Entry, Finder};
pub use menu::Menu;
pub use page::Page;
pub use pages::key_table;
pub use play::Play;
pub use prompt::Prompt;
pub use title::Title;
pub use watch::Watch;
