//! The colours that content names. Themes decide how they finally look.

use serde::Deserialize;

use crate::content::Id;

pub type PaletteId = Id<Palette>;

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

/// The stone of one band of depths, in full light.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Palette {
    pub wall: Rgb,
    pub floor: Rgb,
    /// The ground behind the floor's dots.
    pub glow: Rgb,
}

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
