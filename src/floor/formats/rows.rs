//! What each line of a layout file is: a row of tiles, or a title.

use crate::grid::MAX_SIDE;
use strum::VariantArray;

use super::WALL_OPTION;
use crate::floor::Terrain;
use crate::problem::{Problem, Result};

const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// How characters stand for tiles.
#[derive(PartialEq, Eq)]
pub(super) enum Alphabet {
    Digits,
    Text,
    /// Text with other terrain or a legend. Any character may be a tile, so none is a separator.
    Layout,
    /// These characters are walls and the rest are floor, spaces too unless dots are.
    Foreign {
        walls: Vec<char>,
        space: Terrain,
    },
}

pub(super) enum Line {
    Title,
    Row(Vec<Terrain>),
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

/// The one character of a cell. An empty one is a space.
fn only_char(cell: &str) -> Option<char> {
    let mut chars = whole_number(cell).chars();
    Some(chars.next().unwrap_or(' ')).filter(|_| chars.next().is_none())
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
            let space = if has_dots { Terrain::Void } else { Terrain::Corridor };
            return Ok(Self::Foreign { walls: walls.chars().collect(), space });
        }
        if super::legend::is_used_in(text) {
            return Ok(Self::Layout);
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
        let ambiguous = |message: &str| {
            Err(Problem::new(message).about(WALL_OPTION).at_line(first_row.unwrap_or(1)))
        };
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
            Self::Text | Self::Layout => false,
            Self::Foreign { walls, .. } => walls.iter().all(char::is_ascii_digit),
        }
    }

    fn tile(&self, c: char) -> Option<Terrain> {
        let symbol = || Terrain::from_symbol(c).filter(|tile| tile.is_plain());
        match self {
            Self::Layout => Terrain::from_symbol(c).or(Some(Terrain::Corridor)),
            Self::Digits => Terrain::from_digit(c),
            Self::Text => symbol(),
            Self::Foreign { walls, .. } if walls.contains(&c) => Some(Terrain::Wall),
            Self::Foreign { .. } if self.is_rectangular() => {
                c.is_ascii_digit().then_some(Terrain::Corridor)
            }
            Self::Foreign { space, .. } if c == ' ' => Some(*space),
            Self::Foreign { .. } => {
                symbol().filter(|tile| tile.is_walkable()).or(Some(Terrain::Corridor))
            }
        }
    }

    /// How to write each terrain among these rows: another program's walls and floor as it does.
    pub fn spelling(&self, rows: &[&str]) -> impl Fn(Terrain) -> char + use<> {
        let mut seen = std::collections::BTreeMap::new();
        for cell in rows.iter().flat_map(|row| self.cells(row).0) {
            *seen.entry(only_char(cell)).or_insert(0) += 1;
        }
        let spell = |&terrain: &Terrain| {
            let usual =
                char::from(if self.is_rectangular() { terrain.code() } else { terrain.symbol() });
            let meant = if terrain == Terrain::Room { Terrain::Corridor } else { terrain };
            let known = seen.iter().filter_map(|(&c, count)| Some((count, c?)));
            let commonest = known.filter(|&(_, c)| self.tile(c) == Some(meant)).max();
            commonest.filter(|_| matches!(self, Self::Foreign { .. })).map_or(usual, |(_, c)| c)
        };
        let letters: Vec<char> = Terrain::VARIANTS.iter().map(spell).collect();
        move |terrain| letters[terrain as usize]
    }

    /// A line is skipped as a title only if it cannot be a row. `neighbours` are the lines beside it.
    fn is_title(&self, line: &str, neighbours: [&str; 2]) -> bool {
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
            line.trim().chars().next().and_then(|c| self.tile(c)) == Some(Terrain::Wall)
                && line.trim().chars().next_back().and_then(|c| self.tile(c)) == Some(Terrain::Wall)
                && !line.trim().contains(' ')
        };
        let length = |line: &str| line.trim_end().chars().count();
        let fits = 2 * odd <= all && neighbours.iter().any(|other| length(other) == length(line));
        let mut words = line.split(|c: char| is_filler(c) || !is_odd(c));
        let has_word = self.is_rectangular() || words.any(|word| word.chars().count() > 1);
        odd >= 2 && 4 * odd >= all && has_word && !fits && !is_walled()
    }

    pub fn read(&self, line: &str, neighbours: [&str; 2]) -> Result<Line> {
        if *self == Self::Layout && !super::legend::is_row(line) {
            return Ok(Line::Title);
        }
        let row = self.row(line);
        let may_be_title = row.is_err() || matches!(self, Self::Foreign { .. });
        if may_be_title && self.is_title(line, neighbours) {
            Ok(Line::Title)
        } else {
            row.map(Line::Row)
        }
    }

    /// A line without its margins, and what parts its cells, if anything does.
    fn trimmed<'a>(&self, line: &'a str) -> (&'a str, Option<char>) {
        if *self == Self::Layout {
            return (line.trim_end(), None);
        }
        let line = line.trim_end_matches(is_filler);
        let line = if self.is_rectangular() { line.trim_start() } else { line };
        let separator = SEPARATORS.into_iter().find(|&separator| line.contains(separator));
        match separator.or((self.is_rectangular() && line.contains(' ')).then_some(' ')) {
            None => (line.trim_start_matches('"'), None),
            separator => (line, separator),
        }
    }

    /// The text of each cell of a row, up to one more than a row can have, and what parts them.
    pub fn cells<'a>(&self, line: &'a str) -> (Vec<&'a str>, Option<char>) {
        let (line, separator) = self.trimmed(line);
        let cells = match separator {
            None => line.split_inclusive(|_| true).take(MAX_SIDE + 1).collect(),
            Some(separator) => {
                let cells =
                    line.split(separator).filter(|cell| separator != ' ' || !cell.is_empty());
                cells.map(|cell| cell.trim().trim_matches('"')).take(MAX_SIDE + 1).collect()
            }
        };
        (cells, separator)
    }

    /// How many empty cells a spreadsheet has left at the end of a row.
    pub fn empty_cells(&self, line: &str) -> usize {
        let margin = &line[line.trim_end_matches(is_filler).len()..];
        self.trimmed(line).1.filter(|&it| it != ' ').map_or(0, |it| margin.matches(it).count())
    }

    fn row(&self, line: &str) -> Result<Vec<Terrain>> {
        // Most large files are bare rows with nothing wrong, which need no cutting into cells.
        if let (bare, None) = self.trimmed(line)
            && bare.len() <= MAX_SIDE
            && let Some(row) = bare.chars().map(|c| self.tile(c)).collect()
        {
            return Ok(row);
        }
        let cells = self.cells(line).0;
        if cells.len() > MAX_SIDE {
            return Err(Problem::new(format!(
                "this row is wider than the limit of {MAX_SIDE} tiles"
            )));
        }
        let tile = |(cell, column): (&str, usize)| {
            let shown = || cell.chars().take(20).collect::<String>();
            only_char(cell).and_then(|c| self.tile(c)).ok_or_else(|| self.no_tile(&shown(), column))
        };
        cells.into_iter().zip(1..).map(tile).collect()
    }

    fn no_tile(&self, cell: &str, column: usize) -> Problem {
        let expected = if self.is_rectangular() {
            "a digit from 0 to 6"
        } else {
            "terrain, a space, or a character that a legend explains"
        };
        Problem::new(format!(
            "`{cell}` in column {column} is not a tile: expected {expected}; \
             for another program's file, name its walls with `--wall`"
        ))
        .about(WALL_OPTION)
    }
}
