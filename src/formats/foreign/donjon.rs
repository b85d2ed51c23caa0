//! Reading the tab-separated maps of donjon, an online dungeon generator. An empty cell is rock.

use crate::floor::{Blueprint, Terrain, Tiles};
use crate::formats::WallNaming;
use crate::formats::import_context::{self, ImportContext};
use crate::formats::text_map::rows::{SEPARATORS, has_open};
use crate::grid::Rect;
use crate::support::problem::{Problem, Result};

/// donjon's maps are connected, so a row of nothing but rock inside one has been added since.
const BLANK_ROW: &str =
    "this blank row cuts the donjon map in two; remove it, or give each part a file of its own";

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

pub(in crate::formats) fn recognises(text: &str, _: Option<&WallNaming>) -> bool {
    text.contains(['F', 'f'])
        && rows(text).find(|(line, _)| has_floor(line)).is_some_and(|(line, _)| is_all_cells(line))
}

pub(in crate::formats) fn read(text: &str, context: &mut ImportContext) -> Result<Vec<Blueprint>> {
    context.needs_no_naming("a donjon map");
    let above = rows(text).take_while(|(line, _)| !has_floor(line));
    let last_title = above.filter(|(line, _)| !is_all_cells(line)).last().map_or(0, |it| it.1);
    let rows = rows(text).skip_while(|&(_, number)| number <= last_title);
    let width = rows.clone().map(|(line, _)| line.split(SEPARATORS).count()).max().unwrap_or(0);
    let mut tiles = context.grid(width, rows.clone().count(), Terrain::Wall)?;
    let mut has_seen_floor = false;
    let mut first_blank = None;
    for (y, (line, number)) in rows.enumerate() {
        for (tile, cell) in tiles.row_mut(y).iter_mut().zip(line.split(SEPARATORS)) {
            let unknown = || Problem::new(format!("`{cell:.20}` is no cell of a donjon map"));
            *tile = terrain(cell).ok_or_else(|| unknown().at_line(number))?;
        }
        if has_open(tiles.row(y)) {
            if let Some(blank) = first_blank {
                return Err(Problem::new(BLANK_ROW).at_line(blank));
            }
            has_seen_floor = true;
        } else if has_seen_floor {
            first_blank.get_or_insert(number);
        }
    }
    let tiles = with_odd_margins(&tiles);
    // Its outermost rows are nothing but tabs, which an editor may have trimmed.
    if import_context::edge(&tiles).any(|pos| tiles[pos].is_walkable()) {
        context.remark("it is open at an edge, so empty cells may have been trimmed from it");
    }
    context.remark("this donjon map's secret, locked and trapped doors were read as plain ones");
    Ok(vec![import_context::floor(tiles, "")?])
}

/// The map without any stray empty row or column at its top, bottom or right.
///
/// donjon digs on odd rows and columns, so the rock round its maps is an odd number of tiles thick.
fn with_odd_margins(tiles: &Tiles) -> Tiles {
    let Rect { min, max } = Rect::around(tiles.all_where(Terrain::is_walkable)).unwrap_or_default();
    let stray = |margin: i32| usize::from(margin > 0 && margin % 2 == 0);
    let corner = tiles.bounds().max;
    let width = tiles.width() - stray(corner.x - max.x);
    let kept = stray(min.y)..tiles.height() - stray(corner.y - max.y);
    let rows: Vec<_> = kept.map(|y| tiles.row(y)[..width].to_vec()).collect();
    Tiles::from_rows(&rows, Terrain::Wall)
}
