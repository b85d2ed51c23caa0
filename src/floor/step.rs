//! What a generator tells its watcher.

use super::{Pass, Terrain};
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
    /// Any other change of one tile.
    Laid(Pos, Terrain),
    Began(Pass),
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

impl Step {
    /// A step of a maze that was dug apart, as it lies so many tiles to the east.
    pub(super) fn of_maze_at(self, east: i32) -> Self {
        let moved = |it: DrillerReport| DrillerReport { pos: it.pos.shifted(east, 0), ..it };
        match self {
            Self::Filled(rock) => {
                Self::Filled(Rect::new(rock.min.shifted(east, 0), rock.width(), rock.height()))
            }
            Self::Started(driller) => Self::Started(moved(driller)),
            Self::Drilled(driller) => Self::Drilled(moved(driller)),
            Self::Split(driller) => Self::Split(moved(driller)),
            Self::Warped(driller) => Self::Warped(moved(driller)),
            other => other,
        }
    }
}
