//! Changing one floor of a file, and leaving all else as it was.

use std::ops::Range;

use super::alphabet::Alphabet;

use super::writing::{legend_line, mark_for};
use super::{Naming, floors, json, legend, read_layouts};
use crate::floor::{Blueprint, Terrain, Thing};
use crate::grid::{Pos, Rect};
use crate::problem::{Problem, Result};
use crate::text::{patched, span_in};

type Marks = std::collections::BTreeMap<Pos, char>;
type Patches = Vec<(Range<usize>, String)>;

/// The text with one of its floors changed from `old` to `new`, and which floor that was.
///
/// The floor is looked for at `index` first, and then anywhere, as others may have been added since.
pub fn amended(
    text: &str,
    naming: Option<&Naming>,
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
    let changed = match json::opens(text, naming) {
        true => json::amended(text, index, new)?,
        false => redrawn(text, naming, index, &before[index], new)?,
    };
    let after = read_layouts(&changed, naming).unwrap_or_default();
    let is_right =
        |at: usize| if at == index { is_alike(&after[at], new) } else { after[at] == before[at] };
    if after.len() != before.len() || !(0..after.len()).all(is_right) {
        return Err(Problem::new(
            "its format cannot hold this edit; save the floor under another name",
        ));
    }
    Ok((changed, index))
}

/// Whether text would show two floors the same. It keeps no margin of void.
pub fn is_alike(a: &Blueprint, b: &Blueprint) -> bool {
    let look = |floor: &Blueprint| {
        let mut drawn = floor.tiles.all_where(|tile| tile != Terrain::Void);
        let first = Rect::at(drawn.next().unwrap_or_default());
        let bounds = drawn.fold(first, Rect::including);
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

fn redrawn(
    text: &str,
    naming: Option<&Naming>,
    index: usize,
    old: &Blueprint,
    new: &Blueprint,
) -> Result<String> {
    let alphabet = Alphabet::of(text, naming)?;
    let (drawn, all) = (floors::split(text, &alphabet)?, text.lines().collect::<Vec<_>>());
    let rows: Vec<&str> = drawn[index].lines.iter().map(|number| all[number - 1]).collect();
    let entries = match alphabet {
        Alphabet::Layout => legend::margins(text, &drawn)?.swap_remove(index).entries(),
        _ => Vec::new(),
    };
    // Each line of the legend: its mark, what it means, and its text in the file.
    let entries: Vec<_> =
        entries.into_iter().map(|(mark, meaning, line)| (mark, meaning, all[line - 1])).collect();
    let mut legend: Vec<(char, String)> = entries.iter().map(|it| (it.0, it.1.clone())).collect();
    let mut marks = |floor: &Blueprint| {
        let mark = |it: &Thing| (it.pos, mark_for(it, legend_line(it, &floor.tiles), &mut legend));
        floor.things.iter().map(mark).collect::<Marks>()
    };
    let (old_marks, new_marks) = (marks(old), marks(new));

    let spelling = alphabet.spelling(&rows);
    let cell =
        |pos: Pos| new_marks.get(&pos).map_or_else(|| spelling(new.tiles[pos]), char::to_string);
    let mut patches = if old.tiles.bounds() == new.tiles.bounds() {
        let differs = |pos: Pos| {
            old.tiles[pos] != new.tiles[pos] || old_marks.get(&pos) != new_marks.get(&pos)
        };
        changed_cells(text, &alphabet, &rows, new.tiles.width(), &differs, &cell)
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

    let is_in = |marks: &Marks, mark| marks.values().any(|&it| it == mark);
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
    Ok(patched(text, patches))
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
