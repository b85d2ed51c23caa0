//! The floor that the hero is on, and what the hero remembers of it.

use serde::{Deserialize, Serialize};

use super::item::Item;
use crate::content::{MonsterId, TrapId};
use crate::floor::Layout;
use crate::grid::{Pos, Rect, Sight, Tile, Tiles};
use crate::rng::Stage;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Level {
    pub stage: Stage,
    pub is_maze: bool,
    /// The turn on which the hero came.
    pub arrived: u32,
    /// Where the stairs onward, or the prize, are.
    pub exit: Pos,
    pub tiles: Tiles,
    pub rooms: Vec<Room>,
    /// A monster house that has not yet been entered.
    pub house: Option<Rect>,
    pub chalk: Option<Pos>,
    pub loot: Vec<Loot>,
    pub traps: Vec<Trap>,
    pub remains: Vec<Remains>,
    pub raised: Vec<RaisedWall>,
    pub chart: Chart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Room {
    pub bounds: Rect,
    pub lit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Loot {
    pub pos: Pos,
    pub item: Item,
    pub discarded: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Trap {
    pub pos: Pos,
    pub kind: TrapId,
    pub cover: Cover,
}

/// Decided when a trap is set, so that testing each tile never pays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Cover {
    /// Seen by whoever sees its tile.
    Plain,
    /// Noticed from beside it.
    Slight,
    Perfect,
}

/// A slain monster that will rise again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Remains {
    pub pos: Pos,
    pub kind: MonsterId,
    pub rank: u8,
    pub left: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct RaisedWall {
    pub pos: Pos,
    #[serde(with = "as_digit")]
    pub over: Tile,
    pub left: u8,
}

/// The hero's memory. It changes only where the hero perceives.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Chart {
    pub tiles: Tiles,
    pub loot: Vec<Loot>,
    pub traps: Vec<(Pos, TrapId)>,
}

impl Level {
    pub fn new(layout: Layout, stage: Stage, exit: Pos) -> Self {
        let chart =
            Chart { tiles: layout.tiles.blank(Tile::Void), loot: Vec::new(), traps: Vec::new() };
        Self {
            stage,
            is_maze: false,
            arrived: 0,
            exit,
            tiles: layout.tiles,
            rooms: layout.rooms.into_iter().map(|bounds| Room { bounds, lit: true }).collect(),
            house: None,
            chalk: None,
            loot: Vec::new(),
            traps: Vec::new(),
            remains: Vec::new(),
            raised: Vec::new(),
            chart,
        }
    }

    /// The room that a tile is in, or is a doorway of.
    pub fn room_at(&self, pos: Pos) -> Option<usize> {
        self.rooms.iter().position(|room| room.bounds.grown(1).contains(pos))
    }

    pub fn sight_from(&self, eye: Pos, lantern: u8) -> Sight {
        let room = self.room_at(eye).map(|room| self.rooms[room]).filter(|room| room.lit);
        Sight::new(&self.tiles, eye, lantern, room.map(|room| room.bounds))
    }

    pub fn loot_at(&self, pos: Pos) -> Option<usize> {
        self.loot.iter().position(|loot| loot.pos == pos)
    }

    pub fn trap_at(&self, pos: Pos) -> Option<usize> {
        self.traps.iter().position(|trap| trap.pos == pos)
    }

    /// Plain ground with nothing lying on it.
    pub fn is_bare(&self, pos: Pos) -> bool {
        let tile = self.tiles.at(pos);
        tile.is_open()
            && !tile.is_stairs()
            && self.loot_at(pos).is_none()
            && self.trap_at(pos).is_none()
    }

    /// Whether a trap or a rooted monster here would leave a way round.
    pub fn is_out_of_the_way(&self, pos: Pos) -> bool {
        let in_room = |room: &Room| {
            room.bounds.contains(pos)
                && room.bounds.width().min(room.bounds.height()) >= 3
                && pos
                    .sides()
                    .iter()
                    .all(|&side| room.bounds.contains(side) || !self.tiles.is_open(side))
        };
        let is_alone = self.traps.iter().all(|trap| trap.pos.distance(pos) > 1);
        self.is_bare(pos)
            && is_alone
            && (self.tiles.is_dead_end(pos) || self.rooms.iter().any(in_room))
    }
}

mod as_digit {
    use serde::{Deserialize, Deserializer, Serializer, de};

    use crate::grid::Tile;

    pub fn serialize<S: Serializer>(tile: &Tile, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_char(tile.digit().into())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Tile, D::Error> {
        Tile::from_digit(char::deserialize(deserializer)?)
            .ok_or_else(|| de::Error::custom("no such tile"))
    }
}
