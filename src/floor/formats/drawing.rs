//! Floors drawn in characters, a row to a line.

use super::floors;
use super::rows::Alphabet;
use crate::floor::zone::has_room_shape;
use crate::floor::{Blueprint, Terrain, Tiles};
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
    let blueprint = |floors::Drawn { mut tiles, .. }| {
        if alphabet != Alphabet::Digits {
            mark_rooms(&mut tiles);
        }
        Blueprint::from(tiles)
    };
    Ok(floors.into_iter().map(blueprint).collect())
}

/// Text does not say what is a room, but it is plain when doors part only rooms and corridors.
fn mark_rooms(tiles: &mut Tiles) {
    if tiles.find(Terrain::Door).is_none() {
        return;
    }
    let mut marked = tiles.clone();
    for part in regions(tiles, |pos| tiles[pos] != Terrain::Door) {
        if part.bounds.width().min(part.bounds.height()) >= 3 && has_room_shape(tiles, &part) {
            for pos in part.bounds.positions().filter(|&pos| tiles[pos] == Terrain::Corridor) {
                marked[pos] = Terrain::Room;
            }
        }
    }
    let is_wide = |pos| [Dir::E, Dir::S, Dir::SE].iter().all(|&dir| marked.is_walkable(pos + dir));
    if !marked.all_where(|tile| tile == Terrain::Corridor).any(is_wide) {
        *tiles = marked;
    }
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
