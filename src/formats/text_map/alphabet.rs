//! Working out which characters or numbers a text map uses for which terrain.

use std::collections::BTreeSet;

use super::legend;
use super::rows::{SEPARATORS, is_filler, is_size, lines, tile_number, whole_number};
use crate::floor::Terrain;
use crate::formats::WallNaming;
use crate::formats::wall_naming::{self, TerrainKey, TileCounts, terrain_named};
use crate::support::problem::{Problem, Result};

/// The number that Tiled's CSV export has where there is no tile.
const EMPTY: i32 = -1;
/// The letters that mark the start and end of a maze, which are read as its stairs.
const ENDS: [(char, Terrain); 2] = [('S', Terrain::Up), ('E', Terrain::Down)];

/// The convention by which a text map's characters or numbers stand for terrain.
#[derive(PartialEq, Eq)]
pub(in crate::formats) enum Alphabet {
    /// Undermaze's digits, from 0 for void to 6 for the stairs down.
    Digits,
    /// Plain text: `#` for wall, `.` for floor, and doors and stairs.
    Text,
    /// A layout file with special terrain or a legend. Any character may be a tile, so none is a
    /// separator.
    Layout,
    /// Another program's characters: those in `walls` are walls, and the rest are floor. Spaces are
    /// `space`.
    Foreign {
        walls: Vec<char>,
        space: Terrain,
        /// The characters that are stairs or doors.
        signs: Vec<(char, Terrain)>,
        /// Whether every tile is a digit.
        is_digits: bool,
        /// Whether commas and the like part the tiles, rather than being tiles.
        is_table: bool,
    },
    /// A table of another program's numbers.
    Numbers(TerrainKey),
}

/// Whether a line has letters, other than the `e` of an exponent and the `S` and `E` that mark a
/// maze's ends.
fn has_words(line: &str) -> bool {
    line.contains(|c: char| c.is_alphabetic() && !matches!(c, 'e' | 'E' | 'S'))
}

/// The lines that are surely rows of the map and not titles: those without words, and those made
/// mostly of characters that many lines share.
fn rows(text: &str) -> impl Iterator<Item = &str> {
    let marks = |line: &str| line.chars().filter(|&c| !is_filler(c)).take(200).collect::<Vec<_>>();
    let (mut having, mut sampled) = (TileCounts::new(), 0);
    for (line, _) in lines(text).take(60) {
        BTreeSet::from_iter(marks(line))
            .into_iter()
            .for_each(|c| *having.entry(c).or_default() += 1);
        sampled += 1;
    }
    having.retain(|_, count| *count > 1 && 3 * *count > sampled);
    let is_usual = move |marks: Vec<char>| {
        2 * marks.iter().filter(|c| having.contains_key(c)).count() > marks.len()
    };
    // Letters that stand singly among other signs are tiles.
    let is_drawn = |line: &str| {
        line.contains(|c: char| !c.is_alphanumeric() && !is_filler(c))
            && !line.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphanumeric))
    };
    let below_size = lines(text).skip_while(|(line, number)| *number < 4 && is_size(line));
    below_size
        .map(|it| it.0)
        .filter(move |line| !has_words(line) || is_drawn(line) || is_usual(marks(line)))
}

/// How often each character comes up in the rows.
pub(in crate::formats) fn census(text: &str) -> TileCounts<char> {
    let (mut ascii, mut counts) = ([0; 128], TileCounts::new());
    for c in rows(text).flat_map(str::chars) {
        match ascii.get_mut(c as usize) {
            Some(count) => *count += 1,
            None => *counts.entry(c).or_default() += 1,
        }
    }
    counts.extend((0..128).map(char::from).zip(ascii).filter(|it| it.1 > 0));
    counts.retain(|&c, _| !is_filler(c));
    counts
}

/// An error that asks which characters are walls, listing those that the map has.
pub(in crate::formats) fn ask(why: &str, text: &str) -> Problem {
    let (counts, mut top) = (census(text), TileCounts::new());
    for c in rows(text).next().unwrap_or_default().chars().filter(|&c| !is_filler(c)) {
        *top.entry(c).or_default() += 1;
    }
    let commonest = top.iter().max_by_key(|(c, count)| (**count, **c == '#')).map(|(c, _)| *c);
    let likely = match commonest {
        Some('-' | '|') if top.contains_key(&'+') => "+-|".into(),
        Some('-' | '|') => "|-".into(),
        Some(c) if c != '.' => c.to_string(),
        _ => "#".into(),
    };
    wall_naming::ask(why, &wall_naming::listed(&counts, |c| format!("`{c}`")), likely)
}

/// If the text is a table of numbers, some longer than one digit: how often each occurs, and the
/// first that is not empty.
fn table(text: &str) -> Result<Option<(TileCounts<i32>, i32)>> {
    let (mut counts, mut row, mut first) = (TileCounts::new(), Vec::new(), None);
    let (mut rows, mut others, mut is_wide) = (0, 0, false);
    for (line, _) in lines(text) {
        let cells = line.split(|c| c == ' ' || c == '"' || SEPARATORS.contains(&c));
        let mut cells = cells.filter(|it| !it.is_empty()).take(crate::grid::MAX_SIDE + 1);
        row.clear();
        let mut has_long = false;
        let is_row = cells.all(|cell| {
            has_long |= whole_number(cell).len() > 1;
            tile_number(cell).map(|number| row.push(number)).is_some()
        });
        if is_row && row.len() >= 3 {
            wall_naming::count(&mut counts, &row)?;
            is_wide |= has_long;
            rows += 1;
            first = first.or(row.iter().copied().find(|&it| it != EMPTY));
        } else if others > rows + 20 {
            return Ok(None);
        } else {
            others += 1;
        }
    }
    match first {
        Some(first) if is_wide && rows > others => Ok(Some((counts, first))),
        _ => Ok(None),
    }
}

/// Whether a text is a maze of `#` walls with spaces for floor, and hardly a gap in its outer wall.
fn is_hash_maze(text: &str) -> bool {
    let (mut count, mut walled) = (0, 0);
    for row in rows(text).filter(|row| row.contains('#')) {
        count += 1;
        walled += usize::from(row.starts_with('#'));
    }
    let top = rows(text).find(|row| row.contains('#')).unwrap_or_default().trim_end();
    5 * walled >= 4 * count
        && top.matches(' ').count() <= 2
        && rows(text)
            .take_while(|row| row.contains('#'))
            .all(|row| row.trim_end().len() <= top.len())
}

/// Whether `+` marks the way from `S` to `E`, as mazelib prints it, and so is no door.
fn is_solved_maze(text: &str) -> bool {
    let has = |c| text.contains(c) && rows(text).any(|row| row.contains(c));
    has('+') && has('S') && has('E') && (text.contains("+++") || !has('.'))
}

impl Alphabet {
    /// Works out a text's alphabet, or fails with a question if it does not show which tiles are
    /// walls.
    pub fn of(text: &str, naming: Option<&WallNaming>) -> Result<Self> {
        let first_row = || lines(text).find(|(line, _)| !has_words(line)).map_or(1, |it| it.1);
        match (table(text)?, naming) {
            (Some((counts, _)), Some(naming)) => {
                return naming.key(&counts, Some(EMPTY)).map(Self::Numbers);
            }
            (Some((counts, first)), None) => {
                let why = "a table of numbers other than our 0 to 6 does not say which are walls";
                let found = wall_naming::listed(&counts, i32::to_string);
                return Err(wall_naming::ask(why, &found, first).at_line(first_row()));
            }
            (None, Some(naming)) => return Self::named(text, naming),
            (None, None) if legend::is_used_in(text) => return Ok(Self::Layout),
            (None, None) => {}
        }
        let (mut digits, mut symbols, mut beyond_binary) = (0, 0, false);
        // Lines with letters are titles or mistakes, and say nothing about the alphabet.
        for byte in lines(text).filter(|(line, _)| !has_words(line)).flat_map(|it| it.0.bytes()) {
            digits += usize::from(byte.is_ascii_digit());
            symbols += usize::from(matches!(byte, b'#' | b'.'));
            beyond_binary |= matches!(byte, b'2'..=b'9');
        }
        let walled =
            || lines(text).map(|(line, _)| line.trim()).filter(|line| line.starts_with('#'));
        let has_floor =
            || walled().any(|line| line.contains('.')) || !walled().any(|line| line.contains(' '));
        let why = match digits > symbols {
            true if beyond_binary => return Ok(Self::Digits),
            true => {
                "a grid of only 0 and 1 is ambiguous: 1 is a room here, but a wall to many programs"
            }
            false if is_solved_maze(text) => {
                return Self::named(text, &WallNaming::Walls("#".into()));
            }
            false if has_floor() => return Ok(Self::Text),
            false if is_hash_maze(text) => {
                return Self::named(text, &WallNaming::Walls("#".into()));
            }
            false => "there is no `.` for floor, and spaces are void unless the walls are named",
        };
        Err(ask(why, text).at_line(first_row()))
    }

    /// The alphabet of a text whose walls or floor the user has named.
    fn named(text: &str, naming: &WallNaming) -> Result<Self> {
        let (counts, mut listed) = (census(text), naming.tiles().to_owned());
        let lists_digits = listed.contains(char::is_numeric)
            && listed.chars().all(|c| c.is_ascii_digit() || c == ',');
        listed.retain(|c| !(lists_digits && c == ','));
        if !counts.is_empty() && !text.contains(|c| listed.contains(c)) {
            let found = wall_naming::listed(&counts, |c| format!("`{c}`"));
            return Err(
                naming.mistaken(format!("no such character is in this file, which has {found}"))
            );
        }
        let top = rows(text).next().unwrap_or_default().trim_matches(is_filler);
        let is_table = top.contains(SEPARATORS) || lists_digits && top.contains(' ');
        let mixes_digits = |row: &str| {
            let row = row.trim_matches(is_filler);
            row.len() == top.len()
                && row.contains(|c: char| c.is_ascii_digit())
                && row.contains(|c: char| !c.is_ascii_digit())
        };
        let is_digits = lists_digits && (is_table || !rows(text).any(mixes_digits));

        let count = |c| counts.get(&c).copied().unwrap_or(0);
        // Any more of a sign than one for each floor that there could be, and it is not stairs.
        let most_floors = rows(text).count() / 3;
        let mut signs = vec![('<', Terrain::Up), ('>', Terrain::Down)];
        if count('S') == count('E') && count('<') + count('>') == 0 {
            signs = ENDS.into();
        }
        signs.retain(|&(sign, _)| count(sign) <= most_floors);
        let (walls, has_spaces) = match naming {
            WallNaming::Walls(_) => (listed.chars().collect(), count('.') == 0),
            WallNaming::Floors(_) => {
                let is_open = |c| listed.contains(c) || signs.iter().any(|it| it.0 == c);
                let all: Vec<char> = if is_digits {
                    ('0'..='9').collect()
                } else {
                    counts.keys().copied().collect()
                };
                (all.into_iter().filter(|&c| !is_open(c)).collect(), listed.contains(' '))
            }
        };
        if count('.') > 0 && !is_solved_maze(text) {
            signs.push(('+', Terrain::Door));
        }
        let space = if has_spaces && !is_digits { Terrain::Corridor } else { Terrain::Void };
        Ok(Self::Foreign { walls, space, signs, is_digits, is_table })
    }

    /// Whether all rows must be equally long, as rows of numbers are. Rows of text may have lost
    /// their trailing spaces.
    pub fn is_rectangular(&self) -> bool {
        match self {
            Self::Digits | Self::Numbers(_) => true,
            Self::Text | Self::Layout => false,
            Self::Foreign { is_digits, .. } => *is_digits,
        }
    }

    /// The terrain that a short row is filled out with.
    pub fn padding(&self) -> Terrain {
        if let Self::Foreign { space, .. } = self { *space } else { Terrain::Void }
    }

    pub fn tile(&self, c: char) -> Option<Terrain> {
        let symbol = || Terrain::from_symbol(c).filter(|tile| tile.is_plain());
        let among = |signs: &[(char, Terrain)]| signs.iter().find(|it| it.0 == c).map(|it| it.1);
        match self {
            Self::Layout => Terrain::from_symbol(c).or(Some(Terrain::Corridor)),
            Self::Digits => Terrain::from_digit(c),
            Self::Text => symbol().or(among(&ENDS)),
            Self::Numbers(key) => key.get(&(c.to_digit(10)? as i32)).copied(),
            Self::Foreign { walls, .. } if walls.contains(&c) => Some(Terrain::Wall),
            Self::Foreign { is_digits: true, signs, .. } if !c.is_ascii_digit() => among(signs),
            Self::Foreign { space, .. } if c == ' ' => Some(*space),
            Self::Foreign { signs, .. } => among(signs).or(Some(Terrain::Corridor)),
        }
    }

    /// The terrain of one cell of a table. An empty cell counts as a space.
    pub fn cell(&self, cell: &str) -> Option<Terrain> {
        let mut chars = whole_number(cell).chars();
        match (chars.next().unwrap_or(' '), chars.next(), self) {
            (only, None, _) => self.tile(only),
            (.., Self::Numbers(key)) => key.get(&tile_number(cell)?).copied(),
            (.., Self::Digits) => {
                terrain_named(cell).filter(|it| it.key().eq_ignore_ascii_case(cell))
            }
            _ => None,
        }
    }
}
