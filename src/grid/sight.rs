//! What can be seen from one spot.

use super::{Pos, Rect, Tiles};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sight {
    eye: Pos,
    /// A lit room with its walls, all of which shows.
    room: Option<Rect>,
    /// A bit for each tile of the square that the lantern could reach.
    lantern: u128,
}

impl Sight {
    pub const MAX_REACH: u8 = 5;
    const REACH: i32 = Self::MAX_REACH as i32;

    /// Only the tiles that can be touched.
    pub fn by_touch(eye: Pos) -> Self {
        let mut sight = Self { eye, room: None, lantern: 0 };
        sight.lantern = Rect::at(eye).grown(1).positions().map(|pos| sight.bit(pos)).sum();
        sight
    }

    /// The lit room, if any, and symmetric line of sight as far as the lantern reaches.
    pub fn new(tiles: &Tiles, eye: Pos, reach: u8, lit_room: Option<Rect>) -> Self {
        let mut sight = Self { room: lit_room.map(|room| room.grown(1)), ..Self::by_touch(eye) };
        // From the middle of a lit room, the lantern reaches nothing more.
        if sight.room.is_some_and(|room| room.grown(-i32::from(reach)).contains(eye)) {
            return sight;
        }
        let pos = |at: adam_fov_rs::IVec2| Pos::new(at.x, at.y);
        adam_fov_rs::compute_fov(
            [eye.x, eye.y],
            reach.into(),
            [tiles.width() as u32, tiles.height() as u32],
            |at| !tiles.is_open(pos(at)),
            |at| sight.lantern |= sight.bit(pos(at)),
        );
        sight
    }

    #[inline]
    fn bit(&self, pos: Pos) -> u128 {
        if self.eye.distance(pos) > Self::REACH {
            return 0;
        }
        1 << ((pos.y - self.eye.y + Self::REACH) * (2 * Self::REACH + 1) + pos.x - self.eye.x
            + Self::REACH)
    }

    #[inline]
    pub fn sees(&self, pos: Pos) -> bool {
        self.in_lit_room(pos) || self.lantern & self.bit(pos) != 0
    }

    #[inline]
    pub fn in_lit_room(&self, pos: Pos) -> bool {
        self.room.is_some_and(|room| room.contains(pos))
    }

    pub fn lit_room(&self) -> Option<Rect> {
        self.room
    }

    /// Every tile in sight, once each. Some may lie beyond the floor's edge.
    pub fn tiles(self) -> impl Iterator<Item = Pos> {
        let (corner, side) = (self.eye.shifted(-Self::REACH, -Self::REACH), 2 * Self::REACH + 1);
        let mut left = self.lantern;
        let lantern = std::iter::from_fn(move || {
            let bit = (left != 0).then(|| left.trailing_zeros() as i32)?;
            left &= left - 1;
            Some(corner.shifted(bit % side, bit / side))
        });
        self.room
            .into_iter()
            .flat_map(Rect::positions)
            .chain(lantern.filter(move |&pos| !self.in_lit_room(pos)))
    }
}
