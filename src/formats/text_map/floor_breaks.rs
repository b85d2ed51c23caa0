//! Splitting a text map into floors, by finding where one ends and the next begins.
//!
//! A blank line may part two floors or be a stray inside one, so the rows around it decide.

use super::alphabet::Alphabet;
use super::rows::{RowOrTitle, has_open, is_filler, is_size, lines};
use crate::floor::{Terrain, Tiles};
use crate::formats::WALL_OPTION;
use crate::formats::import_context::{self, MOST_FLOORS};
use crate::grid::MAX_SIDE;
use crate::support::problem::{Problem, Result};

/// The tiles and title of one floor of a text file, with the lines that they came from.
pub(in crate::formats) struct FloorRows {
    pub tiles: Tiles,
    /// The number of the line that each row stands on.
    pub lines: Vec<usize>,
    pub title: Option<String>,
}

/// Consecutive rows of tiles, with no blank line or title between them.
struct RowBlock {
    rows: Vec<Vec<Terrain>>,
    lines: Vec<usize>,
    /// The number of cells in the block's shortest row, counting a spreadsheet's empty ones.
    cells: usize,
    /// The number of blank lines before the block, or [`TITLED`] if a title comes before it.
    gap: usize,
    has_open: bool,
    title: Option<String>,
    stairs: [bool; 2],
}

/// The gap before a block that follows a title, and so must begin a new floor.
const TITLED: usize = usize::MAX;

pub(in crate::formats) fn split(text: &str, alphabet: &Alphabet) -> Result<Vec<FloorRows>> {
    let mut blocks = blocks(text, alphabet)?;
    if blocks.iter().all(|block| block.rows.len() == 1) {
        // A double-spaced file parts its floors by wider gaps.
        let spacing = blocks.iter().skip(1).map(|block| block.gap).min().unwrap_or(0);
        blocks = joined(blocks, |_, below| Ok(below.gap == spacing))?;
    }
    let fit = |above: &RowBlock, below: &RowBlock| {
        below.gap != TITLED && (!alphabet.is_rectangular() || above.width() == below.width())
    };
    let alike =
        blocks.iter().all(|block| block.has_open && block.rows.len() == blocks[0].rows.len());
    if blocks.len() < 3 || !alike || blocks[0].rows.len() < 3 {
        blocks = joined(blocks, |above, below| Ok(fit(above, below) && above.runs_into(below)))?;
    }
    // A margin of void between two floors is the lower one's if the upper is already as tall as that makes it.
    for index in 1..blocks.len().saturating_sub(1) {
        let [above, margin, below] = &blocks[index - 1..=index + 1] else { continue };
        if !margin.has_open
            && fit(margin, below)
            && above.rows.len() >= margin.rows.len() + below.rows.len()
        {
            blocks[index].gap = TITLED;
        }
    }
    let floors =
        joined(blocks, |above, below| Ok(fit(above, below) && above.belongs_with(below)?))?;
    // A spreadsheet pads narrow floors to the widest, so only the columns that all leave empty count.
    let empty =
        floors.iter().map(|floor| floor.cells.saturating_sub(floor.widest())).min().unwrap_or(0);
    floors.into_iter().map(|floor| floor.drawn(alphabet, empty)).collect()
}

/// The first line, if it is made of digits but is no row: a size such as `20 15`, or a short number
/// such as a year.
fn numeric_heading<'a>(text: &'a str, alphabet: &Alphabet) -> Option<&'a str> {
    let mut lines = lines(text).map(|(line, _)| line);
    let (first, second) = (lines.next()?, lines.next()?);
    let cells = |line| alphabet.cells(line).0.len();
    let is_short = alphabet.is_rectangular() && 3 * cells(first) < cells(second);
    if is_short || is_size(first) && cells(first) != cells(second) { Some(first) } else { None }
}

/// The lines that are not blank, with their numbers.
///
/// Where spaces are floor, a line of them is a row if it carries on open ground of the same width.
fn rows_and_titles<'a>(
    text: &'a str,
    alphabet: &Alphabet,
) -> impl Iterator<Item = (&'a str, usize)> {
    let has_open_spaces = alphabet.padding().is_walkable();
    let above = [""].into_iter().chain(text.lines());
    let below = text.lines().skip(1).chain([""]);
    text.lines().zip(1..).zip(above.zip(below)).filter_map(
        move |((line, number), (above, below))| {
            let carries_on = |row: &str| row.chars().count() == line.len() && row.contains(' ');
            let is_open_row = has_open_spaces
                && line.len() >= 3
                && line.bytes().all(|byte| byte == b' ')
                && (carries_on(above) || carries_on(below));
            (is_open_row || !line.chars().all(is_filler)).then_some((line, number))
        },
    )
}

fn blocks(text: &str, alphabet: &Alphabet) -> Result<Vec<RowBlock>> {
    let mut blocks: Vec<RowBlock> = Vec::new();
    let (mut gap, mut last_line) = (TITLED, 0);
    let heading = numeric_heading(text, alphabet);
    let rest = rows_and_titles(text, alphabet).skip(heading.is_some().into());
    let (mut rest, mut above, mut title) =
        (rest.peekable(), "", heading.and_then(import_context::title));
    while let Some((line, number)) = rest.next() {
        let neighbours = [std::mem::replace(&mut above, line), rest.peek().map_or("", |it| it.0)];
        gap = gap.saturating_add(number - 1 - std::mem::replace(&mut last_line, number));
        match alphabet.read(line, neighbours).map_err(|problem| problem.at_line(number))? {
            RowOrTitle::Title => {
                gap = TITLED;
                title = import_context::title(line).or(title);
            }
            RowOrTitle::Row(row) => {
                let block = RowBlock::new(
                    row,
                    alphabet.empty_cells(line),
                    number,
                    std::mem::take(&mut gap),
                );
                let block = RowBlock { title: title.take(), ..block };
                match blocks.last_mut() {
                    Some(last) if block.gap == 0 => {
                        if alphabet.is_rectangular() && block.width() != last.width() {
                            return Err(block.uneven(last));
                        }
                        last.append(block)?;
                    }
                    _ => blocks.push(block),
                }
            }
        }
        if blocks.len() > MOST_FLOORS {
            let message = format!(
                "a file has at most {MOST_FLOORS} floors, or stretches between blank lines"
            );
            return Err(Problem::new(message).at_line(number));
        }
    }
    Ok(blocks)
}

fn joined(
    blocks: Vec<RowBlock>,
    is_one: impl Fn(&RowBlock, &RowBlock) -> Result<bool>,
) -> Result<Vec<RowBlock>> {
    let mut floors: Vec<RowBlock> = Vec::new();
    for block in blocks {
        match floors.last_mut() {
            Some(last) if is_one(last, &block)? => last.append(block)?,
            _ => floors.push(block),
        }
    }
    Ok(floors)
}

impl RowBlock {
    fn new(row: Vec<Terrain>, empty: usize, line: usize, gap: usize) -> Self {
        let stairs = [Terrain::Up, Terrain::Down].map(|stairs| row.contains(&stairs));
        Self {
            has_open: has_open(&row),
            stairs,
            cells: row.len() + empty,
            rows: vec![row],
            lines: vec![line],
            title: None,
            gap,
        }
    }

    fn widest(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    fn width(&self) -> usize {
        self.rows[0].len()
    }

    fn append(&mut self, below: Self) -> Result<()> {
        if self.rows.len() + below.rows.len() > MAX_SIDE {
            let message = format!("this floor is taller than the limit of {MAX_SIDE} rows");
            return Err(Problem::new(message).at_line(below.lines[0]));
        }
        self.rows.extend(below.rows);
        self.lines.extend(below.lines);
        self.cells = self.cells.min(below.cells);
        self.has_open |= below.has_open;
        self.stairs = [0, 1].map(|which| self.stairs[which] | below.stairs[which]);
        Ok(())
    }

    fn repeats_stairs(&self, other: &Self) -> bool {
        (0..2).any(|which| self.stairs[which] && other.stairs[which])
    }

    /// Whether the blank line between two blocks cuts through open ground, which shows that they
    /// are one floor.
    fn runs_into(&self, below: &Self) -> bool {
        let (last, first) = (&self.rows[self.rows.len() - 1], &below.rows[0]);
        let crosses = last.iter().zip(first).any(|(a, b)| a.is_walkable() && b.is_walkable());
        let unfinished = (has_open(last) || has_open(first)) && self.rows.len() != below.rows.len();
        !self.repeats_stairs(below) && (crosses || unfinished)
    }

    /// Whether two blocks with only wall between them are one floor. It fails if that cannot be
    /// told.
    fn belongs_with(&self, below: &Self) -> Result<bool> {
        // A block with nothing open is a margin of void or wall.
        if !self.has_open || !below.has_open {
            return Ok(true);
        }
        if matches!(
            (self.stairs, below.stairs),
            ([true, false], [false, true]) | ([false, true], [true, false])
        ) {
            return Ok(true);
        }
        if self.repeats_stairs(below)
            || self.rows.len() == below.rows.len()
            || self.width() != below.width()
        {
            return Ok(false);
        }
        Err(Problem::new(
            "the blank line above is ambiguous: remove it if this is one floor, \
             or put a title there, such as `Floor 2`, if another begins",
        )
        .at_line(below.lines[0]))
    }

    fn uneven(&self, above: &Self) -> Problem {
        let (found, expected) = (self.width(), above.width());
        let message =
            format!("this row has {found} tiles where line {} has {expected}", above.lines[0]);
        Problem::new(message).at_line(self.lines[0])
    }

    fn drawn(mut self, alphabet: &Alphabet, empty_columns: usize) -> Result<FloorRows> {
        let even = self.rows.iter().all(|row| row.len() == self.width());
        let fault = |message| Err(Problem::new(message).at_line(self.lines[0]));
        if alphabet.is_rectangular() && !even {
            return fault("the rows of this floor are not equally long");
        }
        if self.rows.len() < 3 {
            return fault("this is too short for a floor, which has at least 3 rows");
        }
        if !self.has_open {
            return fault("this floor has no open tile").map_err(|it| it.about(WALL_OPTION));
        }
        let width = (self.widest() + empty_columns).min(MAX_SIDE);
        let padding = alphabet.padding();
        self.rows[0].resize(width, padding);
        let tiles = Tiles::from_rows(&self.rows, padding);
        Ok(FloorRows { tiles, lines: self.lines, title: self.title })
    }
}
