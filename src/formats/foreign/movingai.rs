//! Reading the `.map` files of the Moving AI pathfinding benchmarks.

use crate::floor::{Blueprint, Terrain};
use crate::formats::import_context::{self, ImportContext};
use crate::formats::wall_naming::{self, WallNaming};
use crate::support::problem::{Problem, Result};

fn lines(text: &str) -> impl Iterator<Item = (&str, usize)> + Clone {
    text.lines().map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty())
}

/// The map's width and height, and how many lines come before its rows, if the text has a Moving AI
/// header.
fn header(text: &str) -> Option<(usize, usize, usize)> {
    let length = lines(text).take(8).position(|(line, _)| line.eq_ignore_ascii_case("map"))?;
    let number = |key: &str| {
        let fields = lines(text).take(length).filter_map(|it| it.0.split_once(char::is_whitespace));
        fields.filter(|it| it.0.eq_ignore_ascii_case(key)).find_map(|it| it.1.trim().parse().ok())
    };
    Some((number("width")?, number("height")?, length + 1))
}

pub(in crate::formats) fn recognises(text: &str, _: Option<&WallNaming>) -> bool {
    header(text).is_some()
}

pub(in crate::formats) fn read(text: &str, context: &mut ImportContext) -> Result<Vec<Blueprint>> {
    let (width, height, skipped) = header(text).unwrap_or_default();
    let (mut tiles, rows) =
        (context.grid(width, height, Terrain::Wall)?, lines(text).skip(skipped));
    let count = rows.clone().count();
    if count != height {
        return Err(Problem::new(format!(
            "this map has {count} rows, and its header says {height}"
        )));
    }
    for (y, (row, number)) in rows.enumerate() {
        let fault = |message: String| Err(Problem::new(message).at_line(number));
        if row.chars().count() != width {
            return fault(format!("this row is not {width} tiles long, as the header says"));
        }
        for (tile, c) in tiles.row_mut(y).iter_mut().zip(row.chars()) {
            *tile = match (context.naming, c.to_ascii_uppercase()) {
                (Some(naming), _) => naming.terrain(naming.tiles().contains(c)),
                (None, '.' | 'G' | 'S') => Terrain::Corridor,
                (None, '@' | 'O' | 'T' | 'W') => Terrain::Wall,
                (None, _) => {
                    let why = format!("`{c}` is no tile of a Moving AI map");
                    return Err(wall_naming::advise(&why, "@OTW").at_line(number));
                }
            };
        }
    }
    let mut floor = import_context::floor(tiles, "")?;
    floor.notes.provenance.is_walled_by_edge = true;
    Ok(vec![floor])
}
