//! The steps that a generator reports as it works, so that the making of a floor can be animated.

use super::{Pass, Terrain};
use crate::grid::{Dir, Pos, Rect};

/// One action that a generator took while making a floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The rooms did not all fit, so the floor was cleared to try again.
    Restarted,
    RoomRejected(Rect),
    RoomPlaced(Rect),
    DoorOpened(Pos),
    /// The search for a corridor's path looked at this cell.
    Searched(Pos),
    /// A corridor, or a passage that joins or braids a maze, gained this tile.
    Dug(Pos),
    /// A pass changed one tile to this terrain.
    Laid(Pos, Terrain),
    Began(Pass),
    /// Walls were raised round all open ground.
    Walled,
    /// A maze starts as solid wall within these bounds.
    Filled(Rect),
    Started(DrillerReport),
    Drilled(DrillerReport),
    Split(DrillerReport),
    /// A driller that was boxed in jumped to another dug cell.
    Warped(DrillerReport),
    Stairs {
        up: Pos,
        down: Pos,
    },
}

/// The state of one maze digger just after a step: where it is, and how many steps remain until it
/// turns and splits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrillerReport {
    pub number: u32,
    pub pos: Pos,
    pub facing: Dir,
    pub turn_in: u16,
    pub split_in: u16,
}

impl Step {
    /// This step moved `east` tiles to the right, for a maze that was dug separately and then
    /// copied into a wider floor.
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
