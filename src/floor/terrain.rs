//! The kinds of terrain, and the one table of what each is like.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use strum::{EnumCount, IntoStaticStr, VariantArray};

use crate::grid::Ground;

/// What one tile of a floor is made of.
///
/// The order matters: the plain kinds are consecutive, and so are the walkable ones, so either test
/// is one comparison.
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

/// The fixed facts about one kind of terrain: its name, how it is written, and what it blocks.
#[derive(Clone, Copy)]
pub struct Properties {
    pub name: &'static str,
    /// The terrain's character in text maps.
    pub symbol: u8,
    /// The terrain's character in saves. For the plain kinds this is also their digit in the digits
    /// format.
    pub code: u8,
    pub walkable: bool,
    /// Whether it fills its tile, so that nobody can cut its corner or be pushed into it.
    pub solid: bool,
    pub burns: bool,
    pub opaque: bool,
    pub stops_missiles: bool,
    /// Whether items, traps and conjured walls can be on it.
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

    /// Whether this is one of the seven basic kinds, which are all that the digits format can hold.
    #[inline]
    pub const fn is_plain(self) -> bool {
        (self as u8).wrapping_sub(Self::Void as u8) <= Self::Down as u8 - Self::Void as u8
    }

    /// Whether this is wall or void, which are the only kinds that can be dug.
    #[inline]
    pub const fn is_rock(self) -> bool {
        matches!(self, Self::Void | Self::Wall)
    }

    /// Whether this is water, chasm or lava, which a creature can fall into.
    #[inline]
    pub const fn is_gulf(self) -> bool {
        matches!(self, Self::Water | Self::Chasm | Self::Lava)
    }

    /// The terrain's name in snake case, as files and search conditions spell it.
    pub fn key(self) -> &'static str {
        self.into()
    }

    pub fn code(self) -> u8 {
        self.properties().code
    }

    pub(super) fn from_code(code: char) -> Option<Self> {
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

    /// The terrain that a character of a text map stands for. Text has one character for all bare
    /// ground, so `.` gives a corridor.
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
