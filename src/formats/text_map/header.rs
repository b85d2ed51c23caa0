//! Floors under a header such as `[floor 9x7] The crypt`, the form of layout file in which nothing
//! has to be inferred.
//!
//! The header says how many lines are rows, so they may be blank or look like anything else.
//! Every terrain has a sign of its own, so rooms need not be inferred.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::legend::{self, Annotations};
use crate::floor::{Blueprint, SourceLine, Terrain};
use crate::formats::import_context::ImportContext;
use crate::support::problem::{Problem, Result};

const OPENING: &str = "[floor ";
/// The characters, under a header, of the four kinds of ground that other text maps all write as
/// `.`.
const GROUNDS: [(char, Terrain); 4] = [
    ('.', Terrain::Room),
    (',', Terrain::Corridor),
    ('\'', Terrain::TroddenGrass),
    ('_', Terrain::Ash),
];

/// A floor that was read from under a header, with its legend and its place in the file.
pub(in crate::formats) struct HeadedFloor {
    pub floor: Blueprint,
    pub margin: Annotations,
    /// The numbers of its lines, from the header to the last line of its legend and notes.
    pub lines: RangeInclusive<usize>,
}

pub(in crate::formats) fn sign(terrain: Terrain) -> u8 {
    match GROUNDS.iter().find(|(_, ground)| *ground == terrain) {
        Some(&(sign, _)) => sign as u8,
        None => terrain.symbol(),
    }
}

pub(in crate::formats) fn terrain(sign: char) -> Option<Terrain> {
    match GROUNDS.iter().find(|(known, _)| *known == sign) {
        Some(&(_, ground)) => Some(ground),
        None => Terrain::from_symbol(sign),
    }
}

pub(in crate::formats) fn header(floor: &Blueprint) -> String {
    let (width, height) = (floor.tiles.width(), floor.tiles.height());
    let title = crate::support::text::plain(floor.name().unwrap_or_default());
    format!("{OPENING}{width}x{height}] {title}").trim_end().into()
}

/// The width, height and title, if the line is a header.
fn parse_header(line: &str) -> Option<(usize, usize, &str)> {
    let (size, title) = line.trim().strip_prefix(OPENING)?.split_once(']')?;
    let (width, height) = size.split_once('x')?;
    Some((width.parse().ok()?, height.parse().ok()?, title.trim()))
}

pub(in crate::formats) fn is_in(text: &str) -> bool {
    text.contains(OPENING) && text.lines().any(|line| parse_header(line).is_some())
}

/// Reads the floors that have a header. It also returns the rest of the text, with those floors
/// blanked so that line numbers still hold.
pub(in crate::formats) fn take_out<'a>(
    text: &'a str,
    context: &mut ImportContext,
) -> Result<(Vec<HeadedFloor>, Cow<'a, str>)> {
    if !is_in(text) {
        return Ok((Vec::new(), text.into()));
    }
    let (mut sections, mut rest) = (Vec::new(), String::new());
    let mut lines = text.lines().zip(1..).peekable();
    while let Some((line, first)) = lines.next() {
        let Some((width, height, title)) = parse_header(line) else {
            rest.extend([line, "\n"]);
            continue;
        };
        let mut tiles =
            context.grid(width, height, Terrain::Void).map_err(|it| it.at_line(first))?;
        let rows: Vec<(&str, usize)> = lines.by_ref().take(height).collect();
        let has_more = lines.peek().is_some_and(|(line, _)| legend::is_row(line));
        let is_too_wide = rows.iter().any(|(row, _)| row.trim_end().chars().count() > width);
        if rows.len() < height || has_more || is_too_wide {
            let message = format!(
                "this floor is not {width} tiles by {height}, as its header says; a blank line is a row"
            );
            return Err(Problem::new(message).at_line(first));
        }

        let (mut margin, mut last) = (Annotations::default(), first + height);
        margin.set_title(title);
        rest += "Floor\n";
        rest += &"\n".repeat(height);
        while let Some(&(line, number)) = lines.peek() {
            if margin.add(line, number)? {
                last = number;
            } else if !line.trim().is_empty() {
                break;
            }
            lines.next();
            rest.push('\n');
        }
        let things = margin.draw(&mut tiles, &rows, terrain)?;
        let as_text = tiles.map(|it| if it == Terrain::Room { Terrain::Corridor } else { it });
        let is_free_form = Blueprint::with_inferred_rooms(as_text).is_free_form;
        let mut floor = Blueprint { things, is_free_form, ..tiles.into() };
        floor.notes = margin.notes.clone();
        floor.notes.first_line = SourceLine(Some(first + 1));
        sections.push(HeadedFloor { floor, margin, lines: first..=last });
    }
    Ok((sections, rest.into()))
}
