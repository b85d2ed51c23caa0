//! Layout files: our own, and other tools'. A format is known by what is in it, never by its name.

mod alphabet;
mod amend;
mod arrays;
mod donjon;
mod drawing;
mod floors;
mod json;
mod ldtk;
mod legend;
mod movingai;
mod naming;
pub mod png;
mod posts;
mod printout;
mod reading;
pub mod rexpaint;
mod rows;
mod sokoban;
pub mod tiled;
mod writing;

pub use amend::{amended, is_alike};
pub use json::Shapes;
pub use legend::meaning;
pub use naming::{Naming, WALL_OPTION, terrain_named, without_advice};
use reading::Reading;
pub use writing::{as_digits, to_csv, to_digits, to_text};

use super::Blueprint;
use crate::files;
use crate::json::Json;
use crate::problem::{Problem, Result};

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
    (tiled::xml::opens, tiled::xml::read),
    (printout::opens, printout::read),
    (arrays::opens, read_json),
    (movingai::opens, movingai::read),
    (donjon::opens, donjon::read),
    (sokoban::opens, sokoban::read),
    (posts::opens, posts::read),
];

/// Reads every floor in a file of any format.
pub fn import(bytes: &[u8], naming: Option<&Naming>) -> Result<Import> {
    let mut reading = Reading::new(naming);
    let floors = match bytes {
        [0x89, b'P', b'N', b'G', ..] => png::read(bytes, &mut reading)?,
        [0x1f, 0x8b, ..] => rexpaint::read(bytes, &mut reading)?,
        _ => return import_text(&files::decode(bytes), naming),
    };
    Ok(Import { floors, remarks: reading.remarks, is_amendable: false })
}

fn import_text(text: &str, naming: Option<&Naming>) -> Result<Import> {
    if text.contains('\0') {
        return Err(Problem::new(
            "this is not text, a PNG or a REXPaint file, so no floor can be read from it",
        ));
    }
    crate::json::check_is_bare(text)?;
    let mut reading = Reading::new(naming);
    let (floors, is_amendable) = if json::opens(text, naming) {
        (json::read(text)?, true)
    } else if let Some((_, read)) = FOREIGN.iter().find(|(opens, _)| opens(text, naming)) {
        (read(text, &mut reading)?, false)
    } else {
        (drawing::read(text, &mut reading)?, true)
    };
    Ok(Import { floors, remarks: reading.remarks, is_amendable })
}

pub fn read_layouts(text: &str, naming: Option<&Naming>) -> Result<Vec<Blueprint>> {
    import_text(text, naming).map(|import| import.floors)
}

fn read_json(text: &str, reading: &mut Reading) -> Result<Vec<Blueprint>> {
    let document = Json::parse(text)?;
    if tiled::json::opens(&document) {
        tiled::json::read(&document, reading)
    } else if document.has("tilecount") && document.has("tilewidth") {
        Err(Problem::new("this is one of Tiled's tilesets, not a map"))
    } else if ldtk::opens(&document) {
        ldtk::read(&document, reading)
    } else {
        arrays::read(&document, reading)
    }
}
