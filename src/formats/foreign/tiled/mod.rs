//! Reading and writing maps of the Tiled editor, in XML or JSON. All the layers of a map make one
//! floor.

mod geometry;
mod layer_data;
mod objects;
mod tilesets;
mod walls;
mod write;
pub(in crate::formats) mod xml;

use crate::floor::{Blueprint, Dialect, Terrain};
use crate::formats::floor_json::placed;
use crate::formats::import_context::{self, ImportContext};
use crate::formats::json_tree::JsonTree;
use crate::formats::wall_naming::terrain_named;
use crate::grid::{Grid, Pos, Rect};
use crate::support::problem::{Problem, Result};
use geometry::{FixedPoint, ONE};
use tilesets::Tilesets;
pub use write::{TILE, write};

/// The tile id that Tiled uses where a layer has no tile.
const EMPTY: i32 = 0;

/// A Tiled map that is being read, with its groups of layers flattened into one list.
struct TiledMap<'a> {
    is_isometric: bool,
    /// The width and height of a tile, in thousandths of a pixel.
    tile_size: FixedPoint,
    /// The tile that becomes the top left of the floor.
    origin: Pos,
    /// The layers, from the bottom one up.
    layers: Vec<TiledLayer<'a>>,
    tilesets: Tilesets,
}

/// A layer of tiles or of objects, with what it inherits from the groups that it is in.
#[derive(Default)]
struct TiledLayer<'a> {
    name: String,
    is_hidden: bool,
    /// Whether its name or its properties say that it holds walls.
    is_of_walls: bool,
    /// How far the layer is shifted, in thousandths of a pixel.
    offset: FixedPoint,
    /// The layer's rectangles of tile ids, each with the position of its top left tile.
    chunks: Vec<(Pos, Grid<i32>)>,
    objects: &'a [JsonTree],
}

/// A numeric field multiplied by 1000, or 0 if it is missing.
fn number(parent: &JsonTree, key: &str) -> i128 {
    parent.get(key).thousandths().unwrap_or(0).into()
}

/// A whole-number field as its low 32 bits, all of which a flipped tile's id uses.
fn whole(parent: &JsonTree, key: &str) -> i32 {
    (number(parent, key) / ONE) as i32
}

/// The class of a tile or object. Tiled 1.9 calls the field `class`, and other versions `type`.
fn class_of(entry: &JsonTree) -> &str {
    entry.get("type").text().max(entry.get("class").text())
}

/// Whether JSON is a Tiled map. Its `type` field is no guide, since old files lack it.
pub(in crate::formats) fn recognises(document: &JsonTree) -> bool {
    document.has("layers") && document.has("tilewidth")
}

pub(in crate::formats) fn read_xml(
    text: &str,
    context: &mut ImportContext,
) -> Result<Vec<Blueprint>> {
    read(&xml::parse(text, "map")?, context)
}

pub(in crate::formats) fn read(
    document: &JsonTree,
    context: &mut ImportContext,
) -> Result<Vec<Blueprint>> {
    let orientation = document.get("orientation").text();
    if !matches!(orientation, "" | "orthogonal" | "isometric") {
        return Err(Problem::new(format!(
            "this Tiled map is {orientation:.20}, and only square grids can be read"
        )));
    }
    let mut map = TiledMap {
        is_isometric: orientation == "isometric",
        tile_size: ["tilewidth", "tileheight"].map(|key| number(document, key).max(ONE)),
        origin: Pos::default(),
        layers: Vec::new(),
        tilesets: Tilesets::of(document, context),
    };
    map.add_layers(document, &TiledLayer::default(), context)?;
    let bounds = map.bounds(whole(document, "infinite") == 1);
    let bounds = bounds.ok_or(Problem::new("this Tiled map has no tiles to read"))?;
    map.origin = bounds.min;

    let mut floor = import_context::floor(map.terrain(bounds, context)?, "")?;
    floor.things = placed(map.things(context)?, &floor.tiles)?;
    if map.tilesets.is_ours {
        floor.notes.provenance.dialect = Dialect::Ours;
    }
    Ok(vec![floor])
}

impl TiledLayer<'_> {
    /// The tiles that are not empty.
    fn tiles(&self, origin: Pos) -> impl Iterator<Item = (Pos, i32)> {
        self.chunks.iter().flat_map(move |(corner, ids)| {
            let place = move |pos: Pos| pos.shifted(corner.x - origin.x, corner.y - origin.y);
            ids.all_where(|id| id != EMPTY).map(move |pos| (place(pos), ids[pos]))
        })
    }
}

impl<'a> TiledMap<'a> {
    fn add_layers(
        &mut self,
        group: &'a JsonTree,
        outer: &TiledLayer,
        context: &mut ImportContext,
    ) -> Result<()> {
        for entry in group.get("layers").list() {
            let name = entry.get("name").text();
            let by_name = terrain_named(name).map(|terrain| terrain == Terrain::Wall);
            let is_of_walls = tilesets::says_blocks(entry.get("properties")).or(by_name);
            let [x, y] = outer.offset;
            let mut layer = TiledLayer {
                name: format!("{:.200}/{name:.80}", outer.name).trim_start_matches('/').into(),
                is_hidden: outer.is_hidden || entry.has("visible") && whole(entry, "visible") == 0,
                is_of_walls: is_of_walls.unwrap_or(outer.is_of_walls),
                offset: [x + number(entry, "offsetx"), y + number(entry, "offsety")],
                chunks: Vec::new(),
                objects: entry.get("objects").list(),
            };
            self.add_layers(entry, &layer, context)?;
            for piece in entry.get("chunks").list().iter().chain([entry]) {
                if piece.has("data") {
                    layer.chunks.push(layer_data::chunk(piece, entry, context)?);
                }
            }
            // A layer of collisions or of objects is often hidden, and still counts.
            if layer.is_hidden && !layer.is_of_walls && !layer.chunks.is_empty() {
                context.remark(format!("the hidden layer `{}` was skipped", layer.name));
            } else if !layer.chunks.is_empty() || !layer.objects.is_empty() {
                self.layers.push(layer);
            }
        }
        Ok(())
    }

    fn tile_layers(&self) -> impl DoubleEndedIterator<Item = &TiledLayer<'a>> {
        self.layers.iter().filter(|layer| !layer.chunks.is_empty())
    }

    /// The rectangle of tiles that the map covers, or `None` if it has no tiles. An infinite map
    /// ends where its tiles do.
    fn bounds(&self, is_infinite: bool) -> Option<Rect> {
        let mut tiles = self.layers.iter().flat_map(|it| it.tiles(Pos::default())).map(|it| it.0);
        let first = Rect::at(tiles.next()?);
        if is_infinite {
            return Some(tiles.fold(first, Rect::including));
        }
        let corners = self.layers.iter().flat_map(|it| &it.chunks).flat_map(|(corner, ids)| {
            [*corner, corner.shifted(ids.width() as i32 - 1, ids.height() as i32 - 1)]
        });
        Some(corners.fold(first, Rect::including))
    }
}
