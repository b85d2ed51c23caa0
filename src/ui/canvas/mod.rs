//! A frame being drawn: themed text and boxes that are clipped to the screen, and places to click.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::{Color, Modifier, Style};

use super::Key;
use crate::content::{Hue, Palette, Rgb};
use crate::present::{GREY_STONE, Ink, Theme};
use crate::support::text;

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub theme: Theme,
    /// Whether colour may be missing, so that shapes must carry everything.
    pub is_plain: bool,
    pub has_sixteen_colours: bool,
    pub cursor: Option<Position>,
    pub click_targets: Vec<(Rect, ClickTarget)>,
}

/// What pointing at a place means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClickTarget {
    Key(Key),
    Row(usize),
}

/// Text in one colour and weight.
#[derive(Clone, Debug)]
pub struct Piece {
    pub text: String,
    colour: Rgb,
    modifier: Modifier,
}

/// A line of text.
pub type Line = Vec<Piece>;

impl Piece {
    pub fn new(text: impl Into<String>, colour: Rgb) -> Self {
        Self { text: text.into(), colour, modifier: Modifier::empty() }
    }

    pub fn bold(self) -> Self {
        Self { modifier: self.modifier | Modifier::BOLD, ..self }
    }

    pub fn reversed(self) -> Self {
        Self { modifier: self.modifier | Modifier::REVERSED, ..self }
    }
}

pub fn width(text: &str) -> u16 {
    textwrap::core::display_width(text).min(u16::MAX.into()) as u16
}

pub fn line_width(line: &[Piece]) -> u16 {
    line.iter().fold(0, |sum, piece| sum.saturating_add(width(&piece.text)))
}

pub fn wrap(text: &str, columns: u16) -> Vec<String> {
    let whole_words = textwrap::Options::new(columns.max(1).into())
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(&text::plain(text), whole_words).into_iter().map(String::from).collect()
}

/// One row of an area; empty if the area has no such row.
pub fn row(area: Rect, index: usize) -> Rect {
    let y = area.y.saturating_add(index.min(u16::MAX.into()) as u16);
    Rect { y, height: 1, ..area }.intersection(area)
}

/// An area without its first rows.
pub fn below(area: Rect, rows: usize) -> Rect {
    let rows = rows.min(area.height.into()) as u16;
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}

pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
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

    /// The stone to draw a floor in.
    pub fn stone(&self, palette: &Palette) -> Palette {
        if self.has_sixteen_colours { GREY_STONE } else { *palette }
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    /// The whole width but for a column each side.
    pub fn page(&self) -> Rect {
        self.area().inner(Margin::new(1, 0))
    }

    pub fn ink(&self, text: impl Into<String>, ink: Ink) -> Piece {
        Piece::new(text, self.theme.ink(ink))
    }

    /// A thing's glyph and a space, to go before its name.
    pub fn badge(&self, (glyph, hue): (char, Hue)) -> Piece {
        Piece::new(format!("{glyph} "), self.theme.hue(hue))
    }

    /// One name in a row of tabs.
    pub fn tab(&self, name: &str, is_open: bool) -> Piece {
        let tab = self.ink(format!(" {name} "), Ink::Accent);
        if is_open { tab.bold().reversed() } else { tab }
    }

    /// The ground is always set, or a light terminal theme would show through. Only a blank has no ink.
    pub fn clear(&mut self, area: Rect) {
        let mut blank = ratatui::buffer::Cell::EMPTY;
        blank.set_bg(colour(self.theme.paper()));
        let area = area.intersection(self.area());
        for y in area.top()..area.bottom() {
            let start = usize::from(y) * usize::from(self.buffer.area.width) + usize::from(area.x);
            self.buffer.content[start..start + usize::from(area.width)].fill(blank.clone());
        }
    }

    pub fn put(&mut self, at: Position, glyph: char, fg: Rgb, bg: Rgb) {
        if let Some(cell) = self.buffer.cell_mut(at) {
            // A blank keeps its colour, so that it never differs from the last frame's for no reason.
            if glyph != ' ' {
                cell.set_fg(colour(fg));
            }
            // Many fonts leave a hairline between rows of full blocks.
            cell.set_char(glyph).set_bg(colour(
                if glyph == '█' && !self.is_plain && !self.has_sixteen_colours { fg } else { bg },
            ));
        }
    }

    /// Changes a cell's glyph, and leaves its ground.
    pub fn stamp(&mut self, at: Position, glyph: char, fg: Rgb) {
        if let Some(cell) = self.buffer.cell_mut(at) {
            if cell.symbol() == "█" {
                cell.set_bg(colour(self.theme.paper()));
            }
            cell.set_char(glyph).set_fg(colour(fg));
        }
    }

    /// Shows a tile's two cells in reverse, in one colour.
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

    pub fn emphasise(&mut self, at: Position, columns: u16, modifier: Modifier) {
        self.buffer.set_style(Rect::new(at.x, at.y, columns, 1), modifier);
    }

    /// Writes on the first row of an area, ending in `…` if it does not fit; gives what is left of the row.
    pub fn line(&mut self, area: Rect, line: &[Piece]) -> Rect {
        let mut left = row(area.intersection(self.area()), 0);
        if left.is_empty() {
            return left;
        }
        let last = Position::new(left.right() - 1, left.y);
        for piece in line {
            let style = Style::new().fg(colour(piece.colour)).add_modifier(piece.modifier);
            let text = text::plain(&piece.text);
            let is_cut = width(&text) > left.width;
            let room = left.width.saturating_sub(is_cut.into());
            let end = self.buffer.set_stringn(left.x, left.y, text, room.into(), style).0;
            left = Rect { x: end, width: left.right() - end, ..left };
            if is_cut {
                self.buffer[last].set_char('…').set_style(style);
                return Rect { width: 0, ..left };
            }
        }
        left
    }

    pub fn text(&mut self, area: Rect, text: impl Into<String>, ink: Ink) -> Rect {
        self.line(area, &[self.ink(text, ink)])
    }

    pub fn line_right(&mut self, area: Rect, line: &[Piece]) {
        let width = line_width(line).min(area.width);
        self.line(Rect { x: area.right() - width, width, ..area }, line);
    }

    pub fn line_centred(&mut self, area: Rect, line: &[Piece]) {
        self.line(centred(row(area, 0), line_width(line), 1), line);
    }

    /// Writes lines down an area, and gives what is left of it.
    pub fn lines(&mut self, area: Rect, lines: &[Line]) -> Rect {
        for (index, line) in lines.iter().enumerate() {
            self.line(row(area, index), line);
        }
        below(area, lines.len())
    }

    pub fn wrapped(&self, text: &str, ink: Ink, columns: u16) -> Vec<Line> {
        wrap(text, columns).into_iter().map(|line| vec![self.ink(line, ink)]).collect()
    }

    pub fn paragraph(&mut self, area: Rect, text: &str, ink: Ink) -> Rect {
        self.lines(area, &self.wrapped(text, ink, area.width))
    }

    /// Draws an empty box, and gives its inside less a column each side.
    pub fn frame(&mut self, area: Rect, title: &str) -> Rect {
        let area = area.intersection(self.area());
        self.clear(area);
        let border = Style::new().fg(colour(self.theme.ink(Ink::Faint)));
        let rule = "─".repeat(usize::from(area.width).saturating_sub(2));
        let space = " ".repeat(rule.chars().count());
        for y in area.top()..area.bottom() {
            let text = if y == area.top() {
                format!("╭{rule}╮")
            } else if y + 1 == area.bottom() {
                format!("╰{rule}╯")
            } else {
                format!("│{space}│")
            };
            self.buffer.set_stringn(area.x, y, text, area.width.into(), border);
        }
        if !title.is_empty() {
            self.line(
                area.inner(Margin::new(1, 0)),
                &[self.ink(format!(" {title} "), Ink::Accent).bold()],
            );
        }
        area.inner(Margin::new(2, 1))
    }

    /// A gauge, which differs in shape as well as colour where it is empty.
    pub fn bar(&self, part: u64, whole: u64, columns: u16, ink: Ink) -> [Piece; 2] {
        let full = (part * u64::from(columns)).div_ceil(whole.max(1)).min(columns.into()) as usize;
        [
            self.ink("━".repeat(full), ink),
            self.ink("─".repeat(usize::from(columns) - full), Ink::Faint),
        ]
    }

    /// Fills the last row with keys and what they do. Each can be clicked.
    pub fn hints(&mut self, hints: &[Hint]) {
        self.hints_on(self.area().height.saturating_sub(1), hints);
    }

    /// The same over the last two rows, for screens with many keys.
    pub fn hint_rows(&mut self, upper: &[Hint], lower: &[Hint]) {
        self.hints_on(self.area().height.saturating_sub(2), upper);
        self.hints(lower);
    }

    fn hints_on(&mut self, y: u16, hints: &[Hint]) {
        let mut left = row(self.page(), y.into());
        self.clear(row(self.area(), y.into()));
        for hint in hints {
            let line = [
                self.ink(&hint.label, Ink::Accent).bold(),
                self.ink(format!(" {}", hint.does), Ink::Dim),
            ];
            if line_width(&line) <= left.width {
                self.click_targets.extend(
                    hint.key.map(|key| {
                        (Rect { width: line_width(&line), ..left }, ClickTarget::Key(key))
                    }),
                );
                let after = self.line(left, &line);
                left = Rect { x: after.x + 2, width: after.width.saturating_sub(2), ..after };
            }
        }
    }
}

pub struct Hint {
    label: String,
    does: String,
    key: Option<Key>,
}

pub fn hint(key: impl Into<Key>, does: impl Into<String>) -> Hint {
    let key = key.into();
    Hint { label: key.to_string(), does: does.into(), key: Some(key) }
}

/// A hint for several keys at once, such as the arrows.
pub fn hint_for(keys: &str, does: &str) -> Hint {
    Hint { label: keys.into(), does: does.into(), key: None }
}

impl From<char> for Key {
    fn from(c: char) -> Self {
        Self::Char(c)
    }
}
