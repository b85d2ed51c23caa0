//! Terrain, and the one rule for stepping over it.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Dir, Grid, MAX_SIDE, Pos};

/// The numbers are those of the digits format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Void = 0,
    Room = 1,
    Corridor = 2,
    Wall = 3,
    Door = 4,
    Up = 5,
    Down = 6,
}

pub type Tiles = Grid<Tile>;

impl Tile {
    pub const ALL: [Self; 7] =
        [Self::Void, Self::Room, Self::Corridor, Self::Wall, Self::Door, Self::Up, Self::Down];

    #[inline]
    pub const fn is_open(self) -> bool {
        (self as u8 != Self::Void as u8) & (self as u8 != Self::Wall as u8)
    }

    pub const fn is_stairs(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    pub const fn digit(self) -> u8 {
        b'0' + self as u8
    }

    pub fn from_digit(digit: char) -> Option<Self> {
        Self::ALL.get(digit.to_digit(10)? as usize).copied()
    }

    /// The tile in the text format.
    pub const fn symbol(self) -> u8 {
        b" ..#+<>"[self as usize]
    }
}

impl Tiles {
    /// Beyond the edge there is only void.
    #[inline]
    pub fn at(&self, pos: Pos) -> Tile {
        self.get(pos).unwrap_or(Tile::Void)
    }

    #[inline]
    pub fn is_open(&self, pos: Pos) -> bool {
        self.at(pos).is_open()
    }

    /// Gives each row with those above and below it, all with a tile of void at each end.
    ///
    /// Work on whole rows, with no edge to check for, becomes vector instructions.
    pub fn each_band(&self, mut visit: impl FnMut(i32, [&[Tile]; 3])) {
        let width = self.width();
        let mut band = [(); 3].map(|()| vec![Tile::Void; width + 2]);
        band[2][1..=width].copy_from_slice(self.row(0));
        for y in 0..self.height() {
            band.rotate_left(1);
            match &mut band[2][1..=width] {
                below if y + 1 < self.height() => below.copy_from_slice(self.row(y + 1)),
                below => below.fill(Tile::Void),
            }
            visit(y as i32, [&band[0][..width + 2], &band[1][..width + 2], &band[2][..width + 2]]);
        }
    }

    /// Nobody steps or strikes across the corner of a wall.
    #[inline]
    pub fn clears_corners(&self, from: Pos, dir: Dir) -> bool {
        !dir.is_diagonal()
            || self.is_open(from + dir.turned(-1)) && self.is_open(from + dir.turned(1))
    }

    /// The rule for stepping, for heroes, monsters and checkers alike.
    #[inline]
    pub fn can_step(&self, from: Pos, dir: Dir) -> bool {
        self.is_open(from + dir) && self.clears_corners(from, dir)
    }

    /// The sides of a tile that lead somewhere.
    pub fn exits(&self, from: Pos) -> impl Iterator<Item = Dir> + Clone {
        Dir::SIDES.into_iter().filter(move |&dir| self.can_step(from, dir))
    }

    pub fn is_dead_end(&self, pos: Pos) -> bool {
        self.is_open(pos) && self.exits(pos).count() == 1
    }

    pub fn find(&self, tile: Tile) -> Option<Pos> {
        let index = self.cells().iter().position(|&here| here == tile)?;
        Some(Pos::new((index % self.width()) as i32, (index / self.width()) as i32))
    }

    /// Where a missile can fly: past corners, as far as the first wall.
    pub fn flight(&self, from: Pos, dir: Dir, range: u8) -> impl Iterator<Item = Pos> + Clone {
        from.ray(dir).take(range.into()).take_while(|&at| self.is_open(at))
    }

    /// Turns all void that touches an open tile into wall.
    pub fn raise_walls(&mut self) {
        let last = self.height() - 1;
        // Whole rows at a time, which the compiler turns into vector instructions.
        let mut near = vec![false; self.width() + 2];
        for y in 0..=last {
            let (above, here, below) =
                (self.row(y.saturating_sub(1)), self.row(y), self.row(last.min(y + 1)));
            for (near, ((a, b), c)) in near[1..].iter_mut().zip(above.iter().zip(here).zip(below)) {
                *near = a.is_open() | b.is_open() | c.is_open();
            }
            let triples = near.iter().zip(&near[1..]).zip(&near[2..]);
            for (tile, ((a, b), c)) in self.row_mut(y).iter_mut().zip(triples) {
                *tile = if (*tile == Tile::Void) & (a | b | c) { Tile::Wall } else { *tile };
            }
        }
    }
}

/// Files hold tiles as rows of digits, which a person can still read as a map.
impl Serialize for Tiles {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let digits =
            |row: &[Tile]| row.iter().map(|tile| char::from(tile.digit())).collect::<String>();
        serializer.collect_seq(self.rows().map(digits))
    }
}

impl<'de> Deserialize<'de> for Tiles {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rows = Vec::<String>::deserialize(deserializer)?;
        let width = rows.first().map_or(0, String::len);
        if width == 0 || width.max(rows.len()) > MAX_SIDE {
            return Err(de::Error::custom(format!("a floor has 1 to {MAX_SIDE} rows and columns")));
        }
        let tiles = |row: &String| row.chars().map(Tile::from_digit).collect::<Option<Vec<_>>>();
        let rows: Option<Vec<_>> =
            rows.iter().map(|row| tiles(row).filter(|row| row.len() == width)).collect();
        let rows =
            rows.ok_or_else(|| de::Error::custom("rows must be equally long, of digits 0 to 6"))?;
        Ok(Self::from_rows(&rows, Tile::Void))
    }
}
