//! Sokoban levels, whose `.` and `+` mean other things than ours.

use super::reading::{self, Reading};
use super::{Naming, legend};
use crate::floor::{Blueprint, Terrain};
use crate::grid::{Distances, Pos};
use crate::problem::{Problem, Result};

fn is_row(line: &str) -> bool {
    line.contains('#') && line.trim_end().bytes().all(|byte| b"#@+$*. -_".contains(&byte))
}

/// Each level's rows, with the lines above it.
fn levels(text: &str) -> impl Iterator<Item = (Vec<&str>, Vec<&str>, usize)> {
    let mut lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()).peekable();
    std::iter::from_fn(move || {
        let mut above = Vec::new();
        while let Some((line, _)) = lines.next_if(|(line, _)| !is_row(line)) {
            above.truncate(8);
            above.push(line);
        }
        let (mut rows, first) = (Vec::<&str>::new(), lines.peek()?.1);
        // A blank line ends a level once it has its player and a row that could be its last.
        let (mut last, mut has_player) = (first, false);
        while let Some((row, number)) = lines.next_if(|&(line, number)| {
            let is_closed =
                || rows.last().is_some_and(|it| !it.contains(['@', '+', '$', '*', '.']));
            is_row(line)
                && !(number > last + 1 && has_player && is_closed() && line.contains("###"))
        }) {
            (last, has_player) = (number, has_player || row.contains(['@', '+']));
            rows.push(row.trim_end());
            if rows.len() > crate::grid::MAX_SIDE {
                break;
            }
        }
        Some((above, rows, first))
    })
}

/// One player, and about as many goals as crates.
pub(super) fn opens(text: &str, _: Option<&Naming>) -> bool {
    let is_level = |(_, rows, _): (_, Vec<&str>, _)| {
        let count =
            |marks: &[char]| rows.iter().map(|row| row.matches(marks).count()).sum::<usize>();
        rows.len() > 1
            && count(&['@', '+']) == 1
            && (1..=2 * count(&['$', '*'])).contains(&count(&['.', '+', '*']))
    };
    (text.contains('$') || text.contains('*'))
        && levels(text).take(3).any(is_level)
        && !legend::has_legend(text)
}

pub(super) fn read(text: &str, reading: &mut Reading) -> Result<Vec<Blueprint>> {
    reading.needs_no_naming("Sokoban levels");
    reading.remark(
        "in these Sokoban levels, crates and goals were read as floor, and the player as stairs",
    );
    let mut floors = Vec::new();
    for (above, rows, line) in levels(text).filter(|(_, rows, _)| rows.len() > 1) {
        // A `Title:` belongs to the level before it, and any other line to the one after.
        let name = above.iter().rfind(|line| !line.contains(": ")).unwrap_or(&"");
        floors.push(level(&rows, name, reading).map_err(|problem| problem.at_line(line))?);
    }
    Ok(floors)
}

fn level(rows: &[&str], name: &str, reading: &mut Reading) -> Result<Blueprint> {
    let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
    let mut drawn = reading.grid(width, rows.len(), Terrain::Corridor)?;
    for (y, row) in rows.iter().enumerate() {
        for (tile, mark) in drawn.row_mut(y).iter_mut().zip(row.bytes()) {
            *tile = match mark {
                b'#' => Terrain::Wall,
                b'@' | b'+' => Terrain::Up,
                _ => Terrain::Corridor,
            };
        }
    }
    let player = drawn.find(Terrain::Up).ok_or(Problem::new("this Sokoban level has no player"))?;
    let inside = Distances::from(&drawn, player);
    if reading::edge(&drawn).any(|pos| inside.to(pos).is_some()) {
        return Err(Problem::new("this Sokoban level is cut off, or has a gap in its wall"));
    }
    let mut tiles = drawn.map(|tile| if tile == Terrain::Wall { tile } else { Terrain::Void });
    inside.reached().iter().for_each(|&pos: &Pos| tiles[pos] = drawn[pos]);
    tiles.raise_walls();
    reading::floor(tiles, name)
}
