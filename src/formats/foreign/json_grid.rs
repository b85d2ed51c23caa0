//! Reading a map from JSON of no known tool, by searching it for grids: lists of rows of numbers or
//! characters.

use crate::floor::{Blueprint, Dialect, FlawKind, Standard, Terrain, Tiles, flaws};
use crate::formats::WallNaming;
use crate::formats::import_context::{self, ImportContext};
use crate::formats::json_tree::JsonTree;
use crate::formats::text_map::parse;
use crate::formats::wall_naming::{self, TileCounts};
use crate::grid::Grid;
use crate::support::problem::{Problem, Result};

/// Beside a larger grid, one with a side shorter than this is skipped, as it is probably a list of
/// points or rectangles.
const LEAST_SIDE: usize = 5;

/// A list in the JSON that has the shape of a grid, with the key that it was under.
struct FoundGrid<'a> {
    key: &'a str,
    name: &'a str,
    size: (usize, usize),
    rows: &'a JsonTree,
}

pub(in crate::formats) fn recognises(text: &str, _: Option<&WallNaming>) -> bool {
    let text = text.trim_start();
    let is_row = |line: &str| line.contains(',') && !line.contains(char::is_alphabetic);
    match text.strip_prefix('[').map(str::trim_start) {
        Some(rest) => {
            rest.starts_with(['[', '{', '"', ']']) || rest.lines().next().is_none_or(is_row)
        }
        None => text.starts_with('{'),
    }
}

pub(in crate::formats) fn read(
    document: &JsonTree,
    context: &mut ImportContext,
) -> Result<Vec<Blueprint>> {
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
    for FoundGrid { key, name, size, rows } in found {
        if key != largest && size.0.min(size.1) < LEAST_SIDE {
            context.remark(format!("`{key}` was skipped, as it is too small for a map"));
            continue;
        }
        let mut grid = context.grid(size.0, size.1, 0)?;
        if let JsonTree::Numbers(all) = rows {
            grid.cells_mut().copy_from_slice(all);
        }
        let mut text = String::new();
        for (y, row) in rows.list().iter().enumerate() {
            match row {
                JsonTree::Numbers(row) if row.len() == size.0 => {
                    grid.row_mut(y).copy_from_slice(row)
                }
                JsonTree::Text(row) => text.extend([row, "\n"]),
                _ => {
                    let message = format!("row {} is not as long as the first", y + 1);
                    return Err(Problem::new(message));
                }
            }
        }
        if text.is_empty() {
            floors.push(import_context::floor(tiles(&grid, context)?, name)?);
            continue;
        }
        let drawn = parse::read(&text, context).map_err(|it| Problem { line: None, ..it })?;
        floors.extend(drawn.into_iter().map(|mut floor| {
            floor.notes.provenance.name = import_context::title(name);
            floor.notes.provenance.dialect = Dialect::Foreign;
            floor
        }));
    }
    Ok(floors)
}

fn search<'a>(value: &'a JsonTree, key: &'a str, name: &'a str, found: &mut Vec<FoundGrid<'a>>) {
    if let Some(size) = size_of(value.list()) {
        return found.push(FoundGrid { key, name, size, rows: value });
    }
    value.list().iter().for_each(|each| search(each, key, "", found));
    let side = |key| value.get(key).number().and_then(|it| usize::try_from(it).ok()).unwrap_or(0);
    let size = (side("width"), side("height"));
    let own_name = ["name", "title"].map(|it| value.get(it).text()).into_iter().max();
    for (key, field) in value.fields() {
        let name = own_name.filter(|name| !name.is_empty()).unwrap_or(key);
        match field {
            JsonTree::Numbers(all) if all.len() == size.0 * size.1 => {
                found.push(FoundGrid { key, name, size, rows: field })
            }
            _ => search(field, key, name, found),
        }
    }
}

fn size_of(rows: &[JsonTree]) -> Option<(usize, usize)> {
    let width = match rows.first()? {
        JsonTree::Numbers(first) if rows.iter().all(|row| matches!(row, JsonTree::Numbers(_))) => {
            first.len()
        }
        JsonTree::Text(first) => {
            let width = first.chars().count();
            let is_even = rows.iter().all(|row| row.text().chars().count() == width);
            (is_even || rows.iter().all(|row| row.text().contains('#'))).then_some(width)?
        }
        _ => return None,
    };
    (width.min(rows.len()) >= 3).then_some((width, rows.len()))
}

fn tiles(grid: &Grid<i32>, context: &mut ImportContext) -> Result<Tiles> {
    let mut counts = TileCounts::new();
    wall_naming::count(&mut counts, grid.cells())?;
    if let Some(naming) = context.naming {
        let key = naming.key(&counts, None)?;
        return Ok(grid.map(|value| key[&value]));
    }
    let digit = |value: i32| Terrain::from_digit(char::from_digit(value.try_into().ok()?, 10)?);
    if counts.keys().all(|&value| digit(value).is_some()) {
        let ours = Blueprint::from(grid.map(|value| digit(value).unwrap_or(Terrain::Void)));
        let is_walled = flaws(&ours, Standard::Any).iter().all(|it| it.kind != FlawKind::Unwalled);
        if is_walled && ours.stairs().is_some() {
            context.remark("its numbers were taken for Undermaze's digits");
            return Ok(ours.tiles);
        }
    }
    let found = wall_naming::listed(&counts, i32::to_string);
    Err(wall_naming::ask("a grid of numbers does not say which are walls", &found, grid.cells()[0]))
}
