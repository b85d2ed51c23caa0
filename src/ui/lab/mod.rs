//! The floor lab: see, tune, test and walk any layout.

mod compare;
mod editor;
mod floor_inspector;
mod gallery;
mod generator_playback;
mod keys;
mod living_floor_preview;
mod main_screen;
mod map_player;
mod saving;
mod screen_layout;
mod source_chooser;
mod survey;

pub use main_screen::LabScreen;
