//! Making ratatui's spans and lines in the theme's colours, and writing them on the canvas.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::{Canvas, below, colour, row};
use crate::content::{Hue, Rgb};
use crate::present::Ink;
use crate::support::text;

/// Text in one colour. Control characters become `?`, so a name from a file cannot command the terminal.
pub fn coloured(text: impl AsRef<str>, rgb: Rgb) -> Span<'static> {
    Span::styled(text::plain(text.as_ref()), colour(rgb))
}

/// How many columns of the terminal the text takes.
pub fn width(text: &str) -> u16 {
    Span::raw(text).width().min(u16::MAX.into()) as u16
}

/// Breaks text into lines between words. Ratatui's own wrapping does not tell how many lines it makes.
pub fn wrap(text: &str, columns: u16) -> Vec<String> {
    let whole_words = textwrap::Options::new(columns.max(1).into())
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(&text::plain(text), whole_words).into_iter().map(String::from).collect()
}

/// The line itself if it fits in `columns`, and otherwise its start followed by `…`.
pub fn clipped(line: Line<'static>, columns: u16) -> Line<'static> {
    if line.width() <= columns.into() {
        return line;
    }
    let mut start = Line::default();
    let mut room = columns.saturating_sub(1);
    for grapheme in line.styled_graphemes(Style::new()) {
        if width(grapheme.symbol) > room {
            start.push_span(Span::styled("…", grapheme.style));
            break;
        }
        room -= width(grapheme.symbol);
        start.push_span(Span::styled(grapheme.symbol.to_owned(), grapheme.style));
    }
    start
}

impl Canvas<'_> {
    /// Text in the colour that the theme gives to a role, such as a warning.
    pub fn ink(&self, text: impl AsRef<str>, ink: Ink) -> Span<'static> {
        coloured(text, self.theme.ink(ink))
    }

    /// The map glyph of a monster or item and a space, to go before its name.
    pub fn badge(&self, (glyph, hue): (char, Hue)) -> Span<'static> {
        coloured(format!("{glyph} "), self.theme.hue(hue))
    }

    /// One name in a row of tabs.
    pub fn tab(&self, name: &str, is_open: bool) -> Span<'static> {
        let tab = self.ink(format!(" {name} "), Ink::Accent);
        if is_open { tab.bold().reversed() } else { tab }
    }

    /// Writes on the first row of an area, ending in `…` if the line does not fit. Returns the rest of the row.
    pub fn line(&mut self, area: Rect, line: impl Into<Line<'static>>) -> Rect {
        let area = row(area.intersection(self.area()), 0);
        let line = clipped(line.into(), area.width);
        let used = line.width().min(area.width.into()) as u16;
        self.render(line, area);
        Rect { x: area.x + used, width: area.width - used, ..area }
    }

    pub fn line_right(&mut self, area: Rect, line: impl Into<Line<'static>>) {
        self.line(area, line.into().right_aligned());
    }

    pub fn line_centred(&mut self, area: Rect, line: impl Into<Line<'static>>) {
        self.line(area, line.into().centered());
    }

    /// Writes text of one colour on the first row of an area, and returns the rest of the row.
    pub fn text(&mut self, area: Rect, text: impl AsRef<str>, ink: Ink) -> Rect {
        self.line(area, self.ink(text, ink))
    }

    /// Writes one line to a row from the top of an area, and returns the rows below them.
    pub fn lines(&mut self, area: Rect, lines: &[Line<'static>]) -> Rect {
        for (row, line) in area.rows().zip(lines) {
            self.line(row, line.clone());
        }
        below(area, lines.len())
    }

    /// Text of one colour, broken into lines of at most `columns`.
    pub fn wrapped(&self, text: &str, ink: Ink, columns: u16) -> Vec<Line<'static>> {
        wrap(text, columns).into_iter().map(|line| self.ink(line, ink).into()).collect()
    }

    /// Writes wrapped text from the top of an area, and returns the rows below it.
    pub fn paragraph(&mut self, area: Rect, text: &str, ink: Ink) -> Rect {
        self.lines(area, &self.wrapped(text, ink, area.width))
    }
}
