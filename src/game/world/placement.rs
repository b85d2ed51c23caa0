//! Where on a level things and creatures may be put.

use super::{Level, Room};
use crate::floor::Terrain;
use crate::grid::{Dir, Distances, Pos, Rect, route};

impl Level {
    /// How far a thing may roll, or a creature be moved, to find a place.
    pub const NEARBY: i32 = 6;

    /// The tile nearest to `pos` on foot for which `suits` is true, at most `reach` away. If `pos`
    /// is not walkable, the search starts from the closest ground.
    pub fn nearest_spot(&self, pos: Pos, reach: i32, suits: impl Fn(Pos) -> bool) -> Option<Pos> {
        let mut rings = (0..=Self::NEARBY).flat_map(|ring| Rect::at(pos).grown(ring).positions());
        let start = rings.find(|&near| self.tiles.is_walkable(near))?;
        if suits(start) {
            return Some(start);
        }
        route(&self.tiles, start, |near| near.distance(start) <= reach, suits)?.first().copied()
    }

    /// A test of whether a tile is connected on foot to the tile `of`. A floor of only walls and
    /// ground is assumed to be connected throughout.
    pub fn mainland(&self, of: Pos) -> impl Fn(Pos) -> bool + use<> {
        let is_in_one_piece = self.tiles.is_plain() && self.living.cuts.is_empty();
        let reach = if is_in_one_piece { None } else { Some(Distances::from(&self.tiles, of)) };
        move |pos| reach.as_ref().is_none_or(|reach| reach.to(pos).is_some())
    }

    /// Whether a tile is in a room or an open cavern, as opposed to a passage.
    pub fn is_open_ground(&self, pos: Pos) -> bool {
        matches!(self.tiles[pos], Terrain::Room | Terrain::Grass) || self.is_in_the_open(pos)
    }

    fn is_in_the_open(&self, pos: Pos) -> bool {
        pos.around().iter().all(|&near| self.tiles.is_walkable(near))
    }

    /// Whether the walkable tiles round a tile are all connected, so that nobody has to cross it.
    fn can_be_skirted(&self, pos: Pos) -> bool {
        let is_ground = |dir: Dir| self.tiles.is_walkable(pos + dir);
        Dir::ALL.into_iter().filter(|&dir| is_ground(dir) && !is_ground(dir.turned(1))).count() <= 1
    }

    /// Whether a tile can hold things, and has no item or trap on it.
    pub fn is_bare(&self, pos: Pos) -> bool {
        self.tiles.at(pos).properties().holds_things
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
                    .all(|&side| room.bounds.contains(side) || !self.tiles.is_walkable(side))
        };
        let is_alone = self.traps.iter().all(|trap| trap.pos.distance(pos) > 1);
        self.is_bare(pos)
            && !self.is_in_shop(pos)
            && is_alone
            && (self.tiles.is_dead_end(pos)
                || self.rooms.iter().any(in_room) && self.can_be_skirted(pos)
                || self.is_in_the_open(pos))
    }
}
