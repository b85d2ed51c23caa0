//! Layout files: our own exports, and other programs' grids of digits or of `#` and `.`.

mod drawing;
mod floors;
mod json;
mod legend;
mod rows;
mod writing;

pub use json::Shapes;
pub use writing::{as_digits, to_digits, to_text};

use super::{Blueprint, Tiles};
use crate::problem::{Problem, Result};

/// The option that names another program's walls. A problem about it can be mended by asking.
pub const WALL_OPTION: &str = "wall";

/// Reads every floor in a text. `walls` names the characters that another program uses for walls.
pub fn read_layouts(text: &str, walls: Option<&str>) -> Result<Vec<Blueprint>> {
    if json::opens(text) { json::read(text) } else { drawing::read(text, walls) }
}

/// The text with one of its floors changed from `old` to `new`, and all else as it was.
///
/// The floor is looked for at `index` first, and then anywhere, as others may have been added since.
pub fn amended(
    text: &str,
    walls: Option<&str>,
    index: usize,
    old: &Tiles,
    new: &Tiles,
) -> Result<(String, usize)> {
    let before = read_layouts(text, walls)?;
    let is_it = |&index: &usize| before.get(index).is_some_and(|floor| floor.tiles == *old);
    let index = [index].into_iter().chain(0..before.len()).find(is_it).ok_or_else(|| {
        Problem::new(
            "this floor has changed in the file since it was opened; save it under another name",
        )
    })?;
    let changed = match json::opens(text) {
        true => json::amended(text, index, &before[index].redrawn(new.clone()))?,
        false => drawing::amended(text, walls, index, old, new)?,
    };
    let symbols = |tiles: &Tiles| {
        (tiles.bounds(), tiles.cells().iter().map(|it| it.symbol()).collect::<Vec<_>>())
    };
    let after = read_layouts(&changed, walls).unwrap_or_default();
    let is_right = |at: usize| match at == index {
        true => symbols(&after[at].tiles) == symbols(new),
        false => after[at] == before[at],
    };
    if after.len() != before.len() || !(0..after.len()).all(is_right) {
        return Err(Problem::new(
            "its format cannot hold this edit; save the floor under another name",
        ));
    }
    Ok((changed, index))
}
