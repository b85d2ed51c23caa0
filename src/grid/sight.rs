//! What can be seen from one spot.

use super::{Grid, Ground, Pos, Rect};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sight {
    /// A lit room with its walls.
    room: Option<Rect>,
    /// What obstacles leave to be seen of it. With none, the whole room shows.
    in_room: Option<Patch>,
    lantern: Patch,
}

/// A set of the tiles of a rectangle, a bit for each.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Patch {
    bounds: Rect,
    words: Vec<u64>,
}

impl Patch {
    fn over(bounds: Rect) -> Self {
        Self { bounds, words: vec![0; bounds.area().div_ceil(64)] }
    }

    #[inline]
    fn bit(&self, pos: Pos) -> Option<usize> {
        let (min, width) = (self.bounds.min, self.bounds.width());
        self.bounds.contains(pos).then(|| ((pos.y - min.y) * width + pos.x - min.x) as usize)
    }

    fn insert(&mut self, pos: Pos) {
        if let Some(bit) = self.bit(pos) {
            self.words[bit / 64] |= 1 << (bit % 64);
        }
    }

    #[inline]
    fn contains(&self, pos: Pos) -> bool {
        let is_set =
            |bit: usize| self.words.get(bit / 64).is_some_and(|it| it >> (bit % 64) & 1 == 1);
        self.bit(pos).is_some_and(is_set)
    }

    /// Adds all that is in line of sight.
    fn light(&mut self, floor: Rect, eye: Pos, reach: usize, is_opaque: impl Fn(Pos) -> bool) {
        let pos = |at: adam_fov_rs::IVec2| Pos::new(at.x, at.y);
        let size = [floor.width() as u32, floor.height() as u32];
        let (blocks, shows) = (|at| is_opaque(pos(at)), |at| self.insert(pos(at)));
        adam_fov_rs::compute_fov([eye.x, eye.y], reach, size, blocks, shows);
    }
}

impl Sight {
    /// Only the tiles that can be touched.
    pub fn by_touch(eye: Pos) -> Self {
        Self::near(eye, 1)
    }

    pub fn of_all(floor: Rect) -> Self {
        Self { room: Some(floor), ..Self::default() }
    }

    fn near(eye: Pos, reach: u8) -> Self {
        let mut lantern = Patch::over(Rect::at(eye).grown(reach.into()));
        Rect::at(eye).grown(1).positions().for_each(|pos| lantern.insert(pos));
        Self { lantern, ..Self::default() }
    }

    /// The lit room, if any, and symmetric line of sight as far as the lantern reaches.
    pub fn new(tiles: &Grid<impl Ground>, eye: Pos, reach: u8, lit_room: Option<Rect>) -> Self {
        let mut sight = Self::near(eye, reach);
        if let Some(room) = lit_room {
            let walled = room.grown(1);
            sight.room = Some(walled);
            let columns = room.min.x as usize..=room.max.x as usize;
            let mut rows =
                (room.min.y..=room.max.y).map(|y| &tiles.row(y as usize)[columns.clone()]);
            if rows.any(|row| row.iter().any(|tile| tile.is_opaque())) {
                // Its own walls hide nothing, or a doorway would not show the corners beside it.
                let hides =
                    |pos| !walled.contains(pos) || room.contains(pos) && tiles.at(pos).is_opaque();
                let across = (walled.width() + walled.height()) as usize;
                sight.in_room.insert(Patch::over(walled)).light(tiles.bounds(), eye, across, hides);
            } else if room.contains(eye) && !has_opening(tiles, walled, sight.lantern.bounds) {
                // In an empty room, the lantern shows nothing more until it nears a door.
                return sight;
            }
        }
        sight.lantern.light(tiles.bounds(), eye, reach.into(), |pos| tiles.at(pos).is_opaque());
        sight
    }

    /// Adds the tiles that have a light of their own, as far off as `reach`.
    pub fn add_glow(
        &mut self,
        tiles: &Grid<impl Ground>,
        eye: Pos,
        reach: u8,
        glows: impl Fn(Pos) -> bool,
    ) {
        let bounds = Rect::at(eye).grown(reach.into());
        let mut in_line = Patch::over(bounds);
        in_line.light(tiles.bounds(), eye, reach.into(), |pos| tiles.at(pos).is_opaque());
        let near = std::mem::replace(&mut self.lantern, Patch::over(bounds));
        for pos in bounds
            .positions()
            .filter(|&pos| near.contains(pos) || in_line.contains(pos) && glows(pos))
        {
            self.lantern.insert(pos);
        }
    }

    #[inline]
    pub fn sees(&self, pos: Pos) -> bool {
        self.in_lit_room(pos) || self.lantern.contains(pos)
    }

    /// Whether a tile is seen by the room's own light.
    #[inline]
    pub fn in_lit_room(&self, pos: Pos) -> bool {
        match &self.in_room {
            Some(seen) => seen.contains(pos),
            None => self.room.is_some_and(|room| room.contains(pos)),
        }
    }

    pub fn lit_room(&self) -> Option<Rect> {
        self.room
    }

    /// Rectangles that between them hold every tile in sight.
    pub fn extent(&self) -> impl Iterator<Item = Rect> {
        self.room.into_iter().chain([self.lantern.bounds])
    }

    /// Every tile in sight, once each. Some may lie beyond the floor's edge.
    pub fn tiles(&self) -> impl Iterator<Item = Pos> {
        let room = self.room.into_iter().flat_map(Rect::positions);
        let near = self.lantern.bounds.positions();
        room.filter(|&pos| self.in_lit_room(pos))
            .chain(near.filter(|&pos| self.lantern.contains(pos) && !self.in_lit_room(pos)))
    }
}

/// Whether there is a gap in the part of a room's walls that lies within `near`.
fn has_opening(tiles: &Grid<impl Ground>, walled: Rect, near: Rect) -> bool {
    let (min, max) = (walled.clamp(near.min), walled.clamp(near.max));
    let is_gap = |x, y| near.contains(Pos::new(x, y)) && !tiles.at(Pos::new(x, y)).is_opaque();
    (min.x..=max.x).any(|x| is_gap(x, walled.min.y) || is_gap(x, walled.max.y))
        || (min.y..=max.y).any(|y| is_gap(walled.min.x, y) || is_gap(walled.max.x, y))
}
