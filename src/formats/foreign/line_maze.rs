//! Reading mazes whose walls are drawn as lines between corner posts, with `+--+` or with
//! box-drawing characters.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use crate::floor::{Blueprint, Terrain};
use crate::formats::import_context::{self, ImportContext};
use crate::formats::wall_naming::{self, WallNaming};
use crate::grid::{Grid, MAX_SIDE, Pos, gcd};
use crate::support::problem::Result;
use crate::support::text::filled_lines;

/// A bit for each direction in which a character's lines leave its centre: `└` has north and east.
type Arms = u8;
const NORTH: Arms = 1;
const EAST: Arms = 2;
const SOUTH: Arms = 4;
const WEST: Arms = 8;
const ACROSS: Arms = EAST | WEST;
const DOWN: Arms = NORTH | SOUTH;
const POST: Arms = ACROSS | DOWN;

/// The box-drawing characters, in all their styles, for each value of [`Arms`] from 1 to 15.
const BOXES: [&str; 15] = [
    "╵╹",
    "╶╺",
    "└┗╚╰",
    "╷╻",
    "│┃║",
    "┌┏╔╭",
    "├┣╠",
    "╴╸",
    "┘┛╝╯",
    "─━═",
    "┴┻╩",
    "┐┓╗╮",
    "┤┫╣",
    "┬┳╦",
    "┼╋╬",
];

const FIRST_BOX: char = '\u{2500}';
const LAST_BOX: char = '\u{257f}';

static ARMS_OF_BOXES: LazyLock<Vec<Arms>> = LazyLock::new(|| {
    let arms = |c| BOXES.iter().position(|it| it.contains(c)).map_or(POST, |it| it as Arms + 1);
    (FIRST_BOX..=LAST_BOX).map(arms).collect()
});

fn is_box(c: char) -> bool {
    (FIRST_BOX..=LAST_BOX).contains(&c)
}

fn arms(c: char, post: char) -> Arms {
    match c {
        _ if is_box(c) => ARMS_OF_BOXES[c as usize - FIRST_BOX as usize],
        _ if c == post => POST,
        '-' => ACROSS,
        '|' => DOWN,
        _ => 0,
    }
}

/// The character used for corner posts, if this line could be the top edge of a maze.
fn post_of(line: &str) -> Option<char> {
    let first = line.trim().chars().next().filter(|&c| c == '+' || c == 'o' || is_box(c))?;
    let (lines, others): (Vec<char>, _) = line
        .trim()
        .chars()
        .take(8 * MAX_SIDE)
        .filter(|&c| c != ' ')
        .partition(|&c| arms(c, first) != 0);
    let has_wall = lines.iter().any(|&c| arms(c, first) == ACROSS);
    (has_wall && others.len() < 3 && lines.len() > 4).then_some(first)
}

/// Whether a text is a line maze. If the user has named the walls it is not, and is read as one
/// tile for each character.
pub(in crate::formats) fn recognises(text: &str, naming: Option<&WallNaming>) -> bool {
    naming.is_none()
        && !text.contains("###")
        && text.lines().take(100).any(|line| post_of(line).is_some())
}

pub(in crate::formats) fn read(text: &str, context: &mut ImportContext) -> Result<Vec<Blueprint>> {
    let mut lines = filled_lines(text).peekable();
    let (mut floors, mut name) = (Vec::new(), "");
    while let Some((top, number)) = lines.next() {
        let Some(post) = post_of(top) else {
            name = top;
            continue;
        };
        let mut rows = vec![top];
        // Rows of posts take turns with rows of cells, so two together are in different mazes.
        while let Some((row, _)) = lines.next_if(|(line, _)| {
            let is_posts = |line: &str| line.trim_start().starts_with(post);
            let is_next = is_posts(line) && (is_box(post) || is_posts(rows[rows.len() - 1]));
            let is_word = |word: &str| word.len() > 3 && word.chars().all(char::is_alphabetic);
            let is_drawn = line.chars().any(|c| c != post && arms(c, post) != 0)
                && (line.trim_start().starts_with('|') || !line.split(' ').any(is_word));
            let is_bare = is_posts(line) && line.chars().all(|c| c == post || c == ' ');
            (is_drawn || is_bare) && !(is_next && is_closed(&rows, post))
        }) {
            rows.push(row);
        }
        let tiles = tiles(&rows, post, context).map_err(|problem| problem.at_line(number))?;
        floors.push(import_context::maze(tiles, std::mem::take(&mut name))?);
    }
    Ok(floors)
}

/// Whether the rows so far end in the bottom edge of a maze, with no wall leading farther down.
fn is_closed(rows: &[&str], post: char) -> bool {
    let last = rows[rows.len() - 1];
    rows.len() > 2 && (!is_box(post) || last.chars().all(|c| arms(c, post) & SOUTH == 0))
}

fn tiles(rows: &[&str], post: char, context: &mut ImportContext) -> Result<Grid<Terrain>> {
    let margin = rows[0].chars().take_while(|&c| c == ' ').count();
    let chars = |row: usize| rows[row].trim_end().chars().skip(margin);
    let is_posts = |&row: &usize| {
        chars(row).any(|c| arms(c, post) & ACROSS != 0)
            && (is_box(post) || chars(row).next() == Some(post))
    };
    let down = (0..rows.len()).filter(is_posts).fold(0, gcd).max(1);
    let uprights = |row| chars(row).enumerate().filter(|&(_, c)| arms(c, post) & DOWN != 0);
    let across = (0..rows.len()).flat_map(uprights).map(|(x, _)| x).fold(0, gcd).max(1);
    let (right, bottom) = (chars(0).count() - 1, rows.len() - 1);
    let is_even = right % across == 0 && bottom % down == 0 && chars(bottom).count() == right + 1;
    let is_maze = across > 1 && (is_box(post) || down > 1);
    if !is_even || !is_maze || !is_closed(rows, post) || (right / across).min(bottom / down) < 2 {
        let marks = rows.iter().flat_map(|row| row.chars());
        let lines: BTreeSet<char> = marks.filter(|&c| arms(c, post) != 0).collect();
        return Err(wall_naming::advise(
            "this looks like a maze drawn in lines, but it is cut off or its posts are not evenly spaced. \
             It can still be read a character to a tile",
            &String::from_iter(lines),
        ));
    }
    let mut tiles =
        context.grid(2 * (right / across) + 1, 2 * (bottom / down) + 1, Terrain::Corridor)?;
    let mut has_goal = false;
    for row in 0..=bottom {
        let y = (2 * (row / down) + usize::from(row % down > 0)) as i32;
        for (column, c) in chars(row).take(right + 1).enumerate() {
            let x = (2 * (column / across) + usize::from(column % across > 0)) as i32;
            let (pos, arms) = (Pos::new(x, y), arms(c, post));
            match (c, arms) {
                ('S', _) => tiles[pos] = Terrain::Up,
                // A micromouse's goal is four cells, of which the first will do.
                ('G' | 'E', _) if !std::mem::replace(&mut has_goal, true) => {
                    tiles[pos] = Terrain::Down
                }
                // Beside a gap, a line may run on a little past its post.
                (_, 1..) if x % 2 == 0 || y % 2 == 0 && column % across == across / 2 => {
                    tiles[pos] = Terrain::Wall
                }
                _ => {}
            }
            // With no row between two rows of posts, only their arms say where the walls go down.
            if down == 1 && arms & SOUTH != 0 && row < bottom {
                tiles[pos.shifted(0, 1)] = Terrain::Wall;
            }
        }
    }
    Ok(tiles)
}
