//! What each line of a layout file is: a row of tiles, or a title.

use crate::grid::{MAX_SIDE, Tile};
use crate::input::{Problem, Result};

const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// How characters stand for tiles.
#[derive(PartialEq, Eq)]
pub(super) enum Alphabet {
    Digits,
    Text,
    /// These characters are walls and the rest are floor, spaces too unless dots are.
    Foreign {
        walls: Vec<char>,
        space: Tile,
    },
}

pub(super) enum Line {
    Title,
    Row(Vec<Tile>),
}

/// The lines that hold anything, with their numbers.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (&str, usize)> {
    text.lines().zip(1..).filter(|(line, _)| !line.chars().all(is_filler))
}

fn is_filler(c: char) -> bool {
    c.is_whitespace() || c == '"' || SEPARATORS.contains(&c)
}

/// Spreadsheets write 3 as 3.0, and numpy as 3.000e+00.
fn whole_number(cell: &str) -> &str {
    let is_zero = |digits: &str| digits.trim_start_matches('+').bytes().all(|digit| digit == b'0');
    let mantissa =
        cell.split_once(['e', 'E']).filter(|(_, power)| !power.is_empty() && is_zero(power));
    let mantissa = mantissa.map_or(cell, |(mantissa, _)| mantissa);
    mantissa
        .split_once('.')
        .filter(|(whole, rest)| !whole.is_empty() && is_zero(rest))
        .map_or(mantissa, |(whole, _)| whole)
}

/// An exponent's `e` makes no word.
fn has_words(line: &str) -> bool {
    line.contains(|c: char| c.is_alphabetic() && !c.eq_ignore_ascii_case(&'e'))
}

impl Alphabet {
    pub fn of(text: &str, walls: Option<&str>) -> Result<Self> {
        if let Some(walls) = walls {
            if !text.contains(|c| walls.contains(c)) {
                return Err(Problem::new(format!(
                    "--wall '{walls}': no such character is in this file"
                )));
            }
            let has_dots = lines(text).any(|(line, _)| line.contains('.') && !has_words(line));
            let space = if has_dots { Tile::Void } else { Tile::Corridor };
            return Ok(Self::Foreign { walls: walls.chars().collect(), space });
        }
        let (mut digits, mut symbols, mut first_row) = (0, 0, None);
        let mut beyond_binary = false;
        // Lines with letters are titles or mistakes, and say nothing about the alphabet.
        for (line, number) in lines(text).filter(|(line, _)| !has_words(line)) {
            let before = digits + symbols;
            for byte in line.bytes() {
                digits += usize::from(byte.is_ascii_digit());
                symbols += usize::from(matches!(byte, b'#' | b'.'));
                beyond_binary |= matches!(byte, b'2'..=b'9');
            }
            first_row = first_row.or((digits + symbols > before).then_some(number));
        }
        let walled =
            || lines(text).map(|(line, _)| line.trim()).filter(|line| line.starts_with('#'));
        let has_floor =
            || walled().any(|line| line.contains('.')) || !walled().any(|line| line.contains(' '));
        let ambiguous = |message: &str| Err(Problem::new(message).at_line(first_row.unwrap_or(1)));
        match digits > symbols {
            true if beyond_binary => Ok(Self::Digits),
            true => ambiguous(
                "a grid of only 0 and 1 is ambiguous: 1 is a room here but a wall to many programs; \
                 say which is the wall with `--wall 1` or `--wall 0`",
            ),
            false if !has_floor() => ambiguous(
                "there are walls but no `.` for floor, and spaces are void; \
                 if spaces are floor in this file, say so with `--wall '#'`",
            ),
            false => Ok(Self::Text),
        }
    }

    /// Whether rows keep their full width, as digits do; text loses its trailing spaces.
    pub fn is_rectangular(&self) -> bool {
        match self {
            Self::Digits => true,
            Self::Text => false,
            Self::Foreign { walls, .. } => walls.iter().all(char::is_ascii_digit),
        }
    }

    fn tile(&self, c: char) -> Option<Tile> {
        let symbol = || Tile::ALL.into_iter().rfind(|tile| char::from(tile.symbol()) == c);
        match self {
            Self::Digits => Tile::from_digit(c),
            Self::Text => symbol(),
            Self::Foreign { walls, .. } if walls.contains(&c) => Some(Tile::Wall),
            Self::Foreign { .. } if self.is_rectangular() => {
                c.is_ascii_digit().then_some(Tile::Corridor)
            }
            Self::Foreign { space, .. } if c == ' ' => Some(*space),
            Self::Foreign { .. } => symbol().filter(|tile| tile.is_open()).or(Some(Tile::Corridor)),
        }
    }

    /// A title is mostly words, where a row with a slip of the finger is mostly tiles.
    fn is_title(&self, line: &str) -> bool {
        let is_odd = |c: char| match self {
            Self::Foreign { walls, .. } if !self.is_rectangular() => {
                c.is_alphabetic() && !walls.contains(&c)
            }
            _ => {
                !c.is_ascii_digit() && self.tile(c).is_none()
                    || *self == Self::Text && c.is_ascii_digit()
            }
        };
        let marks = line.chars().filter(|&c| !is_filler(c));
        let (odd, all) =
            marks.fold((0, 0), |(odd, all), c| (odd + usize::from(is_odd(c)), all + 1));
        let is_walled = || {
            line.trim().chars().next().and_then(|c| self.tile(c)) == Some(Tile::Wall)
                && line.trim().chars().next_back().and_then(|c| self.tile(c)) == Some(Tile::Wall)
                && !line.trim().contains(' ')
        };
        odd >= 2 && 4 * odd >= all && !is_walled()
    }

    pub fn read(&self, line: &str) -> Result<Line> {
        let row = self.row(line);
        let may_be_title = row.is_err() || matches!(self, Self::Foreign { .. });
        if may_be_title && self.is_title(line) { Ok(Line::Title) } else { row.map(Line::Row) }
    }

    fn row(&self, line: &str) -> Result<Vec<Tile>> {
        let line = line.trim_end_matches(is_filler);
        let line = if self.is_rectangular() { line.trim_start() } else { line };
        let mut row = Vec::with_capacity(line.len().min(MAX_SIDE));
        let mut push = |cell: Option<char>, shown: &dyn Fn() -> String| {
            if row.len() == MAX_SIDE {
                return Err(Problem::new(format!(
                    "this row is wider than the limit of {MAX_SIDE} tiles"
                )));
            }
            let tile = cell
                .and_then(|c| self.tile(c))
                .ok_or_else(|| self.no_tile(&shown(), row.len() + 1))?;
            row.push(tile);
            Ok(())
        };
        let separator = SEPARATORS.into_iter().find(|&separator| line.contains(separator));
        let spaced = self.is_rectangular() && line.contains(' ');
        if let Some(separator) = separator.or(spaced.then_some(' ')) {
            for cell in line.split(separator).filter(|cell| separator != ' ' || !cell.is_empty()) {
                let cell = cell.trim().trim_matches('"');
                let mut chars = whole_number(cell).chars();
                let only = Some(chars.next().unwrap_or(' ')).filter(|_| chars.next().is_none());
                push(only, &|| cell.chars().take(20).collect())?;
            }
        } else {
            line.trim_start_matches('"')
                .chars()
                .try_for_each(|c| push(Some(c), &|| c.to_string()))?;
        }
        Ok(row)
    }

    fn no_tile(&self, cell: &str, column: usize) -> Problem {
        let expected =
            if self.is_rectangular() { "a digit from 0 to 6" } else { "one of `#.+<>` or a space" };
        Problem::new(format!(
            "`{cell}` in column {column} is not a tile: expected {expected}; \
             for another program's file, name its walls with `--wall`"
        ))
    }
}
