//! Writing floors as text, digits, JSON and pictures.

use std::path::Path;

use serde::Serialize;

use super::{Specimen, picture};
use crate::floor::{Growth, Layout, Recipe};
use crate::grid::{Pos, Tile, Tiles};
use crate::input::{Problem, Result};
use crate::rng::Heading;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Text,
    Digits,
    Json,
    Png,
    Gif,
}

impl Format {
    /// The format that a file's name asks for, where it can mean only one.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_lowercase().as_str() {
            "json" => Some(Self::Json),
            "png" => Some(Self::Png),
            "gif" => Some(Self::Gif),
            _ => None,
        }
    }

    pub fn is_picture(self) -> bool {
        matches!(self, Self::Png | Self::Gif)
    }
}

pub fn export(specimen: &Specimen, layout: &Layout, format: Format) -> Result<Vec<u8>> {
    match format {
        Format::Text => Ok(rows(&layout.tiles, Tile::symbol)),
        Format::Digits => Ok([rows(&layout.tiles, Tile::digit), b"\n".into()].concat()),
        Format::Json => {
            serde_json::to_vec_pretty(&Json::new(specimen, layout)).map_err(Problem::new)
        }
        Format::Png => picture::png(&layout.tiles, &specimen.palette()).map_err(Problem::new),
        Format::Gif => {
            let drawn =
                || Problem::new("a GIF shows a generator at work, and a layout has none; use PNG");
            let growth = Growth::record(
                specimen.plan.recipe().ok_or_else(drawn)?,
                specimen.seed,
                specimen.stage,
            )?;
            picture::gif(growth, &specimen.palette()).map_err(Problem::new)
        }
    }
}

fn rows(tiles: &Tiles, byte: impl Fn(Tile) -> u8) -> Vec<u8> {
    let mut text = Vec::with_capacity((tiles.width() + 1) * tiles.height() + 1);
    for row in tiles.rows() {
        text.extend(row.iter().map(|&tile| byte(tile)));
        text.push(b'\n');
    }
    text
}

#[derive(Serialize)]
struct Json<'a> {
    /// A string, as JSON's numbers cannot hold every seed.
    seed: Option<String>,
    depth: u16,
    ascending: bool,
    recipe: Option<&'a Recipe>,
    command: String,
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

impl<'a> Json<'a> {
    fn new(specimen: &'a Specimen, layout: &'a Layout) -> Self {
        let (tiles, recipe) = (&layout.tiles, specimen.plan.recipe());
        let rooms = layout.rooms.iter().map(|room| Room {
            x: room.min.x,
            y: room.min.y,
            width: room.width(),
            height: room.height(),
            centre: room.centre().into(),
        });
        Self {
            seed: recipe.map(|_| specimen.seed.to_string()),
            depth: specimen.stage.depth,
            ascending: specimen.stage.heading == Heading::Up,
            recipe,
            command: specimen.command(),
            width: tiles.width(),
            height: tiles.height(),
            rooms: rooms.collect(),
            doors: layout.doors().map(Point::from).collect(),
            stairs: Stairs {
                up: tiles.find(Tile::Up).map(Point::from),
                down: tiles.find(Tile::Down).map(Point::from),
            },
            tiles,
        }
    }
}
