//! How the game is put into words, characters and colours. The terminal screen, text reports and
//! pictures all share it.

mod commands;
mod death_advice;
mod effects;
mod events;
mod feats;
mod glyphs;
mod grammar;
mod hints;
mod item_descriptions;
mod log;
mod names;
mod refusals;
mod report;
mod run_stats;
mod stops;
mod theme;
mod tile_descriptions;
mod warnings;

pub use commands::compass;
pub use feats::Feat;
pub use glyphs::{
    CARPET, arrow, ascii, class_glyph, glyph_at, highlight_glyph, living_glyphs, state_glyph,
    tile_glyphs,
};
pub use grammar::{capitalised, counted, sentence, span};
pub use hints::Lesson;
pub use log::{Log, Message, Tone};
pub use names::{Words, class_name, flaw_name, hunger_name, status_name, use_verb};
pub use refusals::{refusal, refusal_to};
pub use report::report;
pub use run_stats::RunStats;
pub use theme::{GREY_STONE, Ink, Theme};

pub use warnings::{Query, query, warning};
