//! Compares each frame with the last, and produces the fewest bytes that update the terminal.

use std::collections::VecDeque;

use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Modifier};

use super::colours::{ColourLayer, Colours};
use super::pen::{Pen, StyledCell};
use crate::ui::{App, Glyphs};

/// A window larger than this shows the game in its corner, so that a wild size cannot exhaust memory.
const LARGEST: Size = Size::new(600, 250);
/// A frame of more bytes than this is marked as one update, so that it cannot be seen half drawn.
const FLICKERS_ABOVE: usize = 400;
/// Up to this many changed cells are sorted by colour, since extra cursor moves then cost fewer bytes
/// than changes of colour.
const SORTED_UP_TO: usize = 200;
/// A symbol that is never drawn. The last frame is filled with it to force a full repaint.
const UNPAINTED: &str = "\x07";

/// Draws the app, and turns what changed since the last frame into terminal escape sequences.
#[derive(Default)]
pub struct Painter {
    shown: Buffer,
    next: Buffer,
    /// What `shown` was painted with.
    painted_with: Option<(Colours, Glyphs)>,
    colour_cache: ColourCache,
    pen: Pen,
    bytes: Vec<u8>,
}

/// Remembers the terminal's nearest colour to each one used lately, since finding one of 256 means trying
/// them all.
#[derive(Default)]
struct ColourCache {
    colours: Colours,
    /// Latest first. A frame has so few that a list is quicker than a map.
    recent: VecDeque<(Color, Color)>,
}

/// A cell that must be repainted, and where it is.
type CellChange<'a> = (Position, StyledCell<'a>);

impl Painter {
    /// The bytes that bring the terminal up to date with the app.
    pub fn paint(&mut self, app: &mut App, size: Size) -> &[u8] {
        let area = Rect::new(0, 0, size.width.min(LARGEST.width), size.height.min(LARGEST.height));
        let (colours, glyphs) = (app.colours(), app.settings().glyphs);
        self.bytes.clear();
        if self.shown.area != area || self.painted_with != Some((colours, glyphs)) {
            (self.shown, self.next) =
                (Buffer::filled(area, Cell::new(UNPAINTED)), Buffer::empty(area));
            (self.painted_with, self.pen) = (Some((colours, glyphs)), Pen::default());
            self.colour_cache = ColourCache { colours, ..ColourCache::default() };
            self.bytes.extend(b"\x1b[0m\x1b[2J");
        }
        let cursor = app.draw(&mut self.next);
        let mut changes = changes(&self.shown, &self.next, &mut self.colour_cache);
        if changes.len() <= SORTED_UP_TO {
            sort_by_pen(&mut changes);
        }
        for (at, styled) in changes {
            self.pen.move_to(at, &mut self.bytes);
            self.pen.set_style(styled, colours, &mut self.bytes);
            self.pen.print(styled.symbol, glyphs, area.width, &mut self.bytes);
        }
        std::mem::swap(&mut self.shown, &mut self.next);
        self.pen.place_cursor(cursor, &mut self.bytes);
        if self.bytes.len() > FLICKERS_ABOVE {
            self.bytes.splice(..0, *b"\x1b[?2026h");
            self.bytes.extend(b"\x1b[?2026l");
        }
        &self.bytes
    }
}

impl ColourCache {
    fn nearest(&mut self, colour: Color, layer: ColourLayer) -> Color {
        const KEPT: usize = 64;
        if self.colours != Colours::Indexed {
            return self.colours.nearest(colour, layer);
        }
        if let Some(&(_, nearest)) = self.recent.iter().find(|it| it.0 == colour) {
            return nearest;
        }
        let nearest = self.colours.nearest(colour, layer);
        self.recent.truncate(KEPT);
        self.recent.push_front((colour, nearest));
        nearest
    }

    fn styled<'a>(&mut self, cell: &'a Cell) -> StyledCell<'a> {
        let is_inked = cell.symbol() != " " || cell.modifier.contains(Modifier::REVERSED);
        StyledCell {
            symbol: cell.symbol(),
            ink: is_inked.then(|| (self.nearest(cell.fg, ColourLayer::Glyph), cell.modifier)),
            ground: self.nearest(cell.bg, ColourLayer::Ground),
        }
    }
}

/// Whether two cells are alike. Only a blank has no foreground colour, so blanks need no comparing of
/// symbols.
#[inline]
fn is_same(old: &Cell, new: &Cell) -> bool {
    (old.fg, old.bg, old.modifier) == (new.fg, new.bg, new.modifier)
        && (new.fg == Color::Reset || old.symbol().bytes().eq(new.symbol().bytes()))
}

/// The cells that will look different. Ratatui's own comparison measures every cell's width, changed or not.
fn changes<'a>(
    shown: &Buffer,
    next: &'a Buffer,
    colour_cache: &mut ColourCache,
) -> Vec<CellChange<'a>> {
    let width = usize::from(next.area.width).max(1);
    let mut changes = Vec::new();
    for ((old, new), y) in shown.content.chunks(width).zip(next.content.chunks(width)).zip(0..) {
        if old.iter().zip(new).all(|(old, new)| is_same(old, new)) {
            continue;
        }
        // A wide character covers the next cell, and leaves it to be painted again when it goes.
        let (mut x, mut stale) = (0, 0);
        while x < width {
            if x < stale || !is_same(&old[x], &new[x]) {
                let styled = colour_cache.styled(&new[x]);
                if x < stale || styled != colour_cache.styled(&old[x]) {
                    changes.push((Position::new(x as u16, y), styled));
                    stale = stale.max(x + columns(old[x].symbol()));
                }
            }
            x += columns(new[x].symbol()).max(1);
        }
    }
    changes
}

fn columns(symbol: &str) -> usize {
    if symbol.len() == 1 { 1 } else { symbol.cell_width().into() }
}

/// Orders the changes so that cells of the same colours are painted together. A blank stays with the glyph
/// before it.
fn sort_by_pen(changes: &mut Vec<CellChange>) {
    let runs = changes.chunk_by(|(at, styled), (next_at, next)| {
        (at.x + 1, at.y, styled.ground) == (next_at.x, next_at.y, next.ground) && next.ink.is_none()
    });
    let mut runs: Vec<_> = runs.collect();
    let channels = |colour| match colour {
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Indexed(index) => [index; 3],
        _ => [0; 3],
    };
    runs.sort_by_key(|run| (channels(run[0].1.ground), run[0].1.ink.map(|(ink, _)| channels(ink))));
    *changes = runs.concat();
}
