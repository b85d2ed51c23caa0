//! A floor's terrain, with nothing living in it.

use serde::{Deserialize, Serialize};

use super::stairs;
use crate::grid::{Distances, Pos, Rect, Region, Tile, Tiles, regions};
use crate::input::{Problem, Result};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Tiles", into = "Tiles")]
pub struct Layout {
    pub tiles: Tiles,
    /// The rectangular rooms without their walls, in reading order.
    pub rooms: Vec<Rect>,
}

impl Layout {
    pub fn stairs(&self) -> Option<(Pos, Pos)> {
        self.tiles.find(Tile::Up).zip(self.tiles.find(Tile::Down))
    }

    pub fn doors(&self) -> impl Iterator<Item = Pos> {
        self.tiles.all_where(|tile| tile == Tile::Door)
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

/// Stairs hide what they stand on, so they count as room wherever they touch one.
#[inline]
pub(super) fn is_in_room(tiles: &Tiles, pos: Pos) -> bool {
    let tile = tiles.at(pos);
    tile == Tile::Room
        || tile.is_stairs() && pos.sides().iter().any(|&side| tiles.at(side) == Tile::Room)
}

pub(super) fn room_regions(tiles: &Tiles) -> Vec<Region> {
    regions(tiles, |pos| is_in_room(tiles, pos))
}

impl From<Tiles> for Layout {
    fn from(tiles: Tiles) -> Self {
        let rooms = room_regions(&tiles).into_iter().filter(Region::is_rectangle);
        Self { rooms: rooms.map(|room| room.bounds).collect(), tiles }
    }
}

impl From<Layout> for Tiles {
    fn from(layout: Layout) -> Self {
        layout.tiles
    }
}
