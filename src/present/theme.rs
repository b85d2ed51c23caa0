//! Colour themes: the actual colours for text, terrain and the hues that content names.

use serde::{Deserialize, Serialize};

use super::Tone;
use crate::content::{Hue, Palette, Rgb};
use crate::floor::Terrain;

/// A set of colours that the player can choose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    #[default]
    Lantern,
    HighContrast,
    /// Never relies on telling red from green.
    ColourBlind,
}

/// The role of a piece of text, such as a warning, for which a theme gives the colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Text,
    Dim,
    /// For lines and borders. It is too dim for text.
    Faint,
    Accent,
    Good,
    Bad,
    Warning,
    Info,
}

const WHITE: Rgb = Rgb(255, 255, 255);

impl From<Tone> for Ink {
    fn from(tone: Tone) -> Self {
        match tone {
            Tone::Plain => Self::Text,
            Tone::Good => Self::Good,
            Tone::Bad => Self::Bad,
            Tone::Warning => Self::Warning,
            Tone::Story => Self::Accent,
            Tone::Hint => Self::Info,
        }
    }
}

/// The palette for terminals with sixteen colours, on which tinted walls would be garish.
pub const GREY_STONE: Palette =
    Palette { wall: Rgb(112, 112, 112), floor: Rgb(200, 200, 200), glow: Rgb(0, 0, 0) };

impl Theme {
    /// The background colour of the screen.
    pub fn paper(self) -> Rgb {
        if self == Self::HighContrast { Rgb(0, 0, 0) } else { Rgb(14, 13, 17) }
    }

    /// The background of a tile where an announced attack will land.
    pub fn danger(self) -> Rgb {
        if self == Self::ColourBlind { Rgb(72, 34, 0) } else { Rgb(84, 16, 20) }
    }

    /// The background of a shop's floor.
    pub fn carpet(self) -> Rgb {
        Rgb(10, 44, 44)
    }

    fn finish(self, colour: Rgb) -> Rgb {
        if self == Self::HighContrast { colour.mixed(WHITE, 35) } else { colour }
    }

    pub fn ink(self, ink: Ink) -> Rgb {
        match ink {
            Ink::Text => self.hue(Hue::White),
            Ink::Dim => self.finish(Rgb(152, 148, 146)),
            Ink::Faint => self.finish(Rgb(102, 98, 104)),
            Ink::Accent => self.hue(Hue::Yellow),
            Ink::Good => self.hue(Hue::Green),
            Ink::Bad => self.hue(Hue::Red),
            Ink::Warning => self.hue(Hue::Orange),
            Ink::Info => self.hue(Hue::Cyan),
        }
    }

    pub fn hue(self, hue: Hue) -> Rgb {
        self.finish(match (hue, self) {
            (Hue::Red, Self::ColourBlind) => Rgb(255, 132, 48),
            (Hue::Orange, Self::ColourBlind) => Rgb(244, 196, 48),
            (Hue::Yellow, Self::ColourBlind) => Rgb(248, 240, 140),
            (Hue::Green, Self::ColourBlind) => Rgb(104, 184, 255),
            (Hue::White, _) => Rgb(232, 228, 220),
            (Hue::Grey, _) => Rgb(178, 178, 184),
            (Hue::Brown, _) => Rgb(208, 164, 116),
            (Hue::Red, _) => Rgb(255, 122, 112),
            (Hue::Orange, _) => Rgb(250, 168, 84),
            (Hue::Yellow, _) => Rgb(244, 208, 104),
            (Hue::Green, _) => Rgb(140, 214, 124),
            (Hue::Cyan, _) => Rgb(120, 208, 224),
            (Hue::Blue, _) => Rgb(136, 168, 255),
            (Hue::Violet, _) => Rgb(196, 152, 255),
            (Hue::Pink, _) => Rgb(252, 152, 200),
        })
    }

    /// A tile as one flat colour, for pictures and small maps. As in play, walls are light and floor is dark.
    pub fn swatch(self, tile: Terrain, palette: &Palette) -> Rgb {
        match tile {
            Terrain::Room => palette.floor.mixed(self.paper(), 76),
            Terrain::Corridor => palette.floor.mixed(self.paper(), 82),
            Terrain::Water => Rgb(52, 104, 190),
            Terrain::Chasm => Rgb(50, 44, 84),
            Terrain::Grass | Terrain::Lava => self.tile(tile, palette, 20).0,
            _ => self.tile(tile, palette, 0).0,
        }
    }

    /// The foreground and background colours of a tile, dimmed by `shade` percent.
    pub fn tile(self, tile: Terrain, palette: &Palette, shade: u16) -> (Rgb, Rgb) {
        let plain = self == Self::HighContrast;
        let dimmed = |colour: Rgb| {
            self.finish(colour).mixed(self.paper(), if plain { shade / 2 } else { shade })
        };
        let ground = match tile {
            _ if plain => self.paper(),
            Terrain::Water => Rgb(16, 40, 82).mixed(self.paper(), shade),
            Terrain::Lava => Rgb(90, 22, 4).mixed(self.paper(), if shade > 30 { 50 } else { 0 }),
            Terrain::Chasm => Rgb(30, 16, 54).mixed(self.paper(), shade / 2),
            Terrain::Grass => Rgb(20, 46, 22).mixed(self.paper(), shade),
            Terrain::Bridge => Rgb(52, 34, 18).mixed(self.paper(), shade),
            _ if !tile.is_walkable() => self.paper(),
            _ => palette.glow.mixed(self.paper(), 100.min(2 * shade)),
        };
        let glyph = match tile {
            Terrain::Void => self.paper(),
            Terrain::Wall => dimmed(palette.wall),
            Terrain::Room | Terrain::Corridor => dimmed(palette.floor),
            Terrain::Door => dimmed(self.hue(Hue::Orange)),
            Terrain::Water => dimmed(Rgb(92, 156, 214)),
            Terrain::Chasm => self.finish(Rgb(106, 96, 115)),
            // Lava glows, so it is never dimmed.
            Terrain::Lava => self.finish(Rgb(255, 116, 36)),
            Terrain::Grass => dimmed(Rgb(112, 200, 88)),
            Terrain::TroddenGrass => dimmed(Rgb(116, 168, 96)),
            Terrain::Ash => dimmed(Rgb(150, 146, 146)),
            Terrain::Bridge => dimmed(self.hue(Hue::Brown)),
            Terrain::Bars => dimmed(self.hue(Hue::Grey)),
            Terrain::LockedDoor => self.hue(Hue::Yellow),
            // Stairs matter as much in memory as in sight.
            Terrain::Up => self.hue(Hue::Cyan),
            Terrain::Down => self.hue(Hue::Yellow),
        };
        (glyph, ground)
    }
}
