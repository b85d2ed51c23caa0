//! The kinds of terrain, and the one table of what each is like.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use strum::{EnumCount, IntoStaticStr, VariantArray};

use crate::grid::{Grid, Ground, MAX_SIDE, Pos, Rect};

/// The plain kinds come together, and so do those that can be walked on: asking either then vectorises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumCount, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Terrain {
    Bars,
    LockedDoor,
    Water,
    Chasm,
    Lava,
    Void,
    Wall,
    Room,
    Corridor,
    Door,
    Up,
    Down,
    Grass,
    TroddenGrass,
    Ash,
    Bridge,
}

pub type Tiles = Grid<Terrain>;

#[derive(Clone, Copy)]
pub struct Properties {
    pub name: &'static str,
    /// In the text format.
    pub symbol: u8,
    /// In a save. For the plain kinds it is also their digit.
    pub code: u8,
    pub walkable: bool,
    /// It has corners, and nothing can be pushed into it.
    pub solid: bool,
    pub burns: bool,
    pub opaque: bool,
    pub stops_missiles: bool,
    /// Items, traps and raised walls can lie on it.
    pub holds_things: bool,
}

const fn rock(name: &'static str, symbol: u8, code: u8) -> Properties {
    Properties { solid: true, opaque: true, stops_missiles: true, ..gulf(name, symbol, code) }
}

const fn gulf(name: &'static str, symbol: u8, code: u8) -> Properties {
    Properties {
        name,
        symbol,
        code,
        walkable: false,
        solid: false,
        burns: false,
        opaque: false,
        stops_missiles: false,
        holds_things: false,
    }
}

const fn ground(name: &'static str, symbol: u8, code: u8) -> Properties {
    Properties { walkable: true, holds_things: true, ..gulf(name, symbol, code) }
}

#[rustfmt::skip]
const fn row(terrain: Terrain) -> Properties {
    match terrain {
        Terrain::Bars => Properties { solid: true, ..gulf("bars", b'|', b'|') },
        Terrain::LockedDoor => rock("locked door", b'X', b'X'),
        Terrain::Water => gulf("water", b'~', b'~'),
        Terrain::Chasm => gulf("chasm", b':', b':'),
        Terrain::Lava => gulf("lava", b'&', b'&'),
        Terrain::Void => rock("void", b' ', b'0'),
        Terrain::Wall => rock("wall", b'#', b'3'),
        Terrain::Room => ground("floor", b'.', b'1'),
        Terrain::Corridor => ground("corridor", b'.', b'2'),
        Terrain::Door => ground("doorway", b'+', b'4'),
        Terrain::Up => Properties { holds_things: false, ..ground("stairs up", b'<', b'5') },
        Terrain::Down => Properties { holds_things: false, ..ground("stairs down", b'>', b'6') },
        Terrain::Grass => Properties { burns: true, opaque: true, ..ground("tall grass", b'"', b'g') },
        Terrain::TroddenGrass => Properties { burns: true, ..ground("trodden grass", b'.', b't') },
        Terrain::Ash => ground("ash", b'.', b'a'),
        Terrain::Bridge => Properties { burns: true, ..ground("bridge", b'=', b'=') },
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

    /// One of the seven kinds that the digits format has.
    #[inline]
    pub const fn is_plain(self) -> bool {
        (self as u8).wrapping_sub(Self::Void as u8) <= Self::Down as u8 - Self::Void as u8
    }

    /// What a floor is dug out of, and all that can be dug.
    #[inline]
    pub const fn is_rock(self) -> bool {
        matches!(self, Self::Void | Self::Wall)
    }

    /// What one can fall into.
    #[inline]
    pub const fn is_gulf(self) -> bool {
        matches!(self, Self::Water | Self::Chasm | Self::Lava)
    }

    /// As one word, for files and conditions.
    pub fn key(self) -> &'static str {
        self.into()
    }

    pub fn code(self) -> u8 {
        self.properties().code
    }

    fn from_code(code: char) -> Option<Self> {
        static KINDS: [Option<Terrain>; 128] = {
            let (mut kinds, mut index) = ([None; 128], 0);
            while index < Terrain::COUNT {
                kinds[row(Terrain::VARIANTS[index]).code as usize] = Some(Terrain::VARIANTS[index]);
                index += 1;
            }
            kinds
        };
        *KINDS.get(code as usize)?
    }

    pub fn from_digit(digit: char) -> Option<Self> {
        Self::from_code(digit).filter(|terrain| terrain.is_plain())
    }

    pub fn symbol(self) -> u8 {
        self.properties().symbol
    }

    /// Text does not tell a room's floor from a corridor, so `.` is the latter.
    #[inline]
    pub fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '.' => Some(Self::Corridor),
            '#' => Some(Self::Wall),
            _ => Self::VARIANTS
                .iter()
                .copied()
                .find(|terrain| char::from(terrain.symbol()) == symbol),
        }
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

    pub fn is_plain(&self) -> bool {
        // Without a branch for each tile, a stretch is judged all at once.
        let is_plain =
            |stretch: &[Terrain]| stretch.iter().fold(true, |all, tile| all & tile.is_plain());
        self.cells().chunks(256).all(is_plain)
    }

    pub fn has_open(&self) -> bool {
        self.cells().iter().any(|tile| tile.is_walkable())
    }

    /// With floor in place of all but rock.
    pub fn without_obstacles(&self) -> Self {
        self.map(|tile| if tile.is_rock() { tile } else { Terrain::Room })
    }

    pub fn holds_within(&self, area: Rect, wanted: Terrain) -> bool {
        let (min, max) = (self.bounds().clamp(area.min), self.bounds().clamp(area.max));
        let row = |y: i32| &self.row(y as usize)[min.x as usize..=max.x as usize];
        (min.y..=max.y).any(|y| row(y).iter().fold(false, |any, &tile| any | (tile == wanted)))
    }

    pub fn find(&self, tile: Terrain) -> Option<Pos> {
        const STRETCH: usize = 64;
        let holds = |stretch: &[Terrain]| stretch.iter().fold(false, |any, &it| any | (it == tile));
        let start = STRETCH * self.cells().chunks(STRETCH).position(holds)?;
        let index = start + self.cells()[start..].iter().position(|&here| here == tile)?;
        Some(Pos::new((index % self.width()) as i32, (index / self.width()) as i32))
    }

    /// Turns all void that touches anything but rock into wall.
    pub fn raise_walls(&mut self) {
        let last = self.height() - 1;
        // Whole rows at a time, which the compiler turns into vector instructions.
        let mut near = vec![false; self.width() + 2];
        for y in 0..=last {
            let (above, here, below) =
                (self.row(y.saturating_sub(1)), self.row(y), self.row(last.min(y + 1)));
            for (near, ((a, b), c)) in near[1..].iter_mut().zip(above.iter().zip(here).zip(below)) {
                *near = !(a.is_rock() & b.is_rock() & c.is_rock());
            }
            let triples = near.iter().zip(&near[1..]).zip(&near[2..]);
            for (tile, ((a, b), c)) in self.row_mut(y).iter_mut().zip(triples) {
                *tile = if (*tile == Terrain::Void) & (a | b | c) { Terrain::Wall } else { *tile };
            }
        }
    }
}

/// Saves hold tiles as rows of codes, which a person can still read as a map.
impl Serialize for Tiles {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let digits =
            |row: &[Terrain]| row.iter().map(|tile| char::from(tile.code())).collect::<String>();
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
        let tiles = |row: &String| row.chars().map(Terrain::from_code).collect::<Option<Vec<_>>>();
        let rows: Option<Vec<_>> =
            rows.iter().map(|row| tiles(row).filter(|row| row.len() == width)).collect();
        let rows =
            rows.ok_or_else(|| de::Error::custom("rows must be equally long, of digits 0 to 6"))?;
        Ok(Self::from_rows(&rows, Terrain::Void))
    }
}

impl Serialize for Terrain {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_char(self.code().into())
    }
}

impl<'de> Deserialize<'de> for Terrain {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_code(char::deserialize(deserializer)?)
            .ok_or_else(|| de::Error::custom("no such tile"))
    }
}
