//! What a generator tells its watcher.

use crate::grid::{Dir, Pos, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// An unlucky placement is thrown away.
    Restarted,
    RoomRejected(Rect),
    RoomPlaced(Rect),
    DoorOpened(Pos),
    /// A* looked at this cell.
    Searched(Pos),
    /// A corridor, or a passage that joins or braids a maze, gained this tile.
    Dug(Pos),
    Walled,
    /// A maze starts as solid wall within these bounds.
    Filled(Rect),
    Started(DrillerReport),
    Drilled(DrillerReport),
    Split(DrillerReport),
    Warped(DrillerReport),
    Stairs {
        up: Pos,
        down: Pos,
    },
}

/// A driller just after it did something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrillerReport {
    pub number: u32,
    pub pos: Pos,
    pub facing: Dir,
    pub turn_in: u16,
    pub split_in: u16,
}
