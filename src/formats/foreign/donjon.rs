//! The tab-separated maps of donjon's dungeon generator, where an empty cell is rock.

use crate::floor::{Blueprint, Terrain, Tiles};
use crate::formats::Naming;
use crate::formats::import_context::{self, Reading};
use crate::formats::text_map::rows::{SEPARATORS, has_open};
use crate::support::problem::{Problem, Result};

fn bare(cell: &str) -> &str {
    cell.trim_matches([' ', '"'])
}

fn has_floor(line: &str) -> bool {
    line.split(SEPARATORS).any(|cell| bare(cell).eq_ignore_ascii_case("F"))
}

fn is_all_cells(line: &str) -> bool {
    line.split(SEPARATORS).all(|cell| terrain(cell).is_some())
}

fn terrain(cell: &str) -> Option<Terrain> {
    match bare(cell).to_ascii_uppercase().as_bytes() {
        [] => Some(Terrain::Wall),
        // A stair has two cells, and the one with the doubled letter is its far end.
        b"F" | b"SUU" | b"SDD" => Some(Terrain::Corridor),
        b"SU" => Some(Terrain::Up),
        b"SD" => Some(Terrain::Down),
        [b'D', rest @ ..] if rest.len() < 3 && rest.iter().all(u8::is_ascii_uppercase) => {
            Some(Terrain::Door)
        }
        _ => None,
    }
}

fn rows(text: &str) -> impl Iterator<Item = (&str, usize)> + Clone {
    text.lines().zip(1..).filter(|(line, _)| line.contains(SEPARATORS))
}

pub(in crate::formats) fn opens(text: &str, _: Option<&Naming>) -> bool {
    text.contains(['F', 'f'])
        && rows(text).find(|(line, _)| has_floor(line)).is_some_and(|(line, _)| is_all_cells(line))
}

pub(in crate::formats) fn read(text: &str, reading: &mut Reading) -> Result<Vec<Blueprint>> {
    reading.needs_no_naming("a donjon map");
    let above = rows(text).take_while(|(line, _)| !has_floor(line));
    let last_title = above.filter(|(line, _)| !is_all_cells(line)).last().map_or(0, |it| it.1);
    let rows = rows(text).skip_while(|&(_, number)| number <= last_title);
    let width = rows.clone().map(|(line, _)| line.split(SEPARATORS).count()).max().unwrap_or(0);
    let mut tiles = reading.grid(width, rows.clone().count(), Terrain::Wall)?;
    for (y, (line, number)) in rows.enumerate() {
        for (tile, cell) in tiles.row_mut(y).iter_mut().zip(line.split(SEPARATORS)) {
            let unknown = || Problem::new(format!("`{cell:.20}` is no cell of a donjon map"));
            *tile = terrain(cell).ok_or_else(|| unknown().at_line(number))?;
        }
    }
    let tiles = without_strays(&tiles, reading);
    // Its outermost rows are nothing but tabs, which an editor may have trimmed.
    if import_context::edge(&tiles).any(|pos| tiles[pos].is_walkable()) {
        reading.remark("it is open at an edge, so empty cells may have been trimmed from it");
    }
    reading.remark("this donjon map's secret, locked and trapped doors were read as plain ones");
    Ok(vec![import_context::floor(tiles, "")?])
}

/// A stray blank row or a trailing separator looks just like rock, and only the map's shape tells.
fn without_strays(tiles: &Tiles, reading: &mut Reading) -> Tiles {
    let open: Vec<usize> = (0..tiles.height()).filter(|&y| has_open(tiles.row(y))).collect();
    let last_open = |row: &[Terrain]| row.iter().rposition(|tile| tile.is_walkable());
    let (Some(&top), Some(&bottom), Some(right)) =
        (open.first(), open.last(), tiles.rows().filter_map(last_open).max())
    else {
        return tiles.clone();
    };
    let cuts = cuts(tiles, &open);
    if !cuts.is_empty() {
        reading.remark("blank rows that cut through its rooms or corridors were skipped");
    }
    let width = right + 1 + margin(tiles.width() - 1 - right);
    let kept = top - margin(top)..=bottom + margin(tiles.height() - 1 - bottom);
    let rows = kept.filter(|y| !cuts.contains(y)).map(|y| tiles.row(y)[..width].to_vec());
    Tiles::from_rows(&rows.collect::<Vec<_>>(), Terrain::Wall)
}

/// donjon digs on odd rows and columns, so the rock round a map is an odd number of tiles thick.
fn margin(thickness: usize) -> usize {
    if thickness % 2 == 1 { thickness } else { thickness.saturating_sub(1) }
}

/// The blank rows that part two of the `open` rows which belong together.
fn cuts(tiles: &Tiles, open: &[usize]) -> Vec<usize> {
    // Of any two neighbours one is between cells, and all that is open in it goes on in the other.
    let goes_on = |from: usize, to: usize| {
        tiles.row(from).iter().zip(tiles.row(to)).all(|(a, b)| !a.is_walkable() || b.is_walkable())
    };
    let mut cuts = Vec::new();
    for &[above, below] in open.array_windows() {
        if goes_on(above, below) || goes_on(below, above) {
            cuts.extend(above + 1..below);
        }
    }
    // An odd height is right, so a row that it depends on is a real wall between like rooms.
    let height = open[open.len() - 1] + 1 - open[0];
    if height % 2 == 1 && cuts.len() == 1 {
        cuts.clear();
    }
    cuts
}
