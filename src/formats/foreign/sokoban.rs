//! Reading Sokoban level collections. Only the walls and the player's start are kept.

use crate::floor::{Blueprint, Terrain, Tiles};
use crate::formats::WallNaming;
use crate::formats::import_context::{self, ImportContext};
use crate::formats::text_map::legend;
use crate::grid::{Distances, MAX_SIDE};
use crate::support::problem::{Problem, Result};

const PLAYERS: [char; 4] = ['@', '+', 'p', 'P'];
const CRATES: [char; 4] = ['$', '*', 'b', 'B'];
const GOALS: [char; 5] = ['.', '+', '*', 'P', 'B'];
/// The most squares that one run-length encoded line may expand to.
const LONGEST: usize = 10_000;

/// Whether a line holds only squares, run lengths, and the `|` that parts rows.
fn is_squares(line: &str) -> bool {
    let line = line.trim_end();
    line.bytes().all(|byte| b"#@+$*.pPbB -_|()0123456789".contains(&byte))
        && line.ends_with(|c: char| !c.is_ascii_digit())
}

fn is_row(line: &str) -> bool {
    is_squares(line) && line.contains('#')
}

/// The line with its run lengths written out: `3#2(-$)` is `###-$-$`.
fn expanded(line: &str) -> Result<String> {
    let broken =
        || Problem::new("the run lengths of this Sokoban row are too long, or lack a bracket");
    let (mut squares, mut groups, mut count) = (String::new(), Vec::new(), 0);
    for c in line.trim_end().chars() {
        if let Some(digit) = c.to_digit(10) {
            count = (10 * count + digit as usize).min(LONGEST + 1);
            continue;
        }
        let mut run = (squares.len(), std::mem::take(&mut count).max(1));
        match c {
            '(' => {
                groups.push(run);
                continue;
            }
            ')' => run = groups.pop().ok_or_else(broken)?,
            _ => squares.push(c),
        }
        let (start, times) = run;
        if start + (squares.len() - start) * times > LONGEST {
            return Err(broken());
        }
        if times > 1 {
            squares += &squares[start..].repeat(times - 1);
        }
    }
    if groups.is_empty() { Ok(squares) } else { Err(broken()) }
}

/// Whether a text is Sokoban: its first rows have a player, and about as many goals as crates.
pub(in crate::formats) fn recognises(text: &str, _: Option<&WallNaming>) -> bool {
    if !text.contains(['$', '*', 'b']) {
        return false;
    }
    let rows = text.lines().filter(|line| is_row(line)).take(300);
    let squares: String = rows.filter_map(|line| expanded(line).ok()).collect();
    let count = |marks: &[char]| squares.matches(marks).count();
    (1..=count(&CRATES) + 1).contains(&count(&PLAYERS))
        && (count(&CRATES).div_ceil(2).max(1)..=2 * count(&CRATES)).contains(&count(&GOALS))
        && !legend::has_legend(text)
}

pub(in crate::formats) fn read(text: &str, context: &mut ImportContext) -> Result<Vec<Blueprint>> {
    context.needs_no_naming("Sokoban levels");
    context.remark(
        "in these Sokoban levels, crates and goals were read as floor, and the player as stairs",
    );
    let mut floors: Vec<Blueprint> = Vec::new();
    let (mut rows, mut notes, mut first) = (Vec::<String>::new(), Vec::new(), 0);
    // The last line added is a note, which ends the last level as any other would.
    let mut lines = text.lines().chain(["::"]).zip(1..).peekable();
    while let Some((line, number)) = lines.next() {
        let is_between_rows = !rows.is_empty() && lines.peek().is_some_and(|it| is_squares(it.0));
        if is_row(line) || is_between_rows && is_squares(line) {
            if rows.is_empty() {
                first = number;
            }
            let squares = expanded(line).map_err(|problem| problem.at_line(number))?;
            rows.extend(squares.split_terminator('|').map(|row| row.trim_end().to_owned()));
            if rows.len() <= MAX_SIDE {
                continue;
            }
        }
        if !rows.is_empty() {
            match level(&rows, context).map_err(|problem| problem.at_line(first))? {
                Some(tiles) => {
                    let name = titles(&std::mem::take(&mut notes), floors.last_mut());
                    floors.push(import_context::floor(tiles, name)?);
                }
                // A level that is not yet closed goes on after a stray blank line.
                None if line.trim().is_empty() => continue,
                // A lone line of `#` is a rule among the notes.
                None if rows.len() == 1 && !rows[0].contains(PLAYERS) => {}
                None => {
                    let message = "this Sokoban level needs one player, and a wall all round";
                    return Err(Problem::new(message).at_line(first));
                }
            }
            rows.clear();
        }
        notes.push(line.trim());
    }
    notes.push("");
    titles(&notes, floors.last_mut());
    Ok(floors)
}

/// Reads the lines between two levels: names the level above, and returns the name of the one below.
fn titles<'a>(notes: &[&'a str], above: Option<&mut Blueprint>) -> &'a str {
    let keyed = |lines: &[&'a str]| {
        let mut pairs = lines.iter().filter_map(|line| line.split_once(':'));
        pairs.find(|(key, _)| key.eq_ignore_ascii_case("title")).map(|(_, title)| title)
    };
    // A `Title:` follows its level, unless its paragraph runs straight into the next one.
    let split = match notes.iter().rposition(|line| line.is_empty()) {
        Some(blank) => blank + 1,
        None if above.is_some() => notes.len(),
        None => 0,
    };
    if let (Some(above), Some(title)) = (above, keyed(&notes[..split])) {
        above.notes.provenance.name = import_context::title(title);
    }
    // Otherwise the title is the last line of text, if that stands alone.
    let mut paragraphs = notes.rsplit(|line| line.is_empty());
    match (keyed(&notes[split..]), paragraphs.find(|lines| !lines.is_empty())) {
        (Some(title), _) => title,
        (None, Some([line])) if keyed(&[line]).is_none() && !line.starts_with("Author:") => line,
        _ => "",
    }
}

/// The tiles of a Sokoban level, or `None` unless it has exactly one player with a wall all round.
fn level(rows: &[String], context: &mut ImportContext) -> Result<Option<Tiles>> {
    let width = rows.iter().map(String::len).max().unwrap_or(0);
    let mut drawn = context.grid(width, rows.len(), Terrain::Corridor)?;
    for (y, row) in rows.iter().enumerate() {
        for (tile, mark) in drawn.row_mut(y).iter_mut().zip(row.chars()) {
            if mark == '#' {
                *tile = Terrain::Wall;
            } else if PLAYERS.contains(&mark) {
                *tile = Terrain::Up;
            }
        }
    }
    let players: Vec<_> = drawn.all_where(|tile| tile == Terrain::Up).take(2).collect();
    let [player] = players[..] else { return Ok(None) };
    let inside = Distances::from(&drawn, player);
    if import_context::edge(&drawn).any(|pos| inside.to(pos).is_some()) {
        return Ok(None);
    }
    let mut tiles = drawn.map(|tile| if tile == Terrain::Wall { tile } else { Terrain::Void });
    inside.reached().iter().for_each(|&pos| tiles[pos] = drawn[pos]);
    tiles.raise_walls();
    Ok(Some(tiles))
}
