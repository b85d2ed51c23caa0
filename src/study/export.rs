//! Writing floors as text, digits, JSON and pictures.

use std::path::Path;

use serde::Serialize;

use super::{Origin, Specimen, picture};
use crate::floor::formats::{Shapes, to_digits, to_text};
use crate::floor::{Blueprint, Growth, Heading, Recipe};
use crate::problem::{Problem, Result};
use std::borrow::Cow;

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

    /// The format that loses nothing of a floor. Only digits tell a room from a corridor.
    pub fn keeping(floor: &Blueprint) -> Self {
        if floor.is_bare() { Self::Digits } else { Self::Text }
    }

    pub fn is_picture(self) -> bool {
        matches!(self, Self::Png | Self::Gif)
    }
}

pub fn export(specimen: &Specimen, layout: &Blueprint, format: Format) -> Result<Vec<u8>> {
    match format {
        Format::Text => Ok(to_text(&*with_things(specimen, layout, specimen.shows_things)?)),
        Format::Digits => Ok([to_digits(&layout.tiles), b"\n".into()].concat()),
        Format::Json => {
            serde_json::to_vec_pretty(&Json::new(specimen, &*with_things(specimen, layout, true)?))
                .map_err(Problem::new)
        }
        Format::Png => picture::png(&layout.tiles, &specimen.palette()).map_err(Problem::new),
        Format::Gif => {
            let drawn =
                || Problem::new("a GIF shows a generator at work, and a layout has none; use PNG");
            let growth = Growth::record(
                specimen.plan.recipe().ok_or_else(drawn)?,
                specimen.seed,
                specimen.stage,
                &specimen.supply(specimen.seed),
            )?;
            picture::gif(growth, &specimen.palette()).map_err(Problem::new)
        }
    }
}

/// A dungeon's floor is written with all that it starts with, or with nothing.
fn with_things<'a>(
    specimen: &Specimen,
    layout: &'a Blueprint,
    wanted: bool,
) -> Result<Cow<'a, Blueprint>> {
    if !matches!(specimen.origin, Origin::Dungeon(_)) {
        return Ok(Cow::Borrowed(layout));
    }
    let mut things =
        if wanted { specimen.inhabitants(&layout.clone().into())? } else { Vec::new() };
    for thing in &mut things {
        let drawn = layout.things.iter().find(|it| (it.pos, it.kind) == (thing.pos, thing.kind));
        thing.qualifiers = drawn.map_or(Vec::new(), |it| it.qualifiers.clone());
    }
    Ok(Cow::Owned(Blueprint { things, notes: Default::default(), ..layout.clone() }))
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
