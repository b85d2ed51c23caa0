//! Where on a level things and creatures may be put.

use super::{Level, Room};
use crate::floor::Terrain;
use crate::grid::{Dir, Distances, Pos, Rect, route};

impl Level {
    /// How far a thing may roll, or a creature be moved, to find a place.
    pub const NEARBY: i32 = 6;

    /// The nearest tile to `pos` that passes the test, by walking at most `reach` from the nearest ground.
    pub fn nearest_spot(&self, pos: Pos, reach: i32, suits: impl Fn(Pos) -> bool) -> Option<Pos> {
        let mut rings = (0..=Self::NEARBY).flat_map(|ring| Rect::at(pos).grown(ring).positions());
        let start = rings.find(|&near| self.tiles.is_walkable(near))?;
        if suits(start) {
            return Some(start);
        }
        route(&self.tiles, start, |near| near.distance(start) <= reach, suits)?.first().copied()
    }

    /// The test for the ground from which one can walk to a tile. On a plain floor that is taken to be all of it.
    pub fn mainland(&self, of: Pos) -> impl Fn(Pos) -> bool + use<> {
        let is_in_one_piece = self.tiles.is_plain() && self.living.cuts.is_empty();
        let reach = if is_in_one_piece { None } else { Some(Distances::from(&self.tiles, of)) };
        move |pos| reach.as_ref().is_none_or(|reach| reach.to(pos).is_some())
    }

    /// A room's floor, or a cavern's.
    pub fn is_open_ground(&self, pos: Pos) -> bool {
        matches!(self.tiles[pos], Terrain::Room | Terrain::Grass) || self.is_in_the_open(pos)
    }

    fn is_in_the_open(&self, pos: Pos) -> bool {
        pos.around().iter().all(|&near| self.tiles.is_walkable(near))
    }

    /// Whether the ground round a tile is all in one piece, so that nobody need cross it.
    fn can_be_skirted(&self, pos: Pos) -> bool {
        let is_ground = |dir: Dir| self.tiles.is_walkable(pos + dir);
        Dir::ALL.into_iter().filter(|&dir| is_ground(dir) && !is_ground(dir.turned(1))).count() <= 1
    }

    /// Plain ground with nothing lying on it.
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
