//! Parsing the lines of a layout file that are not rows: titles, notes, and the legend, which has
//! lines such as `k = item key`.

use strum::VariantArray;

use super::floor_breaks::FloorRows;
use super::write::legend_line;
use crate::floor::{Notes, SourceLine, Terrain, Thing, ThingKind, Tiles, first_word};
use crate::formats::WALL_OPTION;
use crate::grid::Pos;
use crate::support::problem::{Problem, Result};
use crate::support::text::{self, filled_lines};

const RESERVED: &str = "#.+<>";
/// The separator between several things on one tile, in a line of the legend.
pub(in crate::formats) const AND: &str = " & ";
const NOTES: [&str; 4] = ["kit", "hint", "danger", "weight"];
/// The most monsters, items and traps that can be placed on one floor.
pub const MOST_THINGS: usize = 2000;

/// What one line of a layout file is.
enum LayoutLine<'a> {
    Row,
    Legend(char, &'a str),
    Note(String, &'a str),
    Title(&'a str),
}

fn is_walled(line: &str) -> bool {
    line.starts_with('#') && line.ends_with('#')
}

fn classify(line: &str) -> LayoutLine<'_> {
    let line = line.trim();
    let mut chars = line.chars();
    let (first, meaning) = (chars.next(), chars.as_str().trim_start().strip_prefix('='));
    if let Some((mark, meaning)) =
        first.zip(meaning.map(str::trim)).filter(|(_, it)| !it.contains('#'))
        && meaning.starts_with(char::is_alphabetic)
    {
        return LayoutLine::Legend(mark, meaning);
    }
    if let Some((key, value)) = line.split_once(':')
        && NOTES.iter().any(|note| note.eq_ignore_ascii_case(key.trim()))
    {
        return LayoutLine::Note(key.trim().to_lowercase(), value.trim());
    }
    let is_word = |part: &str| {
        part.len() > 2
            && part.trim_end_matches([':', ',']).chars().all(char::is_alphabetic)
            && !part.contains("XX")
    };
    let marks = || line.chars().filter(|c| *c != ' ');
    let is_terrain =
        2 * marks().filter(|&c| Terrain::from_symbol(c).is_some()).count() > marks().count();
    let is_rule = marks().all(|c| c == '=' || c == '~');
    if !line.split(' ').any(is_word) && !is_rule && (is_walled(line) || is_terrain) {
        LayoutLine::Row
    } else {
        LayoutLine::Title(line)
    }
}

pub(in crate::formats) fn is_row(line: &str) -> bool {
    matches!(classify(line), LayoutLine::Row)
}

pub(in crate::formats) fn has_legend(text: &str) -> bool {
    let names_a_thing =
        |line| matches!(classify(line), LayoutLine::Legend(_, it) if parse_thing(it).is_ok());
    text.lines().filter(|line| line.contains('=')).any(names_a_thing)
}

/// Whether a text is a layout file with a legend, notes or special terrain, rather than only `#`,
/// `.`, doors and stairs.
pub(in crate::formats) fn is_used_in(text: &str) -> bool {
    let is_terrain = |byte: u8| Terrain::from_symbol(byte.into()).is_some_and(|it| !it.is_plain());
    let is_rich = |line: &str| match classify(line) {
        LayoutLine::Row => {
            // A spreadsheet's quotes are not grass.
            line.contains('#')
                && !line.starts_with('"')
                && !line.contains([',', ';', '\t'])
                && line.bytes().any(is_terrain)
        }
        LayoutLine::Legend(..) | LayoutLine::Note(..) => true,
        LayoutLine::Title(_) => false,
    };
    let lines = text.lines().map(str::trim);
    let is_plain = |line: &str| {
        line.bytes().fold(true, |all, byte| all & matches!(byte, b' ' | b'#' | b'.' | b'0'..=b'9'))
    };
    text.contains('#')
        && lines.clone().filter(|line| !is_plain(line)).any(is_rich)
        && lines.clone().any(|line| is_walled(line) && is_row(line))
}

/// Parses a legend's description of a thing, such as `monster eel, on water`. It also returns the
/// terrain after `on`, if there is one.
pub fn parse_thing(text: &str) -> Result<(Thing, Option<Terrain>)> {
    let mut parts = text.split([',', ';']).filter(|part| !part.trim().is_empty());
    let (mut thing, mut under) = (Thing::named(parts.next().unwrap_or_default())?, None);
    for part in parts {
        let (word, name) = first_word(part);
        if word != "on" {
            thing.qualify(part)?;
            continue;
        }
        let mut grounds = Terrain::VARIANTS.iter().filter(|it| can_stand(&thing, **it));
        let names: Vec<&str> = grounds.clone().map(|it| ground_name(*it)).collect();
        let found = grounds.find(|it| ground_name(**it).eq_ignore_ascii_case(name));
        under = Some(*found.ok_or_else(|| Problem::unknown("ground for it", name, names))?);
    }
    Ok((thing, under))
}

pub(in crate::formats) fn can_stand(thing: &Thing, ground: Terrain) -> bool {
    let is_monster = thing.kind == ThingKind::Monster;
    ground.properties().holds_things || is_monster && (ground.is_gulf() || ground.is_stairs())
}

pub(in crate::formats) fn check_count(things: &[Thing]) -> Result<()> {
    if things.len() > MOST_THINGS {
        return Err(Problem::new(format!("a floor has at most {MOST_THINGS} things")));
    }
    Ok(())
}

pub(in crate::formats) fn ground_name(terrain: Terrain) -> &'static str {
    terrain.properties().name.trim_start_matches("tall ")
}

/// The title, notes and legend that a layout file gives for one floor.
#[derive(Default)]
pub(in crate::formats) struct Annotations {
    pub notes: Notes,
    legend: Vec<LegendEntry>,
    /// The numbers of the lines of its legend and notes.
    pub lines: Vec<usize>,
}

/// One line of a legend: a character of the map, and the things that it stands for.
struct LegendEntry {
    mark: char,
    things: Vec<Thing>,
    /// The terrain that the things stand on, if it is not plain floor.
    under: Option<Terrain>,
    line: usize,
}

/// The annotations of each floor of a file. A line belongs to the floor above it, unless a title
/// has come between.
pub(in crate::formats) fn margins(text: &str, floors: &[FloorRows]) -> Result<Vec<Annotations>> {
    let mut margins: Vec<Annotations> = floors.iter().map(|_| Annotations::default()).collect();
    let (mut owner, last) = (0, floors.len() - 1);
    for (line, number) in filled_lines(text) {
        let begun = floors.partition_point(|floor| floor.lines[0] <= number);
        match classify(line) {
            LayoutLine::Row => owner = begun.saturating_sub(1),
            LayoutLine::Title(title) if begun <= last => {
                owner = begun;
                if title.contains(char::is_alphanumeric) {
                    margins[owner].set_title(title);
                }
            }
            _ => {
                margins[owner].add(line, number)?;
            }
        }
    }
    Ok(margins)
}

impl Annotations {
    pub fn set_title(&mut self, title: &str) {
        if !title.is_empty() {
            self.notes.title = Some(text::plain(title).chars().take(80).collect());
        }
    }

    /// Records a line if it is a legend entry or a note, and returns whether it was.
    pub fn add(&mut self, line: &str, number: usize) -> Result<bool> {
        let read = match classify(line) {
            LayoutLine::Legend(mark, text) => self.define(mark, text, number),
            LayoutLine::Note(key, value) => self.note(&key, value, number),
            LayoutLine::Row | LayoutLine::Title(_) => return Ok(false),
        };
        self.lines.push(number);
        read.map(|()| true).map_err(|problem| problem.at_line(number))
    }

    fn define(&mut self, mark: char, text: &str, line: usize) -> Result<()> {
        if RESERVED.contains(mark) {
            return Err(Problem::new(format!(
                "`{mark}` cannot stand for a thing; choose another character"
            )));
        }
        if self.legend.iter().any(|entry| entry.mark == mark) {
            return Err(Problem::new(format!("`{mark}` is in this floor's legend twice")));
        }
        let mut entry = LegendEntry { mark, things: Vec::new(), under: None, line };
        for part in text.split(AND) {
            let (thing, under) = parse_thing(part)?;
            entry.things.push(Thing { line: SourceLine(Some(line)), ..thing });
            entry.under = entry.under.or(under);
        }
        self.legend.push(entry);
        Ok(())
    }

    fn note(&mut self, key: &str, value: &str, line: usize) -> Result<()> {
        let numbers: Option<Vec<u16>> = value
            .split([' ', ',', '-'])
            .filter(|it| !it.is_empty())
            .map(|it| it.parse::<u16>().ok())
            .collect();
        match (key, numbers.as_deref()) {
            ("hint", _) => self.notes.hint = Some(text::plain(value)),
            ("kit", _) => {
                let ids = value.split([',', ';']).map(str::trim).filter(|id| !id.is_empty());
                self.notes.kit = Some(ids.map(String::from).collect());
                self.notes.kit_line = SourceLine(Some(line));
            }
            ("danger", Some(&[least @ 1..=255, most @ 1..=255])) if least <= most => {
                self.notes.danger = Some((least as u8, most as u8))
            }
            ("danger", _) => {
                return Err(Problem::new(
                    "`danger` takes the least and the most, from 1 to 255: `danger: 3 9`",
                ));
            }
            (_, Some(&[weight @ 0..=1000])) => self.notes.weight = Some(weight),
            _ => return Err(Problem::new("`weight` takes a number from 0 to 1000")),
        }
        Ok(())
    }

    /// Each line of the legend as its character, its meaning as Undermaze would write it, and its
    /// line number.
    pub fn entries(&self, is_exact: bool) -> Vec<(char, String, usize)> {
        let entry = |entry: &LegendEntry| {
            let ground = entry.under.unwrap_or(Terrain::Room);
            let parts: Vec<_> =
                entry.things.iter().map(|it| legend_line(it, ground, is_exact)).collect();
            (entry.mark, parts.join(AND), entry.line)
        };
        self.legend.iter().map(entry).collect()
    }

    /// Sets `tiles` from a floor's numbered rows, and returns the things on them.
    pub fn draw(
        &self,
        tiles: &mut Tiles,
        rows: &[(&str, usize)],
        terrain: fn(char) -> Option<Terrain>,
    ) -> Result<Vec<Thing>> {
        let mut things = Vec::new();
        for (&(row, number), y) in rows.iter().zip(0..) {
            for (mark, x) in row.trim_end().chars().zip(0..) {
                let pos = Pos::new(x, y);
                let ground = match self.legend.iter().find(|entry| entry.mark == mark) {
                    Some(entry) => {
                        things.extend(entry.things.iter().map(|it| Thing { pos, ..it.clone() }));
                        check_count(&things).map_err(|problem| problem.at_line(number))?;
                        entry.under.or(terrain('.'))
                    }
                    None => terrain(mark),
                };
                tiles[pos] = ground.ok_or_else(|| self.unknown(mark, x + 1).at_line(number))?;
            }
        }
        Ok(things)
    }

    fn unknown(&self, mark: char, column: i32) -> Problem {
        let fault = format!("`{mark}` in column {column} is neither terrain nor in the legend");
        if self.lines.is_empty() {
            // With no legend or note at all, it may well be another program's map.
            return Problem::new(fault).about(WALL_OPTION);
        }
        Problem::new(format!("{fault}; add a line such as `{mark} = item any`"))
    }
}
