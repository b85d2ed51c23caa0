//! The colours that asset files give to floors, monsters and traps. The interface's theme may
//! adjust them.

use serde::Deserialize;

use crate::content::Id;

/// The id of a palette, such as `"moss"`.
pub type PaletteId = Id<Palette>;

/// A colour as its red, green and blue parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Rgb(pub u8, pub u8, pub u8);

impl Rgb {
    /// This colour moved `percent` of the way to `other`.
    pub const fn mixed(self, other: Self, percent: u16) -> Self {
        const fn mix(from: u8, to: u8, percent: u16) -> u8 {
            ((from as u16 * (100 - percent) + to as u16 * percent) / 100) as u8
        }
        Self(
            mix(self.0, other.0, percent),
            mix(self.1, other.1, percent),
            mix(self.2, other.2, percent),
        )
    }
}

/// The colours of the walls and ground in one part of a dungeon, when fully lit.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Palette {
    pub wall: Rgb,
    pub floor: Rgb,
    /// The background colour of floor tiles.
    pub glow: Rgb,
}

/// A named colour for the glyph of a monster or trap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Hue {
    White,
    Grey,
    Brown,
    Red,
    Orange,
    Yellow,
    Green,
    Cyan,
    Blue,
    Violet,
    Pink,
}
