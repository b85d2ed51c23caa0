//! The kinds of terrain, and the one table of what each is like.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use strum::{EnumCount, VariantArray};

use crate::grid::{Grid, Ground, MAX_SIDE, Pos};

/// What can be walked on comes last, so that asking is one comparison, which vectorises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray)]
pub enum Terrain {
    Void,
    Wall,
    Room,
    Corridor,
    Door,
    Up,
    Down,
}

pub type Tiles = Grid<Terrain>;

#[derive(Clone, Copy)]
pub struct Properties {
    pub name: &'static str,
    /// In the text format, and in the digits format.
    pub symbol: u8,
    pub digit: u8,
    pub walkable: bool,
    /// It has corners, and can be dug.
    pub solid: bool,
    pub opaque: bool,
    pub stops_missiles: bool,
    /// Items, traps and raised walls can lie on it.
    pub holds_things: bool,
}

const fn rock(name: &'static str, symbol: u8, digit: u8) -> Properties {
    Properties {
        name,
        symbol,
        digit,
        walkable: false,
        solid: true,
        opaque: true,
        stops_missiles: true,
        holds_things: false,
    }
}

const fn ground(name: &'static str, symbol: u8, digit: u8) -> Properties {
    Properties {
        name,
        symbol,
        digit,
        walkable: true,
        solid: false,
        opaque: false,
        stops_missiles: false,
        holds_things: true,
    }
}

const fn row(terrain: Terrain) -> Properties {
    match terrain {
        Terrain::Void => rock("void", b' ', b'0'),
        Terrain::Wall => rock("wall", b'#', b'3'),
        Terrain::Room => ground("floor", b'.', b'1'),
        Terrain::Corridor => ground("corridor", b'.', b'2'),
        Terrain::Door => ground("doorway", b'+', b'4'),
        Terrain::Up => Properties { holds_things: false, ..ground("stairs up", b'<', b'5') },
        Terrain::Down => Properties { holds_things: false, ..ground("stairs down", b'>', b'6') },
    }
}

static TABLE: [Properties; Terrain::COUNT] = {
    let mut table = [row(Terrain::Void); Terrain::COUNT];
    let mut index = 0;
    while index < Terrain::COUNT {
        table[index] = row(Terrain::VARIANTS[index]);
        assert!(table[index].walkable == Terrain::VARIANTS[index].is_walkable());
        index += 1;
    }
    table
};

impl Terrain {
    #[inline]
    pub fn properties(self) -> &'static Properties {
        &TABLE[self as usize]
    }

    #[inline]
    pub const fn is_walkable(self) -> bool {
        self as u8 >= Self::Room as u8
    }

    pub const fn is_stairs(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    pub fn digit(self) -> u8 {
        self.properties().digit
    }

    pub fn from_digit(digit: char) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|terrain| char::from(terrain.digit()) == digit)
    }

    pub fn symbol(self) -> u8 {
        self.properties().symbol
    }

    /// Text does not tell a room's floor from a corridor, so `.` is the latter.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::VARIANTS.iter().copied().rfind(|terrain| char::from(terrain.symbol()) == symbol)
    }
}

impl Ground for Terrain {
    const BEYOND: Self = Self::Void;

    #[inline]
    fn is_walkable(self) -> bool {
        self.is_walkable()
    }

    #[inline]
    fn is_solid(self) -> bool {
        self.properties().solid
    }

    #[inline]
    fn is_opaque(self) -> bool {
        self.properties().opaque
    }

    #[inline]
    fn stops_missiles(self) -> bool {
        self.properties().stops_missiles
    }
}

impl Tiles {
    /// Gives each row with those above and below it, all with a tile of void at each end.
    ///
    /// Work on whole rows, with no edge to check for, becomes vector instructions.
    pub fn each_band(&self, mut visit: impl FnMut(i32, [&[Terrain]; 3])) {
        let width = self.width();
        let mut band = [(); 3].map(|()| vec![Terrain::Void; width + 2]);
        band[2][1..=width].copy_from_slice(self.row(0));
        for y in 0..self.height() {
            band.rotate_left(1);
            match &mut band[2][1..=width] {
                below if y + 1 < self.height() => below.copy_from_slice(self.row(y + 1)),
                below => below.fill(Terrain::Void),
            }
            visit(y as i32, [&band[0][..width + 2], &band[1][..width + 2], &band[2][..width + 2]]);
        }
    }

    pub fn find(&self, tile: Terrain) -> Option<Pos> {
        let index = self.cells().iter().position(|&here| here == tile)?;
        Some(Pos::new((index % self.width()) as i32, (index / self.width()) as i32))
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
                *near = a.is_walkable() | b.is_walkable() | c.is_walkable();
            }
            let triples = near.iter().zip(&near[1..]).zip(&near[2..]);
            for (tile, ((a, b), c)) in self.row_mut(y).iter_mut().zip(triples) {
                *tile = if (*tile == Terrain::Void) & (a | b | c) { Terrain::Wall } else { *tile };
            }
        }
    }
}

/// Files hold tiles as rows of digits, which a person can still read as a map.
impl Serialize for Tiles {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let digits =
            |row: &[Terrain]| row.iter().map(|tile| char::from(tile.digit())).collect::<String>();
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
        let tiles = |row: &String| row.chars().map(Terrain::from_digit).collect::<Option<Vec<_>>>();
        let rows: Option<Vec<_>> =
            rows.iter().map(|row| tiles(row).filter(|row| row.len() == width)).collect();
        let rows =
            rows.ok_or_else(|| de::Error::custom("rows must be equally long, of digits 0 to 6"))?;
        Ok(Self::from_rows(&rows, Terrain::Void))
    }
}

impl Serialize for Terrain {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_char(self.digit().into())
    }
}

impl<'de> Deserialize<'de> for Terrain {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_digit(char::deserialize(deserializer)?)
            .ok_or_else(|| de::Error::custom("no such tile"))
    }
}
