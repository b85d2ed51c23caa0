//! Reading a grid as a script would print it: as Python or numpy lists, or with a space between
//! tiles.

use crate::floor::Blueprint;
use crate::formats::WallNaming;
use crate::formats::import_context::ImportContext;
use crate::formats::text_map::parse;
use crate::formats::text_map::rows::{SEPARATORS, is_size};
use crate::support::problem::{Problem, Result};

/// Whether a text is nested lists that are not JSON, as shown by single quotes, `True` and `False`,
/// or a lack of commas.
fn is_lists(text: &str) -> bool {
    let Some(rest) = text.trim_start().strip_prefix('[') else { return false };
    let row = rest.trim_start_matches(['[', ' ', '\n']).split(']').next().unwrap_or_default();
    let is_numbers = row.bytes().all(|byte| b"0123456789.- \n".contains(&byte));
    ["'", "True", "False"].iter().any(|start| row.starts_with(start))
        || is_numbers && row.split_whitespace().nth(2).is_some()
}

/// Whether a line is blank or has a word or a size in it, and so is not a row of the grid.
fn is_title(line: &str) -> bool {
    let is_word = |pair: &[u8]| pair[0] != pair[1] && pair.iter().all(u8::is_ascii_alphabetic);
    line.trim().is_empty() || line.as_bytes().windows(2).any(is_word) || is_size(line)
}

/// If the rows have a space after each tile, how far they are indented. Rows of digits do not
/// count, as they are read as a table.
fn spaced_indent(text: &str) -> Option<usize> {
    let rows = text.lines().filter(|line| !is_title(line));
    let indent = |row: &str| row.len() - row.trim_start_matches(' ').len();
    let top = rows.clone().next()?;
    let is_gap = |(column, c): (usize, char)| c == ' ' || column % 2 == indent(top) % 2;
    let is_spaced = top.split_whitespace().count() >= 3
        && !top.contains(|c: char| c.is_ascii_digit() || SEPARATORS.contains(&c))
        && rows.clone().all(|row| row.trim_end().chars().enumerate().all(is_gap));
    if is_spaced && rows.clone().count() >= 3 { rows.map(indent).min() } else { None }
}

pub(in crate::formats) fn recognises(text: &str, _: Option<&WallNaming>) -> bool {
    is_lists(text) || spaced_indent(text).is_some()
}

pub(in crate::formats) fn read(text: &str, context: &mut ImportContext) -> Result<Vec<Blueprint>> {
    if !is_lists(text)
        && let Some(indent) = spaced_indent(text)
    {
        let closed_up = |line: &str| {
            if is_title(line) {
                format!("{line}\n")
            } else {
                line.chars().skip(indent).step_by(2).chain(['\n']).collect()
            }
        };
        return parse::read(&text.lines().map(closed_up).collect::<String>(), context);
    }
    if text.matches('[').count() != text.matches(']').count() {
        return Err(Problem::new("these lists are cut off"));
    }
    if text.contains(" ... ") {
        return Err(Problem::new(
            "this array was printed with `...` for its middle; print it whole",
        ));
    }
    let mut rows = String::new();
    for list in text.replace("True", "1").replace("False", "0").split(']') {
        let list = list.rsplit('[').next().unwrap_or_default();
        // Every second piece between quotes is a string: one tile, or a whole row.
        let strings: Vec<&str> = list.split('\'').skip(1).step_by(2).collect();
        rows += &match strings.first() {
            Some(first) => strings.join(if first.chars().count() > 1 { "\n" } else { "" }),
            None => list.replace('\n', " "),
        };
        rows.push('\n');
    }
    parse::read(&rows, context).map_err(|problem| Problem { line: None, ..problem })
}
