//! Detects how many colours the terminal has, and converts RGB colours to the nearest of those.

use std::io::Write;

use ratatui::style::Color;
use serde::{Deserialize, Serialize};

/// How many colours to draw with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Colours {
    /// As many as the environment variables say that the terminal has.
    #[default]
    Auto,
    /// 24-bit colour.
    Full,
    /// The 256 colours of xterm.
    Indexed,
    /// The 16 ANSI colours.
    Basic,
    /// Only the terminal's own foreground and background, with bold and reverse.
    Mono,
}

/// Foreground or background. The value is the first of its ANSI colour codes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ColourLayer {
    Glyph = 30,
    Ground = 40,
}

impl Colours {
    /// Guesses the terminal's colours from environment variables, which `variable` looks up.
    pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Self {
        let says = |name, words: &[&str]| {
            variable(name).is_some_and(|value| words.iter().any(|word| value.contains(word)))
        };
        let is_set = |name| variable(name).is_some_and(|value| !value.is_empty());
        let claims_full = says("COLORTERM", &["truecolor", "24bit"]) || says("TERM", &["direct"]);
        if is_set("NO_COLOR") {
            Self::Mono
        } else if claims_full && is_set("STY") {
            // GNU screen passes COLORTERM on, and then garbles true colour.
            Self::Indexed
        } else if claims_full || cfg!(windows) {
            Self::Full
        } else if says("TERM", &["256", "kitty", "alacritty", "foot", "wezterm", "ghostty"]) {
            Self::Indexed
        } else if says("TERM", &["vt1", "vt2", "mono"]) {
            Self::Mono
        } else {
            Self::Basic
        }
    }

    /// The colour closest to an RGB colour among those that the terminal has.
    pub(super) fn nearest(self, colour: Color, layer: ColourLayer) -> Color {
        let Color::Rgb(red, green, blue) = colour else { return colour };
        match self {
            Self::Auto | Self::Full => colour,
            Self::Indexed => {
                Color::Indexed(anstyle_lossy::rgb_to_xterm(anstyle::RgbColor(red, green, blue)).0)
            }
            Self::Basic => Color::Indexed(basic(red, green, blue, layer)),
            Self::Mono => Color::Reset,
        }
    }

    /// Writes the escape sequence parameters that select a colour from [`Self::nearest`], and a semicolon.
    pub(super) fn select(self, colour: Color, layer: ColourLayer, out: &mut Vec<u8>) {
        let base = layer as u8;
        _ = match colour {
            Color::Rgb(red, green, blue) => write!(out, "{};2;{red};{green};{blue};", base + 8),
            Color::Indexed(index) if self == Self::Basic => {
                write!(out, "{};", base + index % 8 + 60 * (index / 8))
            }
            Color::Indexed(index) => write!(out, "{};5;{index};", base + 8),
            _ => Ok(()),
        };
    }
}

/// Picks one of the 16 ANSI colours by hue. Picking by distance would turn every soft colour grey and every
/// dim one black.
fn basic(red: u8, green: u8, blue: u8, layer: ColourLayer) -> u8 {
    const BLACK: u8 = 0;
    const BLUE: u8 = 4;
    const CYAN: u8 = 6;
    const GREY: u8 = 7;
    const BRIGHT: u8 = 8;
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    let is_strong =
        |channel: u8| u8::from(u16::from(channel - least) * 20 > u16::from(most - least) * 9);
    let hue = is_strong(red) | is_strong(green) << 1 | is_strong(blue) << 2;
    match (most, hue) {
        (..=90, _) if layer == ColourLayer::Ground => BLACK,
        (..=20, _) => BLACK,
        (..=115, _) if most - least < most / 4 => BLACK + BRIGHT,
        (..=215, _) if most - least < most / 4 => GREY,
        _ if most - least < most / 4 => GREY + BRIGHT,
        // Blue is too dark to read on black in most terminals, and so are dim red and magenta.
        (_, BLUE) => CYAN,
        (_, 1 | 5) => hue + BRIGHT,
        (..=215, _) => hue,
        _ => hue + BRIGHT,
    }
}
