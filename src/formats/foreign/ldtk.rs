//! Reading projects of the LDtk level editor. Each level's IntGrid layer becomes a floor.

use crate::floor::{Blueprint, Terrain};
use crate::formats::import_context::{self, ImportContext};
use crate::formats::json_tree::JsonTree;
use crate::formats::wall_naming::{self, TerrainKey, TileCounts, terrain_named};
use crate::grid::Grid;
use crate::support::problem::{Problem, Result};

const EMPTY: i32 = 0;

pub(in crate::formats) fn recognises(document: &JsonTree) -> bool {
    document.has("layerInstances") || document.has("jsonVersion") && document.has("defs")
}

pub(in crate::formats) fn read(
    project: &JsonTree,
    context: &mut ImportContext,
) -> Result<Vec<Blueprint>> {
    let worlds = project.get("worlds").list().iter().chain([project]);
    let levels = worlds.flat_map(|world| world.get("levels").list());
    // A level that is kept in a file of its own is the whole of that file.
    let levels = levels.chain(project.has("layerInstances").then_some(project));
    let mut layers = Vec::new();
    for level in levels {
        let (name, path) = (level.get("identifier").text(), level.get("externalRelPath").text());
        if !level.has("layerInstances") && !path.is_empty() {
            return Err(Problem::new(format!(
                "this LDtk project keeps its levels in files of their own; open one, such as {path}"
            )));
        }
        match layer_of(level, project, context) {
            Some(layer) => {
                let side = |key| layer.get(key).number().unwrap_or(0);
                let JsonTree::Numbers(values) = layer.get("intGridCsv") else { continue };
                layers.push((name, layer, context.filled(side("__cWid"), side("__cHei"), values)?));
            }
            None => context.remark(format!("the level `{name}` has no IntGrid, and was skipped")),
        }
    }
    let Some(&(_, first, _)) = layers.first() else {
        return Err(Problem::new(
            "no level of this LDtk project has an IntGrid layer, as LDtk has written them since 0.8",
        ));
    };
    let key = key(first, project, layers.iter().map(|(.., grid)| grid), context)?;
    let mut floors = Vec::new();
    for (name, _, grid) in layers {
        match import_context::floor(grid.map(|value| key[&value]), name) {
            Ok(floor) => floors.push(floor),
            Err(_) => {
                context.remark(format!("the level `{name}` has no open tile, and was skipped"))
            }
        }
    }
    if floors.is_empty() {
        return Err(Problem::new("no level of this LDtk project has an open tile"));
    }
    Ok(floors)
}

/// The values that a layer can hold, with their names.
fn names<'a>(
    layer: &JsonTree,
    project: &'a JsonTree,
) -> impl Iterator<Item = (i32, &'a str)> + use<'a> {
    let uid = layer.get("layerDefUid").number();
    let definitions = project.get("defs").get("layers").list().iter();
    definitions
        .filter(move |definition| definition.get("uid").number() == uid)
        .flat_map(|definition| definition.get("intGridValues").list())
        .filter_map(|it| Some((it.get("value").number()?, it.get("identifier").text())))
}

fn is_wall(name: &str) -> bool {
    terrain_named(name) == Some(Terrain::Wall)
}

/// The IntGrid layer to read from a level: the first that mentions walls, or else the first.
fn layer_of<'a>(
    level: &'a JsonTree,
    project: &JsonTree,
    context: &mut ImportContext,
) -> Option<&'a JsonTree> {
    let layers = level.get("layerInstances").list().iter();
    let grids: Vec<_> =
        layers.filter(|it| matches!(it.get("intGridCsv"), JsonTree::Numbers(_))).collect();
    let name = |layer: &'a JsonTree| layer.get("__identifier").text();
    let has_walls = |layer: &&&'a JsonTree| {
        is_wall(name(layer)) || names(layer, project).any(|(_, name)| is_wall(name))
    };
    let chosen = *grids.iter().find(has_walls).or(grids.first())?;
    if grids.len() > 1 {
        context.remark(format!("of its IntGrid layers, only `{}` was read", name(chosen)));
    }
    Some(chosen)
}

/// The terrain of each IntGrid value, from the user's option or else from the values' names.
fn key<'a>(
    layer: &JsonTree,
    project: &JsonTree,
    grids: impl Iterator<Item = &'a Grid<i32>>,
    context: &mut ImportContext,
) -> Result<TerrainKey> {
    let mut counts = TileCounts::new();
    for grid in grids {
        wall_naming::count(&mut counts, grid.cells())?;
    }
    if let Some(naming) = context.naming {
        // Nothing is drawn on the open ground of most projects, so here empty is a value like any other.
        return naming.key(&counts, None);
    }
    let names: std::collections::BTreeMap<i32, &str> = names(layer, project).collect();
    let name = |value: i32| names.get(&value).copied().unwrap_or_default();
    let used: Vec<i32> = counts.keys().copied().filter(|&value| value != EMPTY).collect();
    let layer_name = layer.get("__identifier").text();
    let lone_wall = (used.len() == 1 && is_wall(layer_name)).then_some(Terrain::Wall);
    let key: Option<TerrainKey> =
        used.iter().map(|&it| Some((it, terrain_named(name(it)).or(lone_wall)?))).collect();
    let Some(mut key) = key else {
        let label = |&value: &i32| match name(value) {
            "" if value == EMPTY => format!("{value} empty"),
            name => format!("{value} {name}").trim_end().into(),
        };
        let why = format!("the layer `{layer_name}` does not say which values are walls");
        return Err(wall_naming::ask(&why, &wall_naming::listed(&counts, label), used[0]));
    };
    let has_floor = key.values().any(|it| matches!(it, Terrain::Room | Terrain::Corridor));
    key.insert(EMPTY, if has_floor { Terrain::Void } else { Terrain::Corridor });
    let meanings: Vec<_> = key.iter().map(|(value, it)| format!("{value} {}", it.key())).collect();
    context.remark(format!("in `{layer_name}`, values were read as {}", meanings.join(", ")));
    Ok(key)
}
