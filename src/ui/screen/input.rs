//! The events that a screen receives: keys, the mouse, timer ticks, and answers from dialogs.

use ratatui::layout::Position;

use crate::lab::export::Format;
use crate::lab::{FloorSpec, Origin};
use crate::support::rng::Seed;
use crate::ui::Key;

/// One event given to the top screen.
pub enum Input {
    Key(Key),
    Paste(String),
    /// A mouse event at a position, with the index of the list row there, if there is one.
    Pointer(Gesture, Position, Option<usize>),
    /// Notches of the mouse wheel; upwards is negative.
    Wheel(i32),
    /// The interval that the screen asked for in `Screen::pace` has passed.
    Tick,
    /// The answer of a screen that this one opened.
    Reply(DialogReply),
}

/// What the mouse did at a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Hover,
    Click,
    Drag,
}

/// The answer that a dialog gives, as it closes, to the screen that opened it.
pub enum DialogReply {
    /// The recipe, dungeon or layout chosen in the lab, or `None` to ask for a file's path.
    Source(Option<Origin>),
    Export(Format),
    /// The player agrees to overwrite a file.
    Replace,
    Text(String),
    Seed(Seed),
    /// The floor that was saved in the editor, for the lab to show.
    Floor(Box<FloorSpec>),
    /// The saved runs may have changed, so any list of them must be read again.
    SavesChanged,
}
