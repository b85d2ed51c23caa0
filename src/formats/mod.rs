//! Layout files: our own, and other tools'. A format is known by what is in it, never by its name.

mod amend;
mod floor_json;
mod foreign;
mod import_context;
mod json_tree;
mod text_map;
mod unsupported;
mod wall_naming;

use std::path::Path;

use crate::floor::Blueprint;
use crate::support::files;
use crate::support::problem::{Problem, Result};
pub use amend::{amended, is_alike};
pub use floor_json::Shapes;
use foreign::{donjon, json_grid, ldtk, line_maze, movingai, printed_grid, sokoban};
pub use foreign::{png, rexpaint, tiled};
use import_context::Reading;
use json_tree::Json;
pub use text_map::legend::{MOST_THINGS, meaning};
pub use text_map::write::{as_digits, to_csv, to_digits, to_layout_file, to_text};
use text_map::{header, parse};
pub use wall_naming::{Naming, WALL_OPTION, terrain_named, without_advice};

/// The floors of a file.
#[derive(Debug)]
pub struct Import {
    pub floors: Vec<Blueprint>,
    /// What was assumed or skipped.
    pub remarks: Vec<String>,
    /// Whether one floor can be changed in it and the rest left as it is.
    pub is_amendable: bool,
}

type Opens = fn(&str, Option<&Naming>) -> bool;
type Reads = fn(&str, &mut Reading) -> Result<Vec<Blueprint>>;

/// Other tools' formats of text. The first that knows a file reads it.
const FOREIGN: [(Opens, Reads); 7] = [
    (tiled::xml::opens, tiled::read_xml),
    (printed_grid::opens, printed_grid::read),
    (json_grid::opens, read_json),
    (movingai::opens, movingai::read),
    (donjon::opens, donjon::read),
    (sokoban::opens, sokoban::read),
    (line_maze::opens, line_maze::read),
];

/// Reads every floor in a file of any format. No other file is opened.
pub fn import(bytes: &[u8], naming: Option<&Naming>) -> Result<Import> {
    with_tried_advice(naming, &|naming| read_bytes(bytes, Reading::new(naming)))
}

/// The same for the contents of the file at `path`, from which a Tiled map's tilesets are found.
pub fn import_file(bytes: &[u8], path: &Path, naming: Option<&Naming>) -> Result<Import> {
    let folder = if path.is_file() { path.parent() } else { None };
    with_tried_advice(naming, &|naming| {
        let mut reading = Reading::new(naming);
        reading.folder = folder;
        read_bytes(bytes, reading)
    })
}

pub fn read_layouts(text: &str, naming: Option<&Naming>) -> Result<Vec<Blueprint>> {
    let import = with_tried_advice(naming, &|naming| read_text(text, Reading::new(naming)))?;
    Ok(import.floors)
}

/// Tries the option that a refusal suggests. If it would not help, the refusal says what else is wrong.
fn with_tried_advice(
    naming: Option<&Naming>,
    read: &dyn Fn(Option<&Naming>) -> Result<Import>,
) -> Result<Import> {
    read(naming).map_err(|problem| {
        let Some(suggested) = Naming::suggested_by(&problem) else { return problem };
        match read(Some(&suggested)) {
            Ok(_) => problem,
            Err(deeper) if deeper.message.starts_with("--") => {
                Problem { field: None, ..without_advice(problem) }
            }
            Err(deeper) => Problem { field: None, ..without_advice(deeper) },
        }
    })
}

fn read_bytes(bytes: &[u8], mut reading: Reading) -> Result<Import> {
    let floors = match bytes {
        [0x89, b'P', b'N', b'G', ..] => png::read(bytes, &mut reading)?,
        [0x1f, 0x8b, ..] => rexpaint::read(bytes, &mut reading)?,
        _ => return read_text(&files::decode(bytes), reading),
    };
    Ok(Import { floors, remarks: reading.remarks, is_amendable: false })
}

fn read_text(text: &str, mut reading: Reading) -> Result<Import> {
    if text.contains('\0') {
        return Err(Problem::new(
            "this is not text, a PNG or a REXPaint file, so no floor can be read from it",
        ));
    }
    let (naming, has_header) = (reading.naming, header::is_in(text));
    if !has_header {
        json_tree::check_is_bare(text)?;
    }
    let (floors, is_amendable) = if has_header {
        (parse::read(text, &mut reading)?, true)
    } else if floor_json::opens(text, naming) {
        (floor_json::read(text)?, true)
    } else if let Some(refusal) = unsupported::refusal(text) {
        return Err(refusal);
    } else if let Some((_, read)) = FOREIGN.iter().find(|(opens, _)| opens(text, naming)) {
        (read(text, &mut reading)?, false)
    } else {
        (parse::read(text, &mut reading)?, true)
    };
    if floors.is_empty() {
        return Err(Problem::new(format!("there is no floor here. {}", unsupported::WHAT_IS_READ)));
    }
    Ok(Import { floors, remarks: reading.remarks, is_amendable })
}

fn read_json(text: &str, reading: &mut Reading) -> Result<Vec<Blueprint>> {
    let document = Json::parse(text)?;
    if tiled::opens(&document) {
        tiled::read(&document, reading)
    } else if document.has("tilecount") && document.has("tilewidth") {
        Err(Problem::new("this is one of Tiled's tilesets, not a map"))
    } else if document.has("cell_bit") && reading.naming.is_none() {
        Err(Problem::new(
            "this is donjon's JSON, whose cells are not read; download its TSV instead",
        ))
    } else if ldtk::opens(&document) {
        ldtk::read(&document, reading)
    } else {
        json_grid::read(&document, reading)
    }
}
