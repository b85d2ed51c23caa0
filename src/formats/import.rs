//! Reading a map file of any format, which is recognised by its contents and never by its name.

use std::path::Path;

use super::foreign::{
    donjon, json_grid, ldtk, line_maze, movingai, png, printed_grid, rexpaint, sokoban, tiled,
};
use super::import_context::ImportContext;
use super::json_tree::{self, JsonTree};
use super::text_map::{header, parse};
use super::{WallNaming, floor_json, unsupported, without_advice};
use crate::floor::Blueprint;
use crate::support::files;
use crate::support::problem::{Problem, Result};

/// The floors that were read from one map file, with notes on how it was read.
#[derive(Debug)]
pub struct Import {
    pub floors: Vec<Blueprint>,
    /// Sentences that tell the user what was assumed or skipped.
    pub remarks: Vec<String>,
    /// Whether the editor can save one floor back into this file and leave the rest as it is.
    pub is_amendable: bool,
}

/// A test of whether a text is in a certain format.
type Recogniser = fn(&str, Option<&WallNaming>) -> bool;
/// A function that reads the floors of a text in a certain format.
type Parser = fn(&str, &mut ImportContext) -> Result<Vec<Blueprint>>;

/// The text formats of other tools. The first whose test accepts a file reads it.
const FOREIGN: [(Recogniser, Parser); 7] = [
    (tiled::xml::recognises, tiled::read_xml),
    (printed_grid::recognises, printed_grid::read),
    (json_grid::recognises, read_json),
    (movingai::recognises, movingai::read),
    (donjon::recognises, donjon::read),
    (sokoban::recognises, sokoban::read),
    (line_maze::recognises, line_maze::read),
];

/// Reads every floor in the bytes of a map file of any format. No other file is opened.
pub fn import(bytes: &[u8], naming: Option<&WallNaming>) -> Result<Import> {
    with_tried_advice(naming, &|naming| read_bytes(bytes, ImportContext::new(naming)))
}

/// Reads every floor in the bytes of the map file at `path`. A Tiled map's tilesets are opened
/// relative to that path.
pub fn import_file(bytes: &[u8], path: &Path, naming: Option<&WallNaming>) -> Result<Import> {
    let folder = if path.is_file() { path.parent() } else { None };
    with_tried_advice(naming, &|naming| {
        let mut context = ImportContext::new(naming);
        context.folder = folder;
        read_bytes(bytes, context)
    })
}

/// Reads every floor in a map of any text format, without the notes on how it was read.
pub fn read_layouts(text: &str, naming: Option<&WallNaming>) -> Result<Vec<Blueprint>> {
    let import = with_tried_advice(naming, &|naming| read_text(text, ImportContext::new(naming)))?;
    Ok(import.floors)
}

/// Runs `read`. If its error suggests a `--wall` option, that is tried too, and is suggested only
/// if it works.
fn with_tried_advice(
    naming: Option<&WallNaming>,
    read: &dyn Fn(Option<&WallNaming>) -> Result<Import>,
) -> Result<Import> {
    read(naming).map_err(|problem| {
        let Some(suggested) = WallNaming::suggested_by(&problem) else { return problem };
        match read(Some(&suggested)) {
            Ok(_) => problem,
            Err(deeper) if deeper.message.starts_with("--") => {
                Problem { field: None, ..without_advice(problem) }
            }
            Err(deeper) => Problem { field: None, ..without_advice(deeper) },
        }
    })
}

fn read_bytes(bytes: &[u8], mut context: ImportContext) -> Result<Import> {
    let floors = match bytes {
        [0x89, b'P', b'N', b'G', ..] => png::read(bytes, &mut context)?,
        [0x1f, 0x8b, ..] => rexpaint::read(bytes, &mut context)?,
        _ => return read_text(&files::decode(bytes), context),
    };
    Ok(Import { floors, remarks: context.remarks, is_amendable: false })
}

fn read_text(text: &str, mut context: ImportContext) -> Result<Import> {
    if text.contains('\0') {
        return Err(Problem::new(
            "this is not text, a PNG or a REXPaint file, so no floor can be read from it",
        ));
    }
    let (naming, has_header) = (context.naming, header::is_in(text));
    if !has_header {
        json_tree::check_is_bare(text)?;
    }
    let (floors, is_amendable) = if has_header {
        (parse::read(text, &mut context)?, true)
    } else if floor_json::recognises(text, naming) {
        (floor_json::read(text)?, true)
    } else if let Some(refusal) = unsupported::refusal(text) {
        return Err(refusal);
    } else if let Some((_, read)) = FOREIGN.iter().find(|(recognises, _)| recognises(text, naming))
    {
        (read(text, &mut context)?, false)
    } else {
        (parse::read(text, &mut context)?, true)
    };
    if floors.is_empty() {
        return Err(Problem::new(format!("there is no floor here. {}", unsupported::WHAT_IS_READ)));
    }
    Ok(Import { floors, remarks: context.remarks, is_amendable })
}

fn read_json(text: &str, context: &mut ImportContext) -> Result<Vec<Blueprint>> {
    let document = JsonTree::parse(text)?;
    if tiled::recognises(&document) {
        tiled::read(&document, context)
    } else if document.has("tilecount") && document.has("tilewidth") {
        Err(Problem::new("this is one of Tiled's tilesets, not a map"))
    } else if document.has("cell_bit") && context.naming.is_none() {
        Err(Problem::new(
            "this is donjon's JSON, whose cells are not read; download its TSV instead",
        ))
    } else if ldtk::recognises(&document) {
        ldtk::read(&document, context)
    } else {
        json_grid::read(&document, context)
    }
}
