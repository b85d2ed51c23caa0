//! The screens of the floor lab, where floor layouts are viewed, tuned, measured, drawn and walked.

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
