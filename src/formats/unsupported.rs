//! Recognising map formats that Undermaze cannot read, so that they are refused by name and not
//! misread as text maps.

use crate::support::problem::Problem;

/// The list of supported formats, for error messages.
pub(super) const WHAT_IS_READ: &str = "Undermaze reads plain rows of characters or numbers, \
     JSON grids, Tiled, LDtk, REXPaint, line mazes, Moving AI, Sokoban, donjon's TSV and PNG";

/// For each unsupported format, the line beginnings that all occur in its files, and its name.
const SIGNS: [(&[&str], &str); 4] = [
    (&["des.map("], "a NetHack level in Lua"),
    (&["luaversion = "], "Tiled's export for Lua"),
    (&["MAP", "ENDMAP"], "a level description of Crawl or NetHack"),
    (&["D:", "rows:"], "a list of Angband's vaults"),
];

fn is_underscore_maze(text: &str) -> bool {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let (top, next) = (lines.next().unwrap_or_default(), lines.next().unwrap_or_default());
    top.contains('_')
        && top.chars().all(|c| "_ .".contains(c))
        && next.starts_with('|')
        && next.contains(' ')
}

/// The error for a text that is in a known but unsupported format.
pub(super) fn refusal(text: &str) -> Option<Problem> {
    let has_line = |start: &&str| {
        text.contains(start) && text.lines().any(|line| line.trim_start().starts_with(start))
    };
    let signed = SIGNS.iter().find(|(starts, _)| starts.iter().all(has_line));
    let format = match signed {
        Some((_, format)) => format,
        None if is_underscore_maze(text) => "a maze whose `_` is both a cell and the wall below it",
        None => return None,
    };
    Some(Problem::new(format!(
        "this is {format}, which is not read; give the map in another format, or as bare rows with a character to a tile"
    )))
}
