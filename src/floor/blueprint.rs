//! A floor before anyone has set foot on it. Generators, importers and the editor make one.

use serde::{Deserialize, Serialize};

use super::passes::stairs;
use super::zone::{self, Zone};
use super::{Standard, Terrain, Tiles};
use crate::grid::{Distances, Pos, Rect};
use crate::problem::{Problem, Result};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Drawn", into = "Drawn")]
pub struct Blueprint {
    pub tiles: Tiles,
    /// In reading order.
    pub zones: Vec<Zone>,
    pub things: Vec<Thing>,
    pub style: Style,
}

/// How a floor plays: it decides hunger, who lives there, and how thorough a bot is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Style {
    Rooms,
    Maze,
}

/// Something that is put on a floor by design, before chance stocks the rest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Thing {
    pub pos: Pos,
    pub kind: ThingKind,
    pub id: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ThingKind {
    Monster,
    Item,
    Trap,
}

/// A blueprint in a save. Its zones are found again from its tiles.
#[derive(Serialize, Deserialize)]
struct Drawn {
    tiles: Tiles,
    things: Vec<Thing>,
    style: Style,
}

impl Blueprint {
    pub fn rooms(&self) -> impl Iterator<Item = Rect> + Clone {
        self.zones.iter().map(|&Zone::Room(bounds)| bounds)
    }

    pub fn stairs(&self) -> Option<(Pos, Pos)> {
        self.tiles.find(Terrain::Up).zip(self.tiles.find(Terrain::Down))
    }

    pub fn doors(&self) -> impl Iterator<Item = Pos> {
        self.tiles.all_where(|tile| tile == Terrain::Door)
    }

    /// Four-way steps between the stairs, if there is a way.
    pub fn route_length(&self) -> Option<u32> {
        let (up, down) = self.stairs()?;
        Distances::until(&self.tiles, up, down).to(down)
    }

    /// The tiles of a shortest four-way walk between the stairs, if there is one.
    pub fn route(&self) -> Option<Vec<Pos>> {
        let (up, down) = self.stairs()?;
        let distances = Distances::until(&self.tiles, up, down);
        distances.to(down).map(|_| distances.trail(&self.tiles, down))
    }

    /// The layout as the hero would meet it: walled in, and given stairs if it lacks them.
    pub fn playable(mut self) -> Result<Self> {
        self.tiles.raise_walls();
        stairs::complete(&mut self.tiles)
            .ok_or_else(|| Problem::new("this floor has too little open ground to walk on"))?;
        Ok(self)
    }
}

impl From<Tiles> for Blueprint {
    fn from(tiles: Tiles) -> Self {
        let is_maze = Standard::suiting(&tiles) == Standard::Maze;
        let style = if is_maze { Style::Maze } else { Style::Rooms };
        Drawn { tiles, things: Vec::new(), style }.into()
    }
}

impl From<Drawn> for Blueprint {
    fn from(Drawn { tiles, things, style }: Drawn) -> Self {
        Self { zones: zone::find(&tiles), tiles, things, style }
    }
}

impl From<Blueprint> for Drawn {
    fn from(Blueprint { tiles, things, style, .. }: Blueprint) -> Self {
        Self { tiles, things, style }
    }
}
