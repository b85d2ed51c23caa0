//! Turns frames into as few bytes as will do. Pen and cursor carry over from frame to frame.

use std::io::Write;

use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Modifier};

use super::colours::{Colours, Layer};
use crate::content::Rgb;
use crate::present::ascii;
use crate::ui::{App, Glyphs};

/// Beyond this a window shows the game in its corner, so that a wild size cannot exhaust memory.
const LARGEST: Size = Size::new(600, 250);
/// A frame of more bytes than this is marked as one update, so that it cannot be seen half drawn.
const FLICKERS_ABOVE: usize = 400;
/// Among this few changed cells, moving the cursor costs less than changing colour.
const SORTED_UP_TO: usize = 200;

#[derive(Default)]
pub struct Painter {
    shown: Buffer,
    next: Buffer,
    /// What `shown` was painted with.
    manner: Option<(Colours, Glyphs)>,
    pen: Pen,
    bytes: Vec<u8>,
}

#[derive(Default)]
struct Pen {
    glyph: Color,
    ground: Color,
    modifier: Modifier,
    at: Option<Position>,
    cursor_shown: Option<bool>,
}

impl Painter {
    /// The bytes that bring the terminal up to date with the app.
    pub fn paint(&mut self, app: &mut App, size: Size) -> &[u8] {
        let area = Rect::new(0, 0, size.width.min(LARGEST.width), size.height.min(LARGEST.height));
        let manner = (app.colours(), app.settings().glyphs);
        self.bytes.clear();
        if self.shown.area != area || self.manner != Some(manner) {
            // A cell that no frame holds, so that every cell differs from it.
            self.shown = Buffer::filled(area, Cell::new("?").set_fg(Color::Indexed(0)).clone());
            self.next = Buffer::empty(area);
            (self.manner, self.pen) = (Some(manner), Pen::default());
            self.bytes.extend(b"\x1b[0m\x1b[2J");
        }
        let cursor = app.draw(&mut self.next);
        let mut changes = changes(&self.shown, &self.next);
        if changes.len() <= SORTED_UP_TO {
            sort_by_pen(&mut changes);
        }
        for (x, y, cell) in changes {
            self.pen.go(Position::new(x, y), &mut self.bytes);
            self.pen.dip(cell, manner.0, &mut self.bytes);
            self.pen.print(cell.symbol(), manner.1, area.width, &mut self.bytes);
        }
        std::mem::swap(&mut self.shown, &mut self.next);
        self.pen.rest(cursor, &mut self.bytes);
        if self.bytes.len() > FLICKERS_ABOVE {
            self.bytes.splice(..0, *b"\x1b[?2026h");
            self.bytes.extend(b"\x1b[?2026l");
        }
        &self.bytes
    }
}

/// The cells to paint. Ratatui's own comparison measures every cell's width, changed or not.
fn changes<'a>(shown: &Buffer, next: &'a Buffer) -> Vec<(u16, u16, &'a Cell)> {
    let width = usize::from(next.area.width).max(1);
    let is_same = |old: &Cell, new: &Cell| {
        (old.fg, old.bg, old.modifier) == (new.fg, new.bg, new.modifier)
            && (new.fg == Color::Reset || old.symbol().bytes().eq(new.symbol().bytes()))
    };
    let mut changes = Vec::new();
    for ((old, new), y) in shown.content.chunks(width).zip(next.content.chunks(width)).zip(0..) {
        let differs = |&x: &usize| !is_same(&old[x], &new[x]);
        let Some(first) = (0..width).find(differs) else { continue };
        // A wide character covers the next cell, and leaves it to be painted again when it goes.
        let (mut x, mut stale) = (0, 0);
        while x < width {
            if x >= first && (x < stale || differs(&x)) {
                changes.push((x as u16, y, &new[x]));
                stale = stale.max(x + columns(old[x].symbol()));
            }
            x += columns(new[x].symbol()).max(1);
        }
    }
    changes
}

fn columns(symbol: &str) -> usize {
    if symbol.len() == 1 { 1 } else { symbol.cell_width().into() }
}

/// Brings cells of the same colours together. A blank stays with the glyph that it follows.
fn sort_by_pen(changes: &mut Vec<(u16, u16, &Cell)>) {
    let runs = changes.chunk_by(|&(x, y, a), &(next_x, next_y, b)| {
        (x + 1, y, a.bg) == (next_x, next_y, b.bg) && b.symbol() == " "
    });
    let mut runs: Vec<_> = runs.collect();
    let channels = |colour| {
        if let Color::Rgb(red, green, blue) = colour { [red, green, blue] } else { [0; 3] }
    };
    runs.sort_by_key(|run| (channels(run[0].2.bg), channels(run[0].2.fg)));
    *changes = runs.concat();
}

impl Pen {
    fn go(&mut self, to: Position, out: &mut Vec<u8>) {
        _ = match self.at.replace(to) {
            Some(at) if at == to => Ok(()),
            Some(at) if at.y == to.y && at.x + 1 == to.x => write!(out, "\x1b[C"),
            Some(at) if at.y == to.y && at.x < to.x => write!(out, "\x1b[{}C", to.x - at.x),
            Some(at) if at.y == to.y => write!(out, "\x1b[{}G", to.x + 1),
            _ => write!(out, "\x1b[{};{}H", to.y + 1, to.x + 1),
        };
    }

    fn dip(&mut self, cell: &Cell, colours: Colours, out: &mut Vec<u8>) {
        let (start, was_bold) = (out.len(), self.modifier.contains(Modifier::BOLD));
        out.extend(b"\x1b[");
        for (modifier, on, off) in
            [(Modifier::BOLD, "1;", "22;"), (Modifier::REVERSED, "7;", "27;")]
        {
            if self.modifier.contains(modifier) != cell.modifier.contains(modifier) {
                out.extend(if cell.modifier.contains(modifier) { on } else { off }.as_bytes());
            }
        }
        self.modifier = cell.modifier;
        let shows_glyph = cell.symbol() != " " || cell.modifier.contains(Modifier::REVERSED);
        let glyph = if shows_glyph { cell.fg } else { self.glyph };
        // The Linux console makes a colour bright by setting bold, which the next colour leaves set.
        if colours == Colours::Basic
            && !cell.modifier.contains(Modifier::BOLD)
            && (glyph != self.glyph || was_bold)
        {
            out.extend(b"22;");
            self.glyph = Color::Reset;
        }
        for (held, wanted, layer) in
            [(&mut self.glyph, glyph, Layer::Glyph), (&mut self.ground, cell.bg, Layer::Ground)]
        {
            if let (true, Color::Rgb(red, green, blue)) =
                (std::mem::replace(held, wanted) != wanted, wanted)
            {
                colours.select(Rgb(red, green, blue), layer, out);
            }
        }
        match out.pop() {
            Some(b';') => out.push(b'm'),
            _ => out.truncate(start),
        }
    }

    fn print(&mut self, symbol: &str, glyphs: Glyphs, screen_width: u16, out: &mut Vec<u8>) {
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

    fn rest(&mut self, cursor: Option<Position>, out: &mut Vec<u8>) {
        if let Some(at) = cursor {
            self.go(at, out);
        }
        if self.cursor_shown.replace(cursor.is_some()) != Some(cursor.is_some()) {
            out.extend(if cursor.is_some() { b"\x1b[?25h" } else { b"\x1b[?25l" });
        }
    }
}
