//! Reading layouts: our own exports, and other programs' grids of digits or of `#` and `.`.

mod floors;
mod rows;

use serde::Deserialize;

use super::Layout;
use crate::grid::{Dir, Tile, Tiles, regions};
use crate::input::{Problem, Result};
use rows::Alphabet;

/// Reads every floor in a text. `walls` names the characters that another program uses for walls.
pub fn read_layouts(text: &str, walls: Option<&str>) -> Result<Vec<Layout>> {
    let is_json = |line: &str| line.starts_with('{') || line.starts_with("[{") || line == "[";
    if text.split_whitespace().next().is_some_and(is_json) {
        return read_json(text);
    }
    let alphabet = Alphabet::of(text, walls)?;
    let floors = floors::split(text, &alphabet)?;
    if floors.is_empty() {
        return Err(Problem::new(
            "there is no floor here: expected rows of digits, or of `#` and `.`",
        ));
    }
    let layout = |mut tiles: Tiles| {
        if alphabet != Alphabet::Digits {
            mark_rooms(&mut tiles);
        }
        Layout::from(tiles)
    };
    Ok(floors.into_iter().map(layout).collect())
}

fn read_json(text: &str) -> Result<Vec<Layout>> {
    #[derive(Deserialize)]
    struct Export {
        tiles: Layout,
    }
    let stream = serde_json::Deserializer::from_str(text);
    let exports: Result<Vec<Export>, _> = if text.trim_start().starts_with('[') {
        serde_json::from_str(text)
    } else {
        stream.into_iter().collect()
    };
    match exports {
        Ok(exports) if exports.is_empty() => Err(Problem::new("there is no floor in this list")),
        Ok(exports) => Ok(exports.into_iter().map(|export| export.tiles).collect()),
        Err(error) => Err(Problem::new(format!("not a floor from `gen --format json`: {error}"))
            .at_line(error.line())),
    }
}

/// Text does not say what is a room, but it is plain when doors part only rectangles and corridors.
fn mark_rooms(tiles: &mut Tiles) {
    if tiles.find(Tile::Door).is_none() {
        return;
    }
    let mut marked = tiles.clone();
    for part in regions(tiles, |pos| tiles[pos] != Tile::Door) {
        if part.is_rectangle() && part.bounds.width().min(part.bounds.height()) >= 3 {
            for pos in part.bounds.positions().filter(|&pos| tiles[pos] == Tile::Corridor) {
                marked[pos] = Tile::Room;
            }
        }
    }
    let is_wide = |pos| [Dir::E, Dir::S, Dir::SE].iter().all(|&dir| marked.is_open(pos + dir));
    if !marked.all_where(|tile| tile == Tile::Corridor).any(is_wide) {
        *tiles = marked;
    }
}
