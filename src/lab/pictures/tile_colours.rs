//! The colours and glyph that each kind of terrain has in an exported image.

use crate::content::{Content, Hue, Palette, Rgb};
use crate::floor::Terrain;
use crate::present::Theme;
use crate::support::problem::{Problem, Result};

pub(super) const BLACK: Rgb = Rgb(0, 0, 0);
const WHITE: Rgb = Rgb(255, 255, 255);

/// The colour scheme of an exported image.
#[derive(Clone, Copy, Debug)]
pub enum ColourScheme {
    /// One of the game's palettes, on a dark background.
    Stone(Palette),
    /// Black walls on white.
    Print,
}

/// The background colour, glyph and glyph colour of one tile in an image.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::lab) struct TileLook {
    pub ground: Rgb,
    pub ink: Rgb,
    pub glyph: char,
}

impl ColourScheme {
    const PRINT: &str = "print";

    pub fn named(name: &str, content: &Content) -> Result<Self> {
        match content.palettes.find(name) {
            Some(id) => Ok(Self::Stone(content.palettes[id])),
            None if name.eq_ignore_ascii_case(Self::PRINT) => Ok(Self::Print),
            None => Err(Problem::unknown(
                "palette",
                name,
                content.palettes.names().chain([Self::PRINT]),
            )),
        }
    }

    /// Adapts one of the game's colours to this scheme. They are meant for a dark background, so
    /// they are darkened for print.
    pub(super) fn ink(self, colour: Rgb) -> Rgb {
        if matches!(self, Self::Print) { colour.mixed(BLACK, 42) } else { colour }
    }

    pub(in crate::lab) fn look(self, terrain: Terrain) -> TileLook {
        let theme = Theme::default();
        let flat = |terrain| match (self, terrain) {
            (Self::Stone(palette), _) => theme.swatch(terrain, &palette),
            (Self::Print, Terrain::Wall) => BLACK,
            (Self::Print, Terrain::Void | Terrain::Room | Terrain::Corridor) => WHITE,
            (Self::Print, _) => theme.swatch(terrain, &crate::present::GREY_STONE).mixed(WHITE, 45),
        };
        let (ground, glyph) = (flat(terrain), char::from(terrain.symbol()));
        // Stairs are whole tiles of colours that nothing else has, and a door is a mark on the floor.
        let mark =
            |hue| TileLook { ground: flat(Terrain::Room), ink: self.ink(theme.hue(hue)), glyph };
        match terrain {
            Terrain::Up if matches!(self, Self::Print) => {
                TileLook { ground: Rgb(0, 84, 200), ink: WHITE, glyph }
            }
            Terrain::Up => TileLook { ground: WHITE, ink: BLACK, glyph },
            Terrain::Down => TileLook { ground: Rgb(224, 24, 160), ink: WHITE, glyph },
            Terrain::Door => mark(Hue::Orange),
            Terrain::Bars => mark(Hue::Grey),
            _ if terrain.is_plain() => TileLook { ground, ink: ground, glyph },
            Terrain::Chasm => TileLook { ground, ink: ground.mixed(WHITE, 30), glyph },
            _ => TileLook { ground, ink: ground.mixed(BLACK, 40), glyph },
        }
    }
}
