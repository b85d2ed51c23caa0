//! Parsing the asset files that hold floors: recipes, layouts, vaults and puzzles.

use std::sync::Arc;

use super::asset_files::AssetFile;
use crate::content::{Puzzle, Vault};
use crate::floor::{Blueprint, Plan, Recipe};
use crate::formats::read_layouts;
use crate::support::problem::Result;

/// Parses a file from `recipes/` or `layouts/`.
pub(super) fn plan(file: &AssetFile) -> Result<Plan> {
    if file.name.starts_with("recipes/") {
        return Recipe::parse(&file.text).map(Plan::Recipe);
    }
    let mut others: Vec<_> = read_layouts(&file.text, None)?.into_iter().map(Arc::new).collect();
    let first = others.remove(0);
    Ok(if others.is_empty() { Plan::Fixed(first) } else { Plan::OneOf(first, others) })
}

/// The vaults in a file, or none if it is not in `vaults/`.
pub(super) fn vaults(file: &AssetFile) -> Result<Vec<Vault>> {
    let vault = |floor| Vault { floor, path: file.path.clone(), is_own: file.is_own };
    Ok(titled(file, "vaults/")?.into_iter().map(vault).collect())
}

/// The puzzles in a file, or none if it is not in `puzzles/`.
pub(super) fn puzzles(file: &AssetFile) -> Result<Vec<Puzzle>> {
    let puzzle = |floor: Blueprint| Puzzle {
        name: Puzzle::name_for(floor.title()),
        floor: floor.into(),
        path: file.path.clone(),
        is_own: file.is_own,
    };
    Ok(titled(file, "puzzles/")?.into_iter().map(puzzle).collect())
}

/// The floors in a file, or none if it is not in `folder`. An untitled floor is named after the
/// file.
fn titled(file: &AssetFile, folder: &str) -> Result<Vec<Blueprint>> {
    let Some(leaf) = file.name.strip_prefix(folder) else { return Ok(Vec::new()) };
    let mut floors = read_layouts(&file.text, None)?;
    for (floor, number) in floors.iter_mut().zip(1..) {
        let title = match floor.name() {
            Some(name) => name.to_owned(),
            None => format!("{leaf} {number}"),
        };
        floor.notes.title = Some(title);
    }
    Ok(floors)
}
