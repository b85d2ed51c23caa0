//! Field of view: which tiles can be seen from one spot, by a room's light or by a lantern.

use std::iter::successors;

use super::{Grid, Ground, Pos, Rect, shadowcasting};

/// The set of tiles that can be seen from one spot.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sight {
    /// The lit room that the viewer is in, including its walls.
    room: Option<Rect>,
    /// The part of that room that is not hidden behind obstacles, or `None` if it has no obstacles.
    in_room: Option<TileSet>,
    /// The tiles that the viewer's own lantern shows, and those that glow.
    lantern: TileSet,
}

/// A set of the tiles of a rectangle, a bit for each.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct TileSet {
    bounds: Rect,
    words: Vec<u64>,
}

impl TileSet {
    fn over(bounds: Rect) -> Self {
        Self { bounds, words: vec![0; bounds.area().div_ceil(64)] }
    }

    #[inline]
    fn bit(&self, pos: Pos) -> Option<usize> {
        let (min, width) = (self.bounds.min, self.bounds.width());
        if !self.bounds.contains(pos) {
            return None;
        }
        Some(((pos.y - min.y) * width + pos.x - min.x) as usize)
    }

    #[inline]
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

    /// Adds every tile that is in line of sight from `eye`, within `reach`.
    fn light(&mut self, eye: Pos, reach: i32, is_opaque: impl Fn(Pos) -> bool) {
        self.insert(eye);
        shadowcasting::cast(eye, reach, is_opaque, |pos| self.insert(pos));
    }

    /// The members of the set, row by row from the top left.
    fn tiles(&self) -> impl Iterator<Item = Pos> {
        let (min, width) = (self.bounds.min, self.bounds.width());
        self.words.iter().zip(0..).flat_map(move |(&word, place)| {
            let rests = successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            let bits = rests.take_while(|&rest| rest != 0).map(u64::trailing_zeros);
            bits.map(move |bit| 64 * place + bit as i32)
                .map(move |bit| min.shifted(bit % width, bit / width))
        })
    }
}

impl Sight {
    /// What a blind creature perceives: its own tile and the eight around it.
    pub fn by_touch(eye: Pos) -> Self {
        Self::near(eye, 1)
    }

    /// A view of the whole floor, with nothing hidden.
    pub fn of_all(floor: Rect) -> Self {
        Self { room: Some(floor), ..Self::default() }
    }

    fn near(eye: Pos, reach: u8) -> Self {
        let mut lantern = TileSet::over(Rect::at(eye).grown(reach.into()));
        Rect::at(eye).grown(1).positions().for_each(|pos| lantern.insert(pos));
        Self { lantern, ..Self::default() }
    }

    /// What is seen from `eye`: the lit room, if there is one, and all in line of sight within the
    /// lantern's `reach`.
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
                let across = walled.width() + walled.height();
                sight.in_room.insert(TileSet::over(walled)).light(eye, across, hides);
            } else if room.contains(eye) && !has_opening(tiles, walled, sight.lantern.bounds) {
                // In an empty room, the lantern shows nothing more until it nears a door.
                return sight;
            }
        }
        sight.lantern.light(eye, reach.into(), |pos| tiles.at(pos).is_opaque());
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
        let mut in_line = TileSet::over(bounds);
        in_line.light(eye, reach.into(), |pos| tiles.at(pos).is_opaque());
        let near = std::mem::replace(&mut self.lantern, TileSet::over(bounds));
        near.tiles().for_each(|pos| self.lantern.insert(pos));
        in_line.tiles().filter(|&pos| glows(pos)).for_each(|pos| self.lantern.insert(pos));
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

    /// Every tile that the lantern or a glow shows.
    pub fn lantern_tiles(&self) -> impl Iterator<Item = Pos> {
        self.lantern.tiles()
    }

    /// Every tile in sight, once each. Some may lie beyond the floor's edge.
    pub fn tiles(&self) -> impl Iterator<Item = Pos> {
        let room = self.room.into_iter().flat_map(Rect::positions);
        room.filter(|&pos| self.in_lit_room(pos))
            .chain(self.lantern_tiles().filter(|&pos| !self.in_lit_room(pos)))
    }
}

/// Whether there is a gap in the part of a room's walls that lies within `near`.
fn has_opening(tiles: &Grid<impl Ground>, walled: Rect, near: Rect) -> bool {
    let (min, max) = (walled.clamp(near.min), walled.clamp(near.max));
    let is_gap = |x, y| near.contains(Pos::new(x, y)) && !tiles.at(Pos::new(x, y)).is_opaque();
    (min.x..=max.x).any(|x| is_gap(x, walled.min.y) || is_gap(x, walled.max.y))
        || (min.y..=max.y).any(|y| is_gap(walled.min.x, y) || is_gap(walled.max.x, y))
}
