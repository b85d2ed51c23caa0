//! Floors as `gen --format json` writes them.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::floor::{Blueprint, Terrain, Tiles};
use crate::grid::Pos;
use crate::problem::{Problem, Result};
use crate::text::{offset_in, patched, span_in};

/// The fields that follow from a floor's tiles.
#[derive(Serialize)]
pub struct Shapes<'a> {
    width: usize,
    height: usize,
    rooms: Vec<Room>,
    doors: Vec<Point>,
    stairs: Stairs,
    tiles: &'a Tiles,
}

#[derive(Serialize)]
struct Room {
    x: i32,
    y: i32,
    width: i32,
    height: i32,
    centre: Point,
}

#[derive(Serialize)]
struct Stairs {
    up: Option<Point>,
    down: Option<Point>,
}

#[derive(Serialize)]
struct Point {
    x: i32,
    y: i32,
}

impl From<Pos> for Point {
    fn from(Pos { x, y }: Pos) -> Self {
        Self { x, y }
    }
}

impl<'a> Shapes<'a> {
    pub fn of(floor: &'a Blueprint) -> Self {
        let tiles = &floor.tiles;
        let rooms = floor.rooms().map(|room| Room {
            x: room.min.x,
            y: room.min.y,
            width: room.width(),
            height: room.height(),
            centre: room.centre().into(),
        });
        let [up, down] = [Terrain::Up, Terrain::Down].map(|it| tiles.find(it).map(Point::from));
        Self {
            width: tiles.width(),
            height: tiles.height(),
            rooms: rooms.collect(),
            doors: floor.doors().map(Point::from).collect(),
            stairs: Stairs { up, down },
            tiles,
        }
    }
}

/// The text of those fields in a file.
#[derive(Deserialize)]
struct Written<'a> {
    #[serde(borrow)]
    tiles: &'a RawValue,
    rooms: Option<&'a RawValue>,
    doors: Option<&'a RawValue>,
    stairs: Option<&'a RawValue>,
}

pub(super) fn opens(text: &str) -> bool {
    let is_json = |word: &str| word.starts_with('{') || word.starts_with("[{") || word == "[";
    text.split_whitespace().next().is_some_and(is_json)
}

fn unreadable(error: &serde_json::Error, lines_above: usize) -> Problem {
    Problem::new(format!("not a floor from `gen --format json`: {error}"))
        .at_line(lines_above + error.line().max(1))
}

fn floors(text: &str) -> Result<Vec<Written<'_>>> {
    let floors: Result<Vec<Written>, _> = match text.trim_start().starts_with('[') {
        true => serde_json::from_str(text),
        false => serde_json::Deserializer::from_str(text).into_iter().collect(),
    };
    match floors {
        Ok(floors) if floors.is_empty() => Err(Problem::new("there is no floor in this list")),
        floors => floors.map_err(|error| unreadable(&error, 0)),
    }
}

pub(super) fn read(text: &str) -> Result<Vec<Blueprint>> {
    let floor = |Written { tiles, .. }| {
        let above = || crate::text::line_at(text, offset_in(text, tiles.get())) - 1;
        let tiles = serde_json::from_str::<Tiles>(tiles.get());
        tiles.map(Blueprint::from).map_err(|error| unreadable(&error, above()))
    };
    floors(text)?.into_iter().map(floor).collect()
}

pub(super) fn amended(text: &str, index: usize, new: &Tiles) -> Result<String> {
    let (written, floor) = (floors(text)?.swap_remove(index), Blueprint::from(new.clone()));
    let shapes = serde_json::to_string_pretty(&Shapes::of(&floor)).map_err(Problem::new)?;
    let fresh = floors(&shapes)?.swap_remove(0);

    let pairs = [
        (Some(written.tiles), Some(fresh.tiles)),
        (written.rooms, fresh.rooms),
        (written.doors, fresh.doors),
        (written.stairs, fresh.stairs),
    ];
    // None of these fields has a space inside a string.
    let compact = |json: &str| json.split_whitespace().collect::<String>();
    let mut patches = Vec::new();
    for (old, new) in pairs.into_iter().filter_map(|(old, new)| Some((old?.get(), new?.get()))) {
        if compact(old) != compact(new) {
            let last_line = old.rsplit_once('\n').map(|(_, line)| line);
            let laid_out = match last_line.map(|line| &line[..line.len() - line.trim_start().len()])
            {
                Some(indent) => new.replace("\n  ", &format!("\n{indent}")),
                None => compact(new),
            };
            patches.push((span_in(text, old), laid_out));
        }
    }
    Ok(patched(text, patches))
}
