//! Files that hold a map in a format that is not read, and that would otherwise be misread as text.

use crate::problem::Problem;

/// For a refusal to say what would do.
pub(super) const WHAT_IS_READ: &str = "Undermaze reads plain rows of characters or numbers, \
     JSON grids, Tiled, LDtk, REXPaint, line mazes, Moving AI, Sokoban, donjon's TSV and PNG";

/// How the lines that give each format away begin, and what to call it.
const SIGNS: [(&[&str], &str); 3] = [
    (&["des.map("], "a NetHack level in Lua"),
    (&["MAP", "ENDMAP"], "a level description of Crawl or NetHack"),
    (&["D:", "rows:"], "a list of Angband's vaults"),
];

pub(super) fn refusal(text: &str) -> Option<Problem> {
    let has_line = |start: &&str| {
        text.contains(start) && text.lines().any(|line| line.trim_start().starts_with(start))
    };
    let (_, format) = SIGNS.iter().find(|(starts, _)| starts.iter().all(has_line))?;
    Some(Problem::new(format!(
        "this is {format}, which is not read; copy the bare rows of one map into a file of their own"
    )))
}
