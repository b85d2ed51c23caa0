//! Writing floors as text, digits, JSON and pictures.

use std::path::Path;

use serde::Serialize;

use super::{Specimen, picture};
use crate::floor::formats::Shapes;
use crate::floor::{Blueprint, Growth, Heading, Recipe, Terrain, Tiles};
use crate::problem::{Problem, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Text,
    Digits,
    Json,
    Png,
    Gif,
}

impl Format {
    /// The format that a file's name asks for. Without an extension, or with `.txt`, it leaves the choice open.
    pub fn of(path: &Path) -> Result<Option<Self>> {
        let Some(extension) = path.extension() else { return Ok(None) };
        match extension.to_string_lossy().to_lowercase().as_str() {
"txt" => Ok(None),
name => clap::ValueEnum::from_str(name, true).map(Some).map_err(|_| {
let names = <Self as clap::ValueEnum>::value_variants().iter().map(|it| format!("{it:?}").to_lowercase());
let formats = names.collect::<Vec<_>>().join(", ");
Problem::new(format!("no format ends in `.{name}`; the formats are {formats}, and `.txt` serves for the first two")).in_file(path)
}),
}
    }

    pub fn is_picture(self) -> bool {
        matches!(self, Self::Png | Self::Gif)
    }
}

pub fn export(specimen: &Specimen, layout: &Blueprint, format: Format) -> Result<Vec<u8>> {
    match format {
        Format::Text => Ok(rows(&layout.tiles, Terrain::symbol)),
        Format::Digits => Ok([rows(&layout.tiles, Terrain::digit), b"\n".into()].concat()),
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

fn rows(tiles: &Tiles, byte: impl Fn(Terrain) -> u8) -> Vec<u8> {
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
    #[serde(flatten)]
    shapes: Shapes<'a>,
}

impl<'a> Json<'a> {
    fn new(specimen: &'a Specimen, layout: &'a Blueprint) -> Self {
        Self {
            seed: specimen.plan.varies().then(|| specimen.seed.to_string()),
            depth: specimen.stage.depth,
            ascending: specimen.stage.heading == Heading::Up,
            recipe: specimen.plan.recipe(),
            command: specimen.command(),
            shapes: Shapes::of(layout),
        }
    }
}
