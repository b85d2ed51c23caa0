//! The parts of a floor that mean something as a whole, and finding them in a drawing.

use super::{Terrain, Tiles};
use crate::grid::{Dir, Pos, Rect, Region, regions};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    /// Without its walls. It may have pillars in it.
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
pub(super) fn has_room_shape(tiles: &Tiles, region: &Region) -> bool {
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

pub(super) fn find(tiles: &Tiles) -> Vec<Zone> {
    let rooms = room_regions(tiles).into_iter().filter(|room| has_room_shape(tiles, room));
    rooms.map(|room| Zone::Room(room.bounds)).collect()
}
