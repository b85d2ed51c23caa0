//! What a map's tilesets say of its tiles: their classes, and which of them block the way.

use std::collections::BTreeMap;
use std::path::Path;

use super::{class_of, whole, xml};
use crate::floor::Terrain;
use crate::formats::import_context::ImportContext;
use crate::formats::json_tree::JsonTree;
use crate::formats::terrain_named;
use crate::support::files::{self, DATA_LIMIT};
use crate::support::problem::{Problem, Result};

/// The names of custom properties which, when true, say that a tile or layer blocks the way.
const BLOCKING: &str =
    "collides collide collidable collision gecollide solid wall blocked blocking obstacle";
/// The names of custom properties which, when true, say that a tile or layer can be walked on.
const OPEN: &str = "walkable passable";

/// What all the tilesets of a map say about its tiles, keyed by the ids that its layers use.
#[derive(Default)]
pub(super) struct Tilesets {
    pub classes: BTreeMap<i32, String>,
    /// Whether each tile blocks the way, for those where a property, a collision shape or a class
    /// says so either way.
    pub blocks: BTreeMap<i32, bool>,
    /// Each tileset's `objectalignment`, by its first id.
    pub alignments: BTreeMap<i32, String>,
    /// Whether the map uses the tileset that Undermaze exports.
    pub is_ours: bool,
}

impl Tilesets {
    pub fn of(map: &JsonTree, context: &mut ImportContext) -> Self {
        let (mut all, mut bytes_left) = (Self::default(), DATA_LIMIT);
        for tileset in map.get("tilesets").list() {
            let (first, source) = (whole(tileset, "firstgid").max(1), tileset.get("source").text());
            if source.is_empty() {
                all.add(first, tileset);
                continue;
            }
            match load(source, context.folder, &mut bytes_left) {
                Ok(tileset) => all.add(first, &tileset),
                Err(problem) => context.remark(format!(
                    "the tileset `{source:.80}` was not read, so any walls that it marks are missed: {}",
                    problem.message
                )),
            }
        }
        all
    }

    fn add(&mut self, first: i32, tileset: &JsonTree) {
        self.is_ours |= tileset.get("name").text() == "Undermaze";
        self.alignments.insert(first, tileset.get("objectalignment").text().into());
        // Before Tiled 1.2, JSON kept tiles' properties in a table by id.
        for (id, properties) in tileset.get("tileproperties").fields() {
            if let (Ok(id), Some(blocks)) = (id.parse(), says_blocks(properties)) {
                self.blocks.insert(first.saturating_add(id), blocks);
            }
        }
        for tile in tileset.get("tiles").list() {
            let (id, class) = (first.saturating_add(whole(tile, "id")), class_of(tile));
            let has_shape = !tile.get("objectgroup").get("objects").list().is_empty();
            let is_solid = has_shape || terrain_named(class) == Some(Terrain::Wall);
            if let Some(blocks) = says_blocks(tile.get("properties")).or(is_solid.then_some(true)) {
                self.blocks.insert(id, blocks);
            }
            self.classes.insert(id, class.into());
        }
    }
}

/// Whether the custom properties of a tile or a layer say that it blocks the way, if they say.
pub(super) fn says_blocks(properties: &JsonTree) -> Option<bool> {
    let listed = properties.list().iter().map(|it| (it.get("name").text(), it.get("value")));
    let keyed = properties.fields().iter().map(|(name, value)| (name.as_str(), value));
    listed.chain(keyed).find_map(|(name, value)| {
        let name = name.to_lowercase().replace('_', "");
        let is_among = |names: &str| names.split(' ').any(|it| it == name.trim_start_matches("is"));
        let is_set = match (value.number(), value.text().to_lowercase().as_str()) {
            (Some(1), _) | (_, "true" | "1") => true,
            (Some(0), _) | (_, "false" | "0") => false,
            _ => return None,
        };
        if is_among(BLOCKING) { Some(is_set) } else { is_among(OPEN).then_some(!is_set) }
    })
}

/// Reads a tileset from a file of its own, which is looked for only by its relative path from the
/// map.
fn load(source: &str, folder: Option<&Path>, bytes_left: &mut u64) -> Result<JsonTree> {
    let folder = folder.ok_or_else(|| Problem::new("this map did not come from a file"))?;
    let path = folder.join(source);
    if Path::new(source).has_root() || source.contains(':') {
        return Err(Problem::new("its path is not relative to the map"));
    }
    if !path.is_file() {
        return Err(Problem::new("there is no such file"));
    }
    let text = files::read_text(&path, *bytes_left)?;
    *bytes_left = bytes_left.saturating_sub(text.len() as u64);
    if text.trim_start().starts_with('<') {
        xml::parse(&text, "tileset")
    } else {
        JsonTree::parse(&text)
    }
}
