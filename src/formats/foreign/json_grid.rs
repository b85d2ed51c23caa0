//! Any other JSON that holds a grid: rows of numbers or of characters, bare or under a key.

use crate::floor::{Blueprint, Dialect, FlawKind, Standard, Terrain, Tiles, flaws};
use crate::formats::Naming;
use crate::formats::import_context::{self, Reading};
use crate::formats::json_tree::Json;
use crate::formats::text_map::parse;
use crate::formats::wall_naming::{self, Counts};
use crate::grid::Grid;
use crate::support::problem::{Problem, Result};

/// A narrower grid beside the map is more likely a list of points or rectangles.
const LEAST_SIDE: usize = 5;

struct Found<'a> {
    key: &'a str,
    name: &'a str,
    size: (usize, usize),
    rows: &'a Json,
}

pub(in crate::formats) fn opens(text: &str, _: Option<&Naming>) -> bool {
    let text = text.trim_start();
    let is_row = |line: &str| line.contains(',') && !line.contains(char::is_alphabetic);
    match text.strip_prefix('[').map(str::trim_start) {
        Some(rest) => {
            rest.starts_with(['[', '{', '"', ']']) || rest.lines().next().is_none_or(is_row)
        }
        None => text.starts_with('{'),
    }
}

pub(in crate::formats) fn read(document: &Json, reading: &mut Reading) -> Result<Vec<Blueprint>> {
    let mut found = Vec::new();
    search(document, "", "", &mut found);
    let largest = found.iter().max_by_key(|it| it.size.0 * it.size.1).map(|it| it.key);
    let largest = largest.ok_or_else(|| {
        Problem::new(
            "this JSON has no grid that can be read. Tiled's and LDtk's are; so are 3 or more rows of \
             whole numbers or of text, and one list beside its `width` and `height` in tiles",
        )
    })?;
    let mut floors = Vec::new();
    for Found { key, name, size, rows } in found {
        if key != largest && size.0.min(size.1) < LEAST_SIDE {
            reading.remark(format!("`{key}` was skipped, as it is too small for a map"));
            continue;
        }
        let mut grid = reading.grid(size.0, size.1, 0)?;
        if let Json::Numbers(all) = rows {
            grid.cells_mut().copy_from_slice(all);
        }
        let mut text = String::new();
        for (y, row) in rows.list().iter().enumerate() {
            match row {
                Json::Numbers(row) if row.len() == size.0 => grid.row_mut(y).copy_from_slice(row),
                Json::Text(row) => text.extend([row, "\n"]),
                _ => {
                    let message = format!("row {} is not as long as the first", y + 1);
                    return Err(Problem::new(message));
                }
            }
        }
        if text.is_empty() {
            floors.push(import_context::floor(tiles(&grid, reading)?, name)?);
            continue;
        }
        let drawn = parse::read(&text, reading).map_err(|it| Problem { line: None, ..it })?;
        floors.extend(drawn.into_iter().map(|mut floor| {
            floor.notes.provenance.name = import_context::title(name);
            floor.notes.provenance.dialect = Dialect::Foreign;
            floor
        }));
    }
    Ok(floors)
}

fn search<'a>(value: &'a Json, key: &'a str, name: &'a str, found: &mut Vec<Found<'a>>) {
    if let Some(size) = size_of(value.list()) {
        return found.push(Found { key, name, size, rows: value });
    }
    value.list().iter().for_each(|each| search(each, key, "", found));
    let side = |key| value.get(key).number().and_then(|it| usize::try_from(it).ok()).unwrap_or(0);
    let size = (side("width"), side("height"));
    let own_name = ["name", "title"].map(|it| value.get(it).text()).into_iter().max();
    for (key, field) in value.fields() {
        let name = own_name.filter(|name| !name.is_empty()).unwrap_or(key);
        match field {
            Json::Numbers(all) if all.len() == size.0 * size.1 => {
                found.push(Found { key, name, size, rows: field })
            }
            _ => search(field, key, name, found),
        }
    }
}

fn size_of(rows: &[Json]) -> Option<(usize, usize)> {
    let width = match rows.first()? {
        Json::Numbers(first) if rows.iter().all(|row| matches!(row, Json::Numbers(_))) => {
            first.len()
        }
        Json::Text(first) => {
            let width = first.chars().count();
            let is_even = rows.iter().all(|row| row.text().chars().count() == width);
            (is_even || rows.iter().all(|row| row.text().contains('#'))).then_some(width)?
        }
        _ => return None,
    };
    (width.min(rows.len()) >= 3).then_some((width, rows.len()))
}

fn tiles(grid: &Grid<i32>, reading: &mut Reading) -> Result<Tiles> {
    let mut counts = Counts::new();
    wall_naming::count(&mut counts, grid.cells())?;
    if let Some(naming) = reading.naming {
        let key = naming.key(&counts, None)?;
        return Ok(grid.map(|value| key[&value]));
    }
    let digit = |value: i32| Terrain::from_digit(char::from_digit(value.try_into().ok()?, 10)?);
    if counts.keys().all(|&value| digit(value).is_some()) {
        let ours = Blueprint::from(grid.map(|value| digit(value).unwrap_or(Terrain::Void)));
        let is_walled = flaws(&ours, Standard::Any).iter().all(|it| it.kind != FlawKind::Unwalled);
        if is_walled && ours.stairs().is_some() {
            reading.remark("its numbers were taken for Undermaze's digits");
            return Ok(ours.tiles);
        }
    }
    let found = wall_naming::listed(&counts, i32::to_string);
    Err(wall_naming::ask("a grid of numbers does not say which are walls", &found, grid.cells()[0]))
}
