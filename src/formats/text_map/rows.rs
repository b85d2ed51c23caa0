//! Telling the rows of a text map from its titles, and splitting each row into tiles.

use crate::grid::MAX_SIDE;
use strum::VariantArray;

use super::alphabet::Alphabet;
use crate::floor::Terrain;
use crate::formats::WALL_OPTION;
use crate::formats::import_context::TILE_ID;
use crate::support::problem::{Problem, Result};

pub(in crate::formats) const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// What one line of a text map turned out to be.
pub(in crate::formats) enum RowOrTitle {
    Title,
    Row(Vec<Terrain>),
}

/// The lines that have more than spaces, quotes and separators, with their line numbers.
pub(in crate::formats) fn lines(text: &str) -> impl Iterator<Item = (&str, usize)> {
    text.lines().zip(1..).filter(|(line, _)| !line.chars().all(is_filler))
}

pub(in crate::formats) fn is_filler(c: char) -> bool {
    c.is_whitespace() || c == '"' || SEPARATORS.contains(&c)
}

pub(in crate::formats) fn has_open(row: &[Terrain]) -> bool {
    row.iter().any(|tile| tile.is_walkable())
}

/// Strips a zero fraction or exponent from a number, since spreadsheets write 3 as `3.0` and numpy
/// as `3.000e+00`.
pub(in crate::formats) fn whole_number(cell: &str) -> &str {
    if cell.len() < 2 {
        return cell;
    }
    let is_zero = |digits: &str| digits.trim_start_matches('+').bytes().all(|digit| digit == b'0');
    let mantissa =
        cell.split_once(['e', 'E']).filter(|(_, power)| !power.is_empty() && is_zero(power));
    let mantissa = mantissa.map_or(cell, |(mantissa, _)| mantissa);
    mantissa
        .split_once('.')
        .filter(|(whole, rest)| !whole.is_empty() && is_zero(rest))
        .map_or(mantissa, |(whole, _)| whole)
}

/// The number in a cell of a table, without the top bits in which Tiled says how a tile is flipped.
pub(in crate::formats) fn tile_number(cell: &str) -> Option<i32> {
    let number: i64 = whole_number(cell).parse().ok()?;
    Some(if number.unsigned_abs() > TILE_ID as u64 {
        number as i32 & TILE_ID
    } else {
        number as i32
    })
}

/// Whether a line is two numbers, like the `20 15` that many programs put above a map.
pub(in crate::formats) fn is_size(line: &str) -> bool {
    let mut parts = line.split(|c| is_filler(c) || c == 'x').filter(|part| !part.is_empty());
    let mut is_number = || parts.next().is_some_and(|part| part.parse::<u16>().is_ok());
    is_number() && is_number() && parts.next().is_none()
}

fn length(line: &str) -> usize {
    line.trim_end().chars().count()
}

impl Alphabet {
    /// A function that gives the text to write for each terrain in these rows. In another program's
    /// map, it copies how walls and floor are already written.
    pub fn spelling(&self, rows: &[&str]) -> impl Fn(Terrain) -> String + use<> {
        let mut seen = std::collections::BTreeMap::new();
        for cell in rows.iter().flat_map(|row| self.cells(row).0) {
            *seen.entry(cell).or_insert(0) += 1;
        }
        let is_table = rows.first().is_some_and(|row| self.cells(row).1.is_some());
        let spell = |&terrain: &Terrain| {
            let usual = match self.is_rectangular() {
                true if is_table && !terrain.is_plain() => terrain.key().into(),
                true => char::from(terrain.code()).to_string(),
                false => char::from(terrain.symbol()).to_string(),
            };
            let meant = if terrain == Terrain::Room { Terrain::Corridor } else { terrain };
            let known = seen.iter().filter(|(cell, _)| self.cell(cell) == Some(meant));
            let commonest = known.map(|(cell, count)| (count, cell.to_string())).max();
            let is_foreign = matches!(self, Self::Foreign { .. } | Self::Numbers(_));
            match commonest {
                Some((_, cell)) if is_foreign || terrain.is_stairs() => cell,
                _ => usual,
            }
        };
        let cells: Vec<String> = Terrain::VARIANTS.iter().map(spell).collect();
        move |terrain| cells[terrain as usize].clone()
    }

    /// Whether a line cannot be a row, and so is a title. `neighbours` are the lines above and
    /// below it.
    fn is_title(&self, line: &str, neighbours: [&str; 2]) -> bool {
        // A row of a table is still a row if one of its cells is spoilt.
        if self.is_rectangular()
            && line.contains(char::is_alphabetic)
            && let (cells, Some(_)) = self.cells(line)
            && 2 * cells.iter().filter(|cell| self.cell(cell).is_some()).count() > cells.len()
            && neighbours.iter().any(|other| self.cells(other).0.len() == cells.len())
        {
            return false;
        }
        let is_odd = |c: char| match self {
            Self::Foreign { walls, .. } if !self.is_rectangular() => {
                c.is_alphabetic() && !walls.contains(&c)
            }
            _ => {
                !c.is_ascii_digit() && self.tile(c).is_none()
                    || *self == Self::Text && c.is_alphanumeric()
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
        let fits = neighbours.iter().any(|other| {
            let shared = || line.chars().filter(|&c| !is_filler(c) && other.contains(c)).count();
            // Letters may be another program's floor, and then the rows beside have them too.
            let is_like =
                || matches!(self, Self::Foreign { is_digits: false, .. }) && 3 * shared() > 2 * all;
            length(other) == length(line) && (2 * odd <= all || all <= MAX_SIDE && is_like())
        });
        let mut words = line.split(|c: char| is_filler(c) || !is_odd(c));
        let has_word = self.is_rectangular() || words.any(|word| word.chars().count() > 1);
        odd >= 2 && 4 * odd >= all && has_word && !fits && !is_walled()
    }

    pub fn read(&self, line: &str, neighbours: [&str; 2]) -> Result<RowOrTitle> {
        if *self == Self::Layout && !super::legend::is_row(line) {
            return Ok(RowOrTitle::Title);
        }
        let row = self.row(line);
        let may_be_title = row.is_err() || matches!(self, Self::Foreign { .. });
        if may_be_title && self.is_title(line, neighbours) {
            return Ok(RowOrTitle::Title);
        }
        // Where any character can be a tile, a line with no wall must at least line up with a row.
        let is_count =
            |line: &str| is_size(line) || length(line) <= 3 && line.trim().parse::<u16>().is_ok();
        let lines_up = |other: &&str| length(other) == length(line) && !is_count(other);
        if let Self::Foreign { walls, is_digits: false, .. } = self
            && !line.contains(&walls[..])
            && !neighbours.iter().any(lines_up)
        {
            if line.contains(|c: char| c.is_ascii_digit()) {
                return Ok(RowOrTitle::Title);
            }
            if !line.chars().all(|c| is_filler(c) || c == '.' || c.is_alphabetic()) {
                return Err(Problem::new(
                    "this line is neither a title nor a row; leave only the map's rows in the file",
                ));
            }
        }
        row.map(RowOrTitle::Row)
    }

    /// A line without its outer spaces and quotes, and the separator between its cells, if it has
    /// one.
    fn trimmed<'a>(&self, line: &'a str) -> (&'a str, Option<char>) {
        if *self == Self::Layout {
            return (line.trim_end(), None);
        }
        let line = line.trim_end_matches(is_filler);
        if let Self::Foreign { is_table: false, is_digits: false, .. } = self {
            return (line.trim_start_matches('"'), None);
        }
        let line = if self.is_rectangular() { line.trim_start() } else { line };
        let separator = SEPARATORS.into_iter().find(|&separator| line.contains(separator));
        match separator.or((self.is_rectangular() && line.contains(' ')).then_some(' ')) {
            None => (line.trim_start_matches('"'), None),
            separator => (line, separator),
        }
    }

    /// The text of each cell of a row, and the separator between them. It stops one cell past the
    /// limit on width.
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
            self.cell(cell).ok_or_else(|| self.no_tile(&shown(), column))
        };
        cells.into_iter().zip(1..).map(tile).collect()
    }

    fn no_tile(&self, cell: &str, column: usize) -> Problem {
        if cell.len() > 1 && cell.starts_with(['[', '{']) {
            return Problem::new(
                "this looks like a program's source; leave only the grid, as JSON or as bare rows",
            );
        }
        let expected = if *self == Self::Digits {
            "a digit from 0 to 6"
        } else if self.is_rectangular() {
            "a whole number"
        } else {
            "terrain, a space, or a character that a legend explains"
        };
        Problem::new(format!("`{cell}` in column {column} is not a tile: expected {expected}"))
            .about(WALL_OPTION)
    }
}
