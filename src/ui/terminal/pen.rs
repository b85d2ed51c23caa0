//! Tracks the terminal's cursor and current colours, and writes the shortest escape sequences that change
//! them.

use std::io::Write;

use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

use super::colours::{ColourLayer, Colours};
use crate::present::ascii;
use crate::ui::Glyphs;

/// The usual length in bytes of the sequence that moves the cursor to an absolute position.
const JUMP_LENGTH: usize = 8;

/// A cell's symbol and style, in colours that the terminal has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct StyledCell<'a> {
    pub symbol: &'a str,
    /// The glyph's colour and weight. A blank has neither.
    pub ink: Option<(Color, Modifier)>,
    /// The background colour.
    pub ground: Color,
}

/// The colours, weight and cursor position that the terminal has now, so that only changes need be sent.
#[derive(Default)]
pub(super) struct Pen {
    glyph: Color,
    ground: Color,
    modifier: Modifier,
    at: Option<Position>,
    cursor_shown: Option<bool>,
}

/// Moves the cursor along one axis. `back` and `on` are the final letters of the sequences for each
/// direction.
fn slide(from: u16, to: u16, [back, on]: [char; 2], out: &mut Vec<u8>) {
    let letter = if to < from { back } else { on };
    _ = match from.abs_diff(to) {
        0 => Ok(()),
        steps @ ..=3 if letter == 'D' => out.write_all(&b"\x08\x08\x08"[..steps.into()]),
        1 => write!(out, "\x1b[{letter}"),
        steps => write!(out, "\x1b[{steps}{letter}"),
    };
}

impl Pen {
    pub fn move_to(&mut self, to: Position, out: &mut Vec<u8>) {
        let start = out.len();
        if let Some(at) = self.at.replace(to) {
            slide(at.y, to.y, ['A', 'B'], out);
            slide(at.x, to.x, ['D', 'C'], out);
            if out.len() - start < JUMP_LENGTH {
                return;
            }
        }
        out.truncate(start);
        _ = write!(out, "\x1b[{};{}H", to.y + 1, to.x + 1);
    }

    pub fn set_style(&mut self, styled: StyledCell, colours: Colours, out: &mut Vec<u8>) {
        let (glyph, modifier) =
            styled.ink.unwrap_or((self.glyph, self.modifier - Modifier::REVERSED));
        let (start, was_bold) = (out.len(), self.modifier.contains(Modifier::BOLD));
        out.extend(b"\x1b[");
        for (each, on, off) in [(Modifier::BOLD, "1;", "22;"), (Modifier::REVERSED, "7;", "27;")] {
            if self.modifier.contains(each) != modifier.contains(each) {
                out.extend(if modifier.contains(each) { on } else { off }.as_bytes());
            }
        }
        self.modifier = modifier;
        // The Linux console makes a colour bright by setting bold, which the next colour leaves set.
        if colours == Colours::Basic
            && !modifier.contains(Modifier::BOLD)
            && (glyph != self.glyph || was_bold)
        {
            out.extend(b"22;");
            self.glyph = Color::Reset;
        }
        for (held, wanted, layer) in [
            (&mut self.glyph, glyph, ColourLayer::Glyph),
            (&mut self.ground, styled.ground, ColourLayer::Ground),
        ] {
            if std::mem::replace(held, wanted) != wanted {
                colours.select(wanted, layer, out);
            }
        }
        match out.pop() {
            Some(b';') => out.push(b'm'),
            _ => out.truncate(start),
        }
    }

    pub fn print(&mut self, symbol: &str, glyphs: Glyphs, screen_width: u16, out: &mut Vec<u8>) {
        let width = if symbol.len() == 1 { 1 } else { textwrap::core::display_width(symbol) };
        match (glyphs, symbol.chars().next()) {
            (Glyphs::Ascii, Some(first)) => {
                out.extend(std::iter::repeat_n(ascii(first) as u8, width))
            }
            _ => out.extend(symbol.as_bytes()),
        }
        // Terminals disagree about wide characters and the last column, so the place is then unknown.
        self.at = self
            .at
            .filter(|at| width == 1 && at.x + 1 < screen_width)
            .map(|at| Position::new(at.x + 1, at.y));
    }

    /// Ends a frame by showing the cursor at a position, or hiding it.
    pub fn place_cursor(&mut self, cursor: Option<Position>, out: &mut Vec<u8>) {
        if let Some(at) = cursor {
            self.move_to(at, out);
        }
        if self.cursor_shown.replace(cursor.is_some()) != Some(cursor.is_some()) {
            out.extend(if cursor.is_some() { b"\x1b[?25h" } else { b"\x1b[?25l" });
        }
    }
}
