//! Reading the floors of a text map, in which each line is a row of tiles.

use super::alphabet::{self, Alphabet};
use super::legend::{self, Annotations};
use super::{floor_breaks, header};
use crate::floor::{Blueprint, Dialect, Notes, Provenance, SourceLine, Terrain, Tiles};
use crate::formats::import_context::{self, ImportContext};
use crate::formats::unsupported::WHAT_IS_READ;
use crate::formats::{WALL_OPTION, WallNaming};
use crate::support::problem::{Problem, Result};

pub(in crate::formats) fn read(text: &str, context: &mut ImportContext) -> Result<Vec<Blueprint>> {
    let (sections, rest) = header::take_out(text, context)?;
    let mut floors: Vec<Blueprint> = sections.into_iter().map(|section| section.floor).collect();
    // Titles and comments may be all that is left.
    if floors.is_empty() || rest.lines().any(|line| line.contains('#') && legend::is_row(line)) {
        floors.extend(without_headers(&rest, context).map_err(|it| question(it, &rest, context))?);
    }
    floors.sort_by_key(|floor| floor.notes.first_line.0);
    Ok(floors)
}

fn without_headers(text: &str, context: &mut ImportContext) -> Result<Vec<Blueprint>> {
    let alphabet = Alphabet::of(text, context.naming)?;
    let mut floors = floor_breaks::split(text, &alphabet)?;
    if floors.is_empty() {
        let lengths: Vec<usize> = text.lines().take(20).map(|line| line.chars().count()).collect();
        if lengths.array_windows().any(|&[a, b, c]| a >= 3 && a == b && b == c) {
            return Err(Problem::new("none of its lines is of `#` and `.`").about(WALL_OPTION));
        }
        return Ok(Vec::new());
    }
    settle_spaces(text, &alphabet, &mut floors, context);
    if alphabet == Alphabet::Layout {
        let (margins, lines) = (legend::margins(text, &floors)?, text.lines().collect::<Vec<_>>());
        let blueprint = |(mut floor, margin): (floor_breaks::FloorRows, Annotations)| {
            let rows: Vec<_> =
                floor.lines.iter().map(|&number| (lines[number - 1], number)).collect();
            let things = margin.draw(&mut floor.tiles, &rows, Terrain::from_symbol)?;
            let notes = Notes { first_line: SourceLine(Some(floor.lines[0])), ..margin.notes };
            Ok(Blueprint { things, notes, ..Blueprint::with_inferred_rooms(floor.tiles) })
        };
        return floors.into_iter().zip(margins).map(blueprint).collect();
    }
    if alphabet == Alphabet::Digits && is_open_all_round(&floors[0].tiles) {
        let why = "its edge is all floor in our digits, so these must be another program's";
        return Err(alphabet::ask(why, text).at_line(floors[0].lines[0]));
    }
    let dialect = match alphabet {
        Alphabet::Digits | Alphabet::Layout => Dialect::Ours,
        Alphabet::Text => Dialect::PlainText,
        Alphabet::Foreign { .. } | Alphabet::Numbers(_) => Dialect::Foreign,
    };
    let blueprint = |floor_breaks::FloorRows { tiles, lines, title }| {
        let has_rooms = alphabet != Alphabet::Digits && tiles.find(Terrain::Door).is_some();
        // The way into a maze on paper is in its outer wall.
        let is_walled_by_edge = alphabet != Alphabet::Digits
            && import_context::edge(&tiles)
                .all(|pos| !tiles[pos].is_walkable() || tiles[pos].is_stairs());
        let mut floor =
            if has_rooms { Blueprint::with_inferred_rooms(tiles) } else { tiles.into() };
        floor.notes.first_line = SourceLine(Some(lines[0]));
        floor.notes.provenance = Provenance { name: title, is_walled_by_edge, dialect };
        floor
    };
    Ok(floors.into_iter().map(blueprint).collect())
}

/// Decides which spaces are floor and which are void, since programs differ, and tells the user
/// what was assumed.
fn settle_spaces(
    text: &str,
    alphabet: &Alphabet,
    floors: &mut [floor_breaks::FloorRows],
    context: &mut ImportContext,
) {
    match alphabet {
        Alphabet::Text | Alphabet::Layout => {
            let has_hole = |row: &[Terrain]| {
                let gap =
                    row.array_windows().position(|&[a, b]| a.is_walkable() && b == Terrain::Void);
                gap.is_some_and(|x| row[x..].contains(&Terrain::Wall))
            };
            if floors.iter().any(|floor| floor.tiles.rows().any(has_hole))
                && !legend::has_legend(text)
            {
                context.remark("spaces were taken for void; if they are floor, say `--wall '#'`");
            }
        }
        Alphabet::Foreign { space: Terrain::Corridor, .. } => {
            if context.naming.is_none() {
                context.remark("there is no `.` in it, so all but `#` was taken for floor");
            }
            // The indentation that all its rows share is no part of the map.
            let lines: Vec<&str> = text.lines().collect();
            let indent =
                |&number: &usize| lines[number - 1].bytes().take_while(|&it| it == b' ').count();
            for floor_breaks::FloorRows { tiles, lines, .. } in floors {
                let width = lines.iter().map(indent).min().unwrap_or(0).min(tiles.width());
                (0..tiles.height()).for_each(|y| tiles.row_mut(y)[..width].fill(Terrain::Void));
            }
        }
        Alphabet::Foreign { is_digits: false, .. }
            if matches!(context.naming, Some(WallNaming::Walls(_))) =>
        {
            for floor in floors {
                if import_context::open_void_beside_floor(&mut floor.tiles) {
                    context.remark("spaces beside its floor were taken for floor too");
                }
            }
        }
        _ => {}
    }
}

/// Turns an error about an unknown character into a request to name the walls, if the text looks
/// like a map at all.
fn question(problem: Problem, text: &str, context: &ImportContext) -> Problem {
    const MOST_KINDS: usize = 24;
    if problem.field != Some(WALL_OPTION) || WallNaming::suggested_by(&problem).is_some() {
        return problem;
    }
    let Problem { line, message, .. } = problem;
    let has_words = || text.split_whitespace().take(200).filter(|word| is_word(word)).count() > 20;
    let asked = if context.naming.is_some() {
        Problem::new(message)
    } else if has_words() || alphabet::census(text).len() > MOST_KINDS {
        Problem::new(format!("there is no floor here. {WHAT_IS_READ}"))
    } else {
        alphabet::ask(&message, text)
    };
    Problem { line, ..asked }
}

fn is_word(word: &str) -> bool {
    word.len() > 2 && word.chars().all(char::is_lowercase) && word.contains(['a', 'e', 'i'])
}

fn is_open_all_round(tiles: &Tiles) -> bool {
    let edge = import_context::edge(tiles);
    4 * edge.clone().filter(|&pos| tiles[pos].is_walkable()).count() > 3 * edge.count()
}
