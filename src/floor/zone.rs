//! The parts of a floor that mean something as a whole, and finding them in a drawing.

use super::{Terrain, Tiles};
use crate::grid::{Dir, Pos, Rect, Region, regions};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    /// The rectangle round its floor, whatever its shape.
    Room(Rect),
}

/// Stairs hide what they stand on, so they count as room wherever they touch one.
#[inline]
pub(super) fn is_in_room(tiles: &Tiles, pos: Pos) -> bool {
    let tile = tiles.at(pos);
    tile == Terrain::Room
        || tile.is_stairs() && pos.sides().iter().any(|&side| tiles.at(side) == Terrain::Room)
}

pub(super) fn room_regions(tiles: &Tiles) -> Vec<Region> {
    regions(tiles, |pos| is_in_room(tiles, pos))
}

/// Whether a region fills its rectangle, but for pillars that stand clear of the walls.
pub(crate) fn has_room_shape(tiles: &Tiles, region: &Region) -> bool {
    let bounds = region.bounds;
    let has_pillars_only = || {
        let inner = bounds.grown(-1);
        let pillars = inner.positions().filter(|&pos| !tiles.is_walkable(pos)).count();
        // A ring of corridor is no room.
        let is_wide = |pos: Pos| {
            [pos, pos + Dir::E, pos + Dir::S, pos + Dir::SE].iter().all(|&it| tiles.is_walkable(it))
        };
        region.size + pillars == bounds.area() && inner.positions().any(is_wide)
    };
    region.is_rectangle() || 3 * region.size >= 2 * bounds.area() && has_pillars_only()
}

/// Whether a part of a floor that is not a rectangle still makes up so many percent of one, with its pools.
pub(crate) fn fills(tiles: &Tiles, region: &Region, percent: usize) -> bool {
    let bounds = region.bounds;
    if 5 * region.size < bounds.area() || bounds.width().min(bounds.height()) < 3 {
        return false;
    }
    let count =
        |is_it: fn(Terrain) -> bool| bounds.positions().filter(|&pos| is_it(tiles[pos])).count();
    let is_wide = |pos: Pos| Rect::new(pos, 2, 2).positions().all(|it| !tiles.at(it).is_rock());
    100 * (region.size + count(|it| it.is_gulf() || it == Terrain::Bars)) >= percent * bounds.area()
        && count(|it| it == Terrain::Door) == 0
        && bounds.grown(-1).positions().any(is_wide)
}

pub(super) fn find(tiles: &Tiles) -> Vec<Zone> {
    let is_room = |room: &Region| {
        let has_floor = || room.bounds.positions().any(|pos| tiles[pos] == Terrain::Room);
        (has_room_shape(tiles, room) || fills(tiles, room, 45)) && has_floor()
    };
    let parts = regions(tiles, |pos| is_in_room(tiles, pos) || !tiles[pos].is_plain());
    parts.into_iter().filter(is_room).map(|room| Zone::Room(room.bounds)).collect()
}
