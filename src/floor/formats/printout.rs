//! A grid as a script prints it in one line of code: as Python's lists, or with spaces between tiles.

use super::reading::Reading;
use super::{Naming, drawing};
use crate::floor::Blueprint;
use crate::problem::{Problem, Result};

/// Lists that are not JSON, by their quotes, their truth values or their lack of commas.
fn is_lists(text: &str) -> bool {
    let Some(rest) = text.trim_start().strip_prefix('[') else { return false };
    let row = rest.trim_start_matches(['[', ' ', '\n']).split(']').next().unwrap_or_default();
    let is_numbers = row.bytes().all(|byte| b"0123456789.- \n".contains(&byte));
    ["'", "True", "False"].iter().any(|start| row.starts_with(start))
        || is_numbers && row.split_whitespace().nth(2).is_some()
}

fn is_spaced(text: &str) -> bool {
    let mut rows =
        text.lines().filter(|line| line.starts_with('#') && line.trim_end().ends_with('#'));
    let has_gaps = |row: &str| row.trim_end().chars().skip(1).step_by(2).all(|c| c == ' ');
    rows.next().is_some_and(|first| first.starts_with("# # #") && has_gaps(first))
        && rows.all(has_gaps)
}

pub(super) fn opens(text: &str, _: Option<&Naming>) -> bool {
    is_lists(text) || is_spaced(text)
}

pub(super) fn read(text: &str, reading: &mut Reading) -> Result<Vec<Blueprint>> {
    if !is_lists(text) {
        let closed_up = |line: &str| match line.chars().skip(1).step_by(2).all(|c| c == ' ') {
            true => line.chars().step_by(2).chain(['\n']).collect(),
            false => format!("{line}\n"),
        };
        return drawing::read(&text.lines().map(closed_up).collect::<String>(), reading);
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
    drawing::read(&rows, reading).map_err(|problem| Problem { line: None, ..problem })
}
