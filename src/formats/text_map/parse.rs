//! Floors drawn in characters, a row to a line.

use super::alphabet::{self, Alphabet};
use super::legend::{self, Margin};
use super::{floor_breaks, header};
use crate::floor::{
    Blueprint, Dialect, Notes, Provenance, SourceLine, Terrain, Tiles, fills, has_room_shape,
};
use crate::formats::import_context::{self, Reading};
use crate::formats::unsupported::WHAT_IS_READ;
use crate::formats::{Naming, WALL_OPTION};
use crate::grid::{Dir, regions};
use crate::support::problem::{Problem, Result};

pub(in crate::formats) fn read(text: &str, reading: &mut Reading) -> Result<Vec<Blueprint>> {
    let (sections, rest) = header::take_out(text, reading)?;
    let mut floors: Vec<Blueprint> = sections.into_iter().map(|section| section.floor).collect();
    // Titles and comments may be all that is left.
    if floors.is_empty() || rest.lines().any(|line| line.contains('#') && legend::is_row(line)) {
        floors.extend(without_headers(&rest, reading).map_err(|it| question(it, &rest, reading))?);
    }
    floors.sort_by_key(|floor| floor.notes.first_line.0);
    Ok(floors)
}

fn without_headers(text: &str, reading: &mut Reading) -> Result<Vec<Blueprint>> {
    let alphabet = Alphabet::of(text, reading.naming)?;
    let mut floors = floor_breaks::split(text, &alphabet)?;
    if floors.is_empty() {
        let lengths: Vec<usize> = text.lines().take(20).map(|line| line.chars().count()).collect();
        if lengths.array_windows().any(|&[a, b, c]| a >= 3 && a == b && b == c) {
            return Err(Problem::new("none of its lines is of `#` and `.`").about(WALL_OPTION));
        }
        return Ok(Vec::new());
    }
    settle_spaces(text, &alphabet, &mut floors, reading);
    if alphabet == Alphabet::Layout {
        let (margins, lines) = (legend::margins(text, &floors)?, text.lines().collect::<Vec<_>>());
        let blueprint = |(mut floor, margin): (floor_breaks::Drawn, Margin)| {
            let rows: Vec<_> =
                floor.lines.iter().map(|&number| (lines[number - 1], number)).collect();
            let things = margin.draw(&mut floor.tiles, &rows, Terrain::from_symbol)?;
            let notes = Notes { first_line: SourceLine(Some(floor.lines[0])), ..margin.notes };
            Ok(Blueprint { things, notes, ..with_rooms(floor.tiles) })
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
    let blueprint = |floor_breaks::Drawn { tiles, lines, title }| {
        let has_rooms = alphabet != Alphabet::Digits && tiles.find(Terrain::Door).is_some();
        // The way into a maze on paper is in its outer wall.
        let is_walled_by_edge = alphabet != Alphabet::Digits
            && import_context::edge(&tiles)
                .all(|pos| !tiles[pos].is_walkable() || tiles[pos].is_stairs());
        let mut floor = if has_rooms { with_rooms(tiles) } else { tiles.into() };
        floor.notes.first_line = SourceLine(Some(lines[0]));
        floor.notes.provenance = Provenance { name: title, is_walled_by_edge, dialect };
        floor
    };
    Ok(floors.into_iter().map(blueprint).collect())
}

/// Spaces are floor to some programs and void to others. This finishes the job, and says which was assumed.
fn settle_spaces(
    text: &str,
    alphabet: &Alphabet,
    floors: &mut [floor_breaks::Drawn],
    reading: &mut Reading,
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
                reading.remark("spaces were taken for void; if they are floor, say `--wall '#'`");
            }
        }
        Alphabet::Foreign { space: Terrain::Corridor, .. } => {
            if reading.naming.is_none() {
                reading.remark("there is no `.` in it, so all but `#` was taken for floor");
            }
            // The indentation that all its rows share is no part of the map.
            let lines: Vec<&str> = text.lines().collect();
            let indent =
                |&number: &usize| lines[number - 1].bytes().take_while(|&it| it == b' ').count();
            for floor_breaks::Drawn { tiles, lines, .. } in floors {
                let width = lines.iter().map(indent).min().unwrap_or(0).min(tiles.width());
                (0..tiles.height()).for_each(|y| tiles.row_mut(y)[..width].fill(Terrain::Void));
            }
        }
        Alphabet::Foreign { is_digits: false, .. }
            if matches!(reading.naming, Some(Naming::Walls(_))) =>
        {
            for floor in floors {
                if import_context::open_void_beside_floor(&mut floor.tiles) {
                    reading.remark("spaces beside its floor were taken for floor too");
                }
            }
        }
        _ => {}
    }
}

/// A character that is no tile raises the question of walls, if answering it could help.
fn question(problem: Problem, text: &str, reading: &Reading) -> Problem {
    const MOST_KINDS: usize = 24;
    if problem.field != Some(WALL_OPTION) || Naming::suggested_by(&problem).is_some() {
        return problem;
    }
    let Problem { line, message, .. } = problem;
    let has_words = || text.split_whitespace().take(200).filter(|word| is_word(word)).count() > 20;
    let asked = if reading.naming.is_some() {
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

/// Text does not say what is a room, so each wide part that doors close off is taken for one.
pub(in crate::formats) fn with_rooms(mut tiles: Tiles) -> Blueprint {
    let has_doors = tiles.find(Terrain::Door).is_some();
    // With no door to say otherwise, an uneven hollow is a cavern, and dark.
    let (percent, mut is_free_form) = if has_doors { (45, false) } else { (70, true) };
    for part in regions(&tiles, |pos| tiles[pos] != Terrain::Door) {
        let is_rectangle =
            part.bounds.width().min(part.bounds.height()) >= 3 && has_room_shape(&tiles, &part);
        if is_rectangle || fills(&tiles, &part, percent) {
            is_free_form |= !is_rectangle;
            for pos in part.bounds.positions() {
                if tiles[pos] == Terrain::Corridor {
                    tiles[pos] = Terrain::Room;
                }
            }
        }
    }
    let is_wide = |pos| [Dir::E, Dir::S, Dir::SE].iter().all(|&dir| tiles.is_walkable(pos + dir));
    is_free_form |= tiles.all_where(|tile| tile == Terrain::Corridor).any(is_wide);
    Blueprint { is_free_form, ..tiles.into() }
}
