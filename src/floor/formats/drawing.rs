//! Floors drawn in characters, a row to a line.

use super::floors;
use super::legend::{self, Margin};
use super::rows::Alphabet;
use crate::floor::zone::{fills, has_room_shape};
use crate::floor::{Blueprint, Notes, SourceLine, Terrain, Tiles};
use crate::grid::{Dir, regions};
use crate::problem::{Problem, Result};
use crate::text::{patched, span_in};

pub(super) fn read(text: &str, walls: Option<&str>) -> Result<Vec<Blueprint>> {
    let alphabet = Alphabet::of(text, walls)?;
    let floors = floors::split(text, &alphabet)?;
    if floors.is_empty() {
        return Err(Problem::new(
            "there is no floor here: expected rows of digits, or of `#` and `.`",
        ));
    }
    if alphabet == Alphabet::Layout {
        let (margins, lines) = (legend::margins(text, &floors)?, text.lines().collect::<Vec<_>>());
        let blueprint = |(mut floor, margin): (floors::Drawn, Margin)| {
            let things = margin.things(&mut floor, &lines)?;
            let notes = Notes { first_line: SourceLine(Some(floor.lines[0])), ..margin.notes };
            Ok(Blueprint { things, notes, ..with_rooms(floor.tiles) })
        };
        return floors.into_iter().zip(margins).map(blueprint).collect();
    }
    let blueprint = |floors::Drawn { tiles, lines }| {
        let has_rooms = alphabet != Alphabet::Digits && tiles.find(Terrain::Door).is_some();
        let mut floor = if has_rooms { with_rooms(tiles) } else { tiles.into() };
        floor.notes.first_line = SourceLine(Some(lines[0]));
        floor
    };
    Ok(floors.into_iter().map(blueprint).collect())
}

/// Text does not say what is a room, so each wide part that doors close off is taken for one.
fn with_rooms(mut tiles: Tiles) -> Blueprint {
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

/// Changes only the cells that differ.
pub(super) fn amended(
    text: &str,
    walls: Option<&str>,
    index: usize,
    old: &Tiles,
    new: &Tiles,
) -> Result<String> {
    let alphabet = Alphabet::of(text, walls)?;
    let numbers = floors::split(text, &alphabet)?.swap_remove(index).lines;
    let all: Vec<&str> = text.lines().collect();
    let rows: Vec<&str> = numbers.iter().map(|number| all[number - 1]).collect();
    let spelling = alphabet.spelling(&rows);
    let mut patches = Vec::new();
    for (line, (before, after)) in rows.iter().zip(old.rows().zip(new.rows())) {
        let (cells, separator) = alphabet.cells(line);
        let changed = (0..after.len()).filter(|&x| before[x] != after[x]);
        let mut last = None;
        for x in changed {
            match cells.get(x) {
                Some(cell) => patches.push((span_in(text, cell), spelling(after[x]).to_string())),
                None => last = Some(x),
            }
        }
        // A row that had been trimmed grows back as far as it must.
        if let Some(last) = last {
            let end =
                span_in(text, line.trim_end_matches(|c| Some(c) == separator || c == ' ')).end;
            let end = end.max(cells.last().map_or(0, |cell| span_in(text, cell).end));
            let more = after[cells.len()..=last]
                .iter()
                .flat_map(|&it| separator.into_iter().chain([spelling(it)]));
            patches.push((end..end, more.collect()));
        }
    }
    Ok(patched(text, patches))
}
