//! The surface that screens draw on: a ratatui buffer, with the theme, the cursor and the places to click.

mod areas;
mod hints;
mod text;

pub use areas::{below, row};
pub use hints::{Hint, hint, hint_for};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::{Color, Modifier, Stylize};
use ratatui::symbols;
use ratatui::widgets::{Block, BorderType, LineGauge, Padding, StatefulWidget, Widget};
pub use text::{clipped, coloured, width, wrap};

use super::Key;
use crate::content::{Palette, Rgb};
use crate::present::{GREY_STONE, Ink, Theme};

/// The frame being drawn. Its methods use the theme's colours, and clip whatever falls outside the screen.
pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub theme: Theme,
    /// Whether the screen is monochrome or ASCII, so that maps must be readable from their glyphs alone.
    pub is_plain: bool,
    pub has_sixteen_colours: bool,
    /// Where to leave the terminal's cursor, which screen readers follow. With `None` it is hidden.
    pub cursor: Option<Position>,
    /// The areas that can be clicked. Where they overlap, the last one counts.
    pub click_targets: Vec<(Rect, ClickTarget)>,
}

/// What a click on an area of the screen stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClickTarget {
    /// Pressing this key.
    Key(Key),
    /// Choosing the entry of a list at this index.
    Row(usize),
}

fn colour(Rgb(red, green, blue): Rgb) -> Color {
    Color::Rgb(red, green, blue)
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, theme: Theme, is_plain: bool) -> Self {
        let mut canvas = Self {
            buffer,
            theme,
            is_plain,
            has_sixteen_colours: false,
            cursor: None,
            click_targets: Vec::new(),
        };
        canvas.clear(canvas.area());
        canvas
    }

    /// The palette to draw a floor in: its own, or plain grey on a terminal with only sixteen colours.
    pub fn stone(&self, palette: &Palette) -> Palette {
        if self.has_sixteen_colours { GREY_STONE } else { *palette }
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    /// The screen less a margin of one column on each side.
    pub fn page(&self) -> Rect {
        self.area().inner(Margin::new(1, 0))
    }

    /// Blanks an area with the theme's background, so that a light terminal theme never shows through.
    ///
    /// The cells are left with no foreground colour, which is how the painter recognises a blank.
    pub fn clear(&mut self, area: Rect) {
        let mut blank = ratatui::buffer::Cell::EMPTY;
        blank.set_bg(colour(self.theme.paper()));
        let area = area.intersection(self.area());
        for y in area.top()..area.bottom() {
            let start = usize::from(y) * usize::from(self.buffer.area.width) + usize::from(area.x);
            self.buffer.content[start..start + usize::from(area.width)].fill(blank.clone());
        }
    }

    /// Sets one cell's glyph and both its colours.
    pub fn put(&mut self, at: Position, glyph: char, fg: Rgb, bg: Rgb) {
        if let Some(cell) = self.buffer.cell_mut(at) {
            // A blank gets no foreground colour, so that it always equals the last frame's blank.
            if glyph != ' ' {
                cell.set_fg(colour(fg));
            }
            // Many fonts leave a hairline between rows of full blocks.
            cell.set_char(glyph).set_bg(colour(
                if glyph == '█' && !self.is_plain && !self.has_sixteen_colours { fg } else { bg },
            ));
        }
    }

    /// Changes a cell's glyph and its colour, and keeps its background.
    pub fn stamp(&mut self, at: Position, glyph: char, fg: Rgb) {
        if let Some(cell) = self.buffer.cell_mut(at) {
            if cell.symbol() == "█" {
                cell.set_bg(colour(self.theme.paper()));
            }
            cell.set_char(glyph).set_fg(colour(fg));
        }
    }

    /// Marks the map tile whose left cell is `at`, by showing its two cells in reverse in the accent colour.
    pub fn highlight(&mut self, at: Position) {
        let (accent, paper) = (colour(self.theme.ink(Ink::Accent)), colour(self.theme.paper()));
        for at in [at, Position::new(at.x + 1, at.y)] {
            if let Some(cell) = self.buffer.cell_mut(at) {
                if cell.symbol() == "█" {
                    cell.set_char('▒');
                }
                cell.set_fg(accent).set_bg(paper).set_style(Modifier::REVERSED);
            }
        }
    }

    /// Adds bold or reverse to some cells of a row.
    pub fn emphasise(&mut self, at: Position, columns: u16, modifier: Modifier) {
        self.buffer.set_style(Rect::new(at.x, at.y, columns, 1), modifier);
    }

    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area.intersection(self.area()), self.buffer);
    }

    pub fn render_stateful<W: StatefulWidget>(
        &mut self,
        widget: W,
        area: Rect,
        state: &mut W::State,
    ) {
        widget.render(area.intersection(self.area()), self.buffer, state);
    }

    /// Draws an empty box with a border and a title, and returns the area for its contents.
    pub fn boxed(&mut self, area: Rect, title: &str) -> Rect {
        let area = area.intersection(self.area());
        let mut block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(colour(self.theme.ink(Ink::Faint)))
            .padding(Padding::horizontal(1));
        if !title.is_empty() {
            let title = self.ink(format!(" {title} "), Ink::Accent).bold();
            block = block.title(clipped(title.into(), area.width.saturating_sub(2)));
        }
        self.clear(area);
        self.render(&block, area);
        block.inner(area)
    }

    /// Fills a row with a label, a space and a bar that shows how much of `total` is done.
    ///
    /// The done part is thicker as well as brighter, so that it can be read without colour.
    pub fn progress_bar(&mut self, area: Rect, label: &str, done: u64, total: u64) {
        let gauge = LineGauge::default()
            .label(self.ink(label, Ink::Dim))
            .ratio(done.min(total) as f64 / total.max(1) as f64)
            .filled_symbol(symbols::line::THICK_HORIZONTAL)
            .filled_style(colour(self.theme.ink(Ink::Accent)))
            .unfilled_style(colour(self.theme.ink(Ink::Faint)));
        self.render(gauge, area);
    }
}
