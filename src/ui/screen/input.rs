//! x

use ratatui::layout::Position;

use crate::lab::export::Format;
use crate::lab::{Origin, Specimen};
use crate::support::rng::Seed;
use crate::ui::Key;

pub enum Input {
    Key(Key),
    Paste(String),
    /// With the row of a list that is under it, if one is.
    Pointer(Gesture, Position, Option<usize>),
    Wheel(i32),
    Tick,
    /// The answer of a screen that this one opened.
    Reply(Reply),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Hover,
    Click,
    Drag,
}

pub enum Reply {
    /// What the lab is to open, or else a file that is still to be named.
    Source(Option<Origin>),
    Export(Format),
    /// Leave to write over a file.
    Replace,
    Text(String),
    Seed(Seed),
    Floor(Box<Specimen>),
    /// The saved runs are no longer as they were listed.
    SavesChanged,
}
