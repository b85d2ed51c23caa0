//! Finding the rooms of a floor from its tiles alone.

use super::{Blueprint, Terrain, Tiles};
use crate::grid::{Dir, Pos, Rect, Region, regions};

/// An area of a floor that the game treats as a whole. So far, rooms are the only kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    /// A room, given as the bounding rectangle of its floor, whatever its shape.
    Room(Rect),
}

/// Whether a tile is part of a room. Stairs hide the ground under them, so they count if they touch
/// a room's floor.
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

/// Whether an irregular region, with any pools and bars in it, fills at least `percent` of its
/// bounding rectangle, and so can pass for a room.
fn fills(tiles: &Tiles, region: &Region, percent: usize) -> bool {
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

impl Blueprint {
    /// A floor from tiles that do not say what is a room, as in a text map. Each wide area that
    /// doors close off is taken for one.
    pub fn with_inferred_rooms(mut tiles: Tiles) -> Self {
        let has_doors = tiles.find(Terrain::Door).is_some();
        // With no door to say otherwise, an uneven hollow is a cavern, and dark.
        let (percent, mut is_free_form) = if has_doors { (45, false) } else { (70, true) };
        for part in regions(&tiles, |pos| tiles[pos] != Terrain::Door) {
            let is_rectangle =
                part.bounds.width().min(part.bounds.height()) >= 3 && has_room_shape(&tiles, &part);
            if is_rectangle || fills(&tiles, &part, percent) {
                is_free_form |= !is_rectangle;
                for pos in part.bounds.positions() {
                    if tiles[pos] == Terrain::Corridor {
                        tiles[pos] = Terrain::Room;
                    }
                }
            }
        }
        let is_wide =
            |pos| [Dir::E, Dir::S, Dir::SE].iter().all(|&dir| tiles.is_walkable(pos + dir));
        is_free_form |= tiles.all_where(|tile| tile == Terrain::Corridor).any(is_wide);
        Self { is_free_form, ..tiles.into() }
    }
}
