//! Exporting a floor as text, JSON, a map for another editor, or an image.

use std::borrow::Cow;
use std::path::Path;
use std::sync::Arc;

use clap::ValueEnum;
use serde::Serialize;
use strum::VariantArray;

use super::pictures::overlay::Overlay;
use super::pictures::{floor_png, growth_gif};
use super::{ColourScheme, FloorSpec, Origin};
use crate::content::Rgb;
use crate::floor::{Blueprint, Growth, Heading, Recipe, Terrain};
use crate::formats::{FloorJson, rexpaint, tiled, to_csv, to_digits, to_text};
use crate::present::GREY_STONE;
use crate::support::problem::{Problem, Result};

/// The colours of maps exported for other editors. They are the same for every dungeon, so that the
/// importer can recognise our own files.
const NEUTRAL: ColourScheme = ColourScheme::Stone(GREY_STONE);

/// The choices that affect how an exported floor looks.
#[derive(Clone, Debug, Default)]
pub struct ExportOptions {
    /// Whether text and PNG exports of a dungeon's floor show the monsters, items and traps that it
    /// starts with.
    pub has_things: bool,
    pub overlay: Overlay,
    /// The width of a tile in pixels. With `None`, one is chosen to suit the floor's size.
    pub scale: Option<usize>,
    /// The colours of an image. With `None`, the floor has those that it has in the game.
    pub inks: Option<ColourScheme>,
}

/// A file format that a floor can be exported in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Digits,
    Json,
    Csv,
    Tmx,
    Xp,
    Png,
    Gif,
}

impl Format {
    /// The format that a file name's extension implies. It is `None` for `.txt` or no extension,
    /// which suit both text and digits.
    pub fn of(path: &Path) -> Result<Option<Self>> {
        let Some(extension) = path.extension() else { return Ok(None) };
        let name = extension.to_string_lossy().to_lowercase();
        if name == "txt" {
            return Ok(None);
        }
        ValueEnum::from_str(&name, true).map(Some).map_err(|_| {
            let names = Self::value_variants().iter().map(|it| format!("{it:?}").to_lowercase());
            let formats = names.collect::<Vec<_>>().join(", ");
            let advice = format!("the formats are {formats}, and `.txt` serves for the first two");
            Problem::new(format!("no format ends in `.{name}`; {advice}")).in_file(path)
        })
    }

    /// The plain-text format that loses least of this floor: digits, which tell rooms from
    /// corridors, unless the floor has more than digits can hold.
    pub fn keeping(floor: &Blueprint) -> Self {
        if floor.is_bare() { Self::Digits } else { Self::Text }
    }

    pub fn is_picture(self) -> bool {
        matches!(self, Self::Png | Self::Gif)
    }

    pub fn is_binary(self) -> bool {
        self.is_picture() || self == Self::Xp
    }

    pub fn holds_one_floor(self) -> bool {
        self.is_binary() || self == Self::Tmx
    }
}

/// The bytes of a file that holds `layout` in the given format.
pub fn export(spec: &FloorSpec, layout: &Blueprint, format: Format) -> Result<Vec<u8>> {
    let options = &spec.look;
    let inks = options.inks.unwrap_or(ColourScheme::Stone(spec.palette()));
    match format {
        Format::Text => Ok(to_text(&*with_things(spec, layout, options.has_things)?)),
        Format::Digits => Ok([to_digits(&layout.tiles), b"\n".into()].concat()),
        Format::Json => {
            serde_json::to_vec_pretty(&ExportedFloor::new(spec, &*with_things(spec, layout, true)?))
                .map_err(Problem::new)
        }
        Format::Csv => Ok(to_csv(&layout.tiles)),
        Format::Tmx => {
            let picture = |&terrain| floor_png::tile(NEUTRAL.look(terrain), tiled::TILE);
            let pictures: Vec<_> = Terrain::VARIANTS.iter().map(picture).collect::<Result<_>>()?;
            Ok(tiled::write(&*with_things(spec, layout, true)?, &pictures).into())
        }
        Format::Xp => {
            let colours = |terrain| {
                let look = NEUTRAL.look(terrain);
                let ink = if look.ink == look.ground {
                    look.ink.mixed(Rgb(255, 255, 255), 20)
                } else {
                    look.ink
                };
                [ink, look.ground].map(|Rgb(r, g, b)| [r, g, b])
            };
            rexpaint::write(&layout.tiles, &colours).map_err(Problem::new)
        }
        Format::Png => {
            let shown = Arc::new(with_things(spec, layout, options.has_things)?.into_owned());
            let floor =
                if options.overlay.is_played() { &Arc::new(layout.clone()) } else { &shown };
            floor_png::png(&shown, &options.overlay.marks(floor, spec), inks, options.scale)
        }
        Format::Gif => {
            let drawn =
                || Problem::new("a GIF shows a generator at work, and a layout has none; use PNG");
            let growth = Growth::record(
                spec.plan.recipe().ok_or_else(drawn)?,
                spec.seed,
                spec.stage,
                &spec.supply(spec.seed),
            )?;
            let palette =
                if let ColourScheme::Stone(palette) = inks { palette } else { spec.palette() };
            growth_gif::gif(growth, &palette).map_err(Problem::new)
        }
    }
}

/// For a dungeon's floor, a copy with all the things that it starts with if they are `wanted`, and
/// otherwise with none. Any other floor is left as it is.
fn with_things<'a>(
    spec: &FloorSpec,
    layout: &'a Blueprint,
    wanted: bool,
) -> Result<Cow<'a, Blueprint>> {
    if !matches!(spec.origin, Origin::Dungeon(_)) {
        return Ok(Cow::Borrowed(layout));
    }
    let things = if wanted { spec.things(&layout.clone().into())? } else { Vec::new() };
    Ok(Cow::Owned(Blueprint { things, notes: Default::default(), ..layout.clone() }))
}

/// A floor as `gen --format json` writes it.
#[derive(Serialize)]
struct ExportedFloor<'a> {
    /// The seed as a string, because JSON's numbers cannot hold every seed.
    seed: Option<String>,
    depth: u16,
    ascending: bool,
    recipe: Option<&'a Recipe>,
    command: String,
    #[serde(flatten)]
    shapes: FloorJson<'a>,
}

impl<'a> ExportedFloor<'a> {
    fn new(spec: &'a FloorSpec, layout: &'a Blueprint) -> Self {
        Self {
            seed: if spec.varies() { Some(spec.seed.to_string()) } else { None },
            depth: spec.stage.depth,
            ascending: spec.stage.heading == Heading::Up,
            recipe: spec.plan.recipe(),
            command: spec.command(),
            shapes: FloorJson::of(layout),
        }
    }
}
