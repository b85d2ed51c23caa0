//! The `puzzles` command, which lists the puzzles and marks those that have been solved.

use serde_json::json;

use crate::cli::args::{GlobalArgs, ListFormat};
use crate::cli::{Printer, Verdict};
use crate::content::Puzzle;
use crate::support::problem::Result;

pub fn list(format: ListFormat, global: &GlobalArgs, out: &mut Printer) -> Result<Verdict> {
    let (content, saves) = (global.content()?, global.saves()?);
    if format == ListFormat::Json {
        let entry = |it: &Puzzle| json!({ "name": it.name, "title": it.floor.name(), "solved": saves.is_solved(it) });
        out.json(&content.puzzles().map(entry).collect::<Vec<_>>());
        return Ok(Verdict::Fine);
    }
    for (puzzle, number) in content.puzzles().zip(1..) {
        let mark = if saves.is_solved(puzzle) { "solved" } else { "" };
        out.line(format!("{number:>3}  {:<28}{mark}", puzzle.name).trim_end());
    }
    out.line("\n`undermaze play NAME` starts one.");
    Ok(Verdict::Fine)
}
