//! Saving an edited floor back into its file, while leaving the other floors, comments and layout
//! as they were.

use std::ops::Range;

use super::import_context::ImportContext;
use super::text_map::alphabet::Alphabet;
use super::text_map::legend::Annotations;
use super::text_map::write::{Legend, exact_layout, marks};
use super::text_map::{floor_breaks, header, legend};
use super::{WallNaming, floor_json, read_layouts};
use crate::floor::{Blueprint, Terrain};
use crate::grid::{Pos, Rect};
use crate::support::problem::{Problem, Result};
use crate::support::text::{patched, span_in};

/// The character that stands for the things on each tile that has any.
type ThingMarks = std::collections::BTreeMap<Pos, char>;
/// Byte ranges of a text, each with its replacement.
type Patches = Vec<(Range<usize>, String)>;

/// The text with one of its floors changed from `old` to `new`, and which floor that was.
///
/// The floor is looked for at `index` first, and then anywhere, as others may have been added since.
pub fn amended(
    text: &str,
    naming: Option<&WallNaming>,
    index: usize,
    old: &Blueprint,
    new: &Blueprint,
) -> Result<(String, usize)> {
    let before = read_layouts(text, naming)?;
    let is_it = |&index: &usize| {
        before
            .get(index)
            .is_some_and(|floor| floor.tiles == old.tiles && floor.things == old.things)
    };
    let index = [index].into_iter().chain(0..before.len()).find(is_it).ok_or_else(|| {
        Problem::new(
            "this floor has changed in the file since it was opened; save it under another name",
        )
    })?;
    let reads_back = |changed: &String| {
        let after = read_layouts(changed, naming).unwrap_or_default();
        let is_right = |at: usize| {
            if at == index {
                is_alike(&after[at], new) && after[at].name() == before[at].name()
            } else {
                after[at] == before[at]
            }
        };
        after.len() == before.len() && (0..after.len()).all(is_right)
    };
    let attempts = if floor_json::recognises(text, naming) {
        vec![floor_json::amended(text, index, new)?]
    } else {
        drawings(text, naming, &before[index], new)?
    };
    let changed = attempts.into_iter().find(reads_back).ok_or_else(|| {
        Problem::new("its format cannot hold this edit; save the floor under another name")
    })?;
    Ok((changed, index))
}

/// Whether two floors would look the same as text maps, ignoring any margin of void.
pub fn is_alike(a: &Blueprint, b: &Blueprint) -> bool {
    let look = |floor: &Blueprint| {
        let drawn = floor.tiles.all_where(|tile| tile != Terrain::Void);
        let bounds = Rect::around(drawn).unwrap_or_default();
        let symbols: Vec<u8> = bounds.positions().map(|pos| floor.tiles[pos].symbol()).collect();
        let things = floor.things.iter();
        let mut things: Vec<_> = things
            .map(|it| (it.pos.shifted(-bounds.min.x, -bounds.min.y), it.to_string()))
            .collect();
        things.sort();
        (bounds.width(), symbols, things)
    };
    look(a) == look(b)
}

/// Candidate texts of a file in which floor `new` replaces `old`, with the one that changes least
/// first.
fn drawings(
    text: &str,
    naming: Option<&WallNaming>,
    old: &Blueprint,
    new: &Blueprint,
) -> Result<Vec<String>> {
    let first_row = old.notes.first_line.0.unwrap_or(0);
    let renewed = Blueprint { notes: old.notes.clone(), ..new.clone() };
    let (sections, rest) = header::take_out(text, &mut ImportContext::new(naming))?;
    if let Some(section) = sections.iter().find(|it| it.lines.contains(&first_row)) {
        let lines: Vec<usize> = section.lines.clone().collect();
        return Ok(vec![under_header(text, &lines, &section.margin, &renewed)]);
    }
    let alphabet = Alphabet::of(&rest, naming)?;
    let drawn = floor_breaks::split(&rest, &alphabet)?;
    let index = drawn.partition_point(|floor| floor.lines[0] < first_row);
    let margin = match alphabet {
        Alphabet::Layout => legend::margins(&rest, &drawn)?.swap_remove(index),
        _ => Annotations::default(),
    };
    let rows = &drawn[index].lines;
    let mut attempts = vec![redrawn(text, &alphabet, rows, &margin, old, new)];
    // A header would spoil a table or another program's file.
    let line = |number: usize| text.lines().nth(number - 1).unwrap_or_default();
    if matches!(alphabet, Alphabet::Layout | Alphabet::Text)
        && alphabet.cells(line(first_row)).1.is_none()
    {
        let has_title = first_row > 1 && Some(line(first_row - 1).trim()) == old.name();
        let own_lines = first_row - usize::from(has_title)..=rows[rows.len() - 1];
        let lines: Vec<usize> = own_lines.chain(margin.lines.iter().copied()).collect();
        attempts.push(under_header(text, &lines, &margin, &renewed));
    }
    Ok(attempts)
}

/// The text with a floor's numbered `lines` replaced by that floor written under a `[floor WxH]`
/// header.
fn under_header(text: &str, lines: &[usize], margin: &Annotations, floor: &Blueprint) -> String {
    let legend = margin.entries(true).into_iter().map(|(mark, meaning, _)| (mark, meaning));
    // A mark that is also a sign of terrain may now be needed for that.
    let legend = legend.filter(|(mark, _)| header::terrain(*mark).is_none());
    let written = exact_layout(floor, legend.collect());
    let replaced = std::collections::BTreeSet::from_iter(lines);
    let kept = text.split_inclusive('\n').zip(1..).map(|(line, number)| match number {
        _ if number == lines[0] => written.as_str(),
        _ if replaced.contains(&number) => "",
        _ => line,
    });
    kept.collect()
}

/// The text with only those tiles and legend lines rewritten that differ between `old` and `new`.
fn redrawn(
    text: &str,
    alphabet: &Alphabet,
    row_numbers: &[usize],
    margin: &Annotations,
    old: &Blueprint,
    new: &Blueprint,
) -> String {
    let all: Vec<&str> = text.lines().collect();
    let rows: Vec<&str> = row_numbers.iter().map(|number| all[number - 1]).collect();
    // Each line of the legend: its mark, what it means, and its text in the file.
    let entries = margin.entries(false).into_iter();
    let entries: Vec<_> =
        entries.map(|(mark, meaning, line)| (mark, meaning, all[line - 1])).collect();
    let mut legend: Legend = entries.iter().map(|it| (it.0, it.1.clone())).collect();
    let (old_marks, new_marks) = (marks(old, false, &mut legend), marks(new, false, &mut legend));

    let spelling = alphabet.spelling(&rows);
    let cell =
        |pos: Pos| new_marks.get(&pos).map_or_else(|| spelling(new.tiles[pos]), char::to_string);
    let mut patches = if old.tiles.bounds() == new.tiles.bounds() {
        let differs = |pos: Pos| {
            old.tiles[pos] != new.tiles[pos] || old_marks.get(&pos) != new_marks.get(&pos)
        };
        changed_cells(text, alphabet, &rows, new.tiles.width(), &differs, &cell)
    } else {
        let separator = alphabet.cells(rows[0]).1.map_or(String::new(), String::from);
        let row = |y| {
            let cells: Vec<_> =
                (0..new.tiles.width() as i32).map(|x| cell(Pos::new(x, y))).collect();
            cells.join(&separator).trim_end_matches(' ').to_owned()
        };
        let whole = span_in(text, rows[0]).start..span_in(text, rows[rows.len() - 1]).end;
        let rows: Vec<_> = (0..new.tiles.height() as i32).map(row).collect();
        vec![(whole, rows.join("\n").trim_matches('\n').into())]
    };

    let is_in = |marks: &ThingMarks, mark| marks.values().any(|&it| it == mark);
    for &(mark, _, line) in &entries {
        if is_in(&old_marks, mark) && !is_in(&new_marks, mark) {
            let span = span_in(text, line);
            patches.push((span.start.saturating_sub(1)..span.end, String::new()));
        }
    }
    let end = entries.iter().map(|it| it.2).chain(rows).map(|line| span_in(text, line).end).max();
    let added =
        legend[entries.len()..].iter().map(|(mark, meaning)| format!("\n{mark} = {meaning}"));
    patches.extend(end.map(|end| (end..end, added.collect())));
    patched(text, patches)
}

fn changed_cells(
    text: &str,
    alphabet: &Alphabet,
    rows: &[&str],
    width: usize,
    differs: &dyn Fn(Pos) -> bool,
    cell: &dyn Fn(Pos) -> String,
) -> Patches {
    let mut patches = Vec::new();
    for (line, y) in rows.iter().zip(0..) {
        let (cells, separator) = alphabet.cells(line);
        let at = |x: usize| Pos::new(x as i32, y);
        let mut last = None;
        for x in (0..width).filter(|&x| differs(at(x))) {
            match cells.get(x) {
                Some(old) => patches.push((span_in(text, old), cell(at(x)))),
                None => last = Some(x),
            }
        }
        // A row that had been trimmed grows back as far as it must.
        if let Some(last) = last {
            let end =
                span_in(text, line.trim_end_matches(|c| Some(c) == separator || c == ' ')).end;
            let end = end.max(cells.last().map_or(0, |cell| span_in(text, cell).end));
            let more = (cells.len()..=last).map(|x| String::from_iter(separator) + &cell(at(x)));
            patches.push((end..end, more.collect()));
        }
    }
    patches
}
