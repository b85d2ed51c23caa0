//! Tiled's maps, in XML or JSON. All the layers of a map are one floor.

mod geometry;
mod layer_data;
mod objects;
mod tilesets;
mod walls;
mod write;
pub(in crate::formats) mod xml;

use crate::floor::{Blueprint, Dialect, Terrain};
use crate::formats::floor_json::placed;
use crate::formats::import_context::{self, Reading};
use crate::formats::json_tree::Json;
use crate::formats::wall_naming::terrain_named;
use crate::grid::{Grid, Pos, Rect};
use crate::support::problem::{Problem, Result};
use geometry::{ONE, Point};
use tilesets::Tilesets;
pub use write::{TILE, write};

/// The id of no tile.
const EMPTY: i32 = 0;

/// A map with its groups of layers flattened.
struct Map<'a> {
    is_isometric: bool,
    /// In pixels.
    tile_size: Point,
    /// The tile that becomes the top left of the floor.
    origin: Pos,
    /// From the bottom up.
    layers: Vec<Layer<'a>>,
    tilesets: Tilesets,
}

/// A layer of tiles or of objects, with what it inherits from the groups that it is in.
#[derive(Default)]
struct Layer<'a> {
    name: String,
    is_hidden: bool,
    /// By its name or its properties.
    is_of_walls: bool,
    /// In pixels.
    offset: Point,
    /// The top left of each, and its tiles' ids.
    chunks: Vec<(Pos, Grid<i32>)>,
    objects: &'a [Json],
}

/// A field as a count of thousandths. It is 0 if missing.
fn number(parent: &Json, key: &str) -> i128 {
    parent.get(key).thousandths().unwrap_or(0).into()
}

/// The low 32 bits of a whole number, since a flipped tile's id uses them all.
fn whole(parent: &Json, key: &str) -> i32 {
    (number(parent, key) / ONE) as i32
}

/// Tiled 1.9 called it `class`, and other versions `type`.
fn class_of(entry: &Json) -> &str {
    entry.get("type").text().max(entry.get("class").text())
}

/// Old files have no `type`.
pub(in crate::formats) fn opens(document: &Json) -> bool {
    document.has("layers") && document.has("tilewidth")
}

pub(in crate::formats) fn read_xml(text: &str, reading: &mut Reading) -> Result<Vec<Blueprint>> {
    read(&xml::parse(text, "map")?, reading)
}

pub(in crate::formats) fn read(document: &Json, reading: &mut Reading) -> Result<Vec<Blueprint>> {
    let orientation = document.get("orientation").text();
    if !matches!(orientation, "" | "orthogonal" | "isometric") {
        return Err(Problem::new(format!(
            "this Tiled map is {orientation:.20}, and only square grids can be read"
        )));
    }
    let mut map = Map {
        is_isometric: orientation == "isometric",
        tile_size: ["tilewidth", "tileheight"].map(|key| number(document, key).max(ONE)),
        origin: Pos::default(),
        layers: Vec::new(),
        tilesets: Tilesets::of(document, reading),
    };
    map.add_layers(document, &Layer::default(), reading)?;
    let bounds = map.bounds(whole(document, "infinite") == 1);
    let bounds = bounds.ok_or(Problem::new("this Tiled map has no tiles to read"))?;
    map.origin = bounds.min;

    let mut floor = import_context::floor(map.terrain(bounds, reading)?, "")?;
    floor.things = placed(map.things(reading)?, &floor.tiles)?;
    if map.tilesets.is_ours {
        floor.notes.provenance.dialect = Dialect::Ours;
    }
    Ok(vec![floor])
}

impl Layer<'_> {
    /// The tiles that are not empty.
    fn tiles(&self, origin: Pos) -> impl Iterator<Item = (Pos, i32)> {
        self.chunks.iter().flat_map(move |(corner, ids)| {
            let place = move |pos: Pos| pos.shifted(corner.x - origin.x, corner.y - origin.y);
            ids.all_where(|id| id != EMPTY).map(move |pos| (place(pos), ids[pos]))
        })
    }
}

impl<'a> Map<'a> {
    fn add_layers(&mut self, group: &'a Json, outer: &Layer, reading: &mut Reading) -> Result<()> {
        for entry in group.get("layers").list() {
            let name = entry.get("name").text();
            let by_name = terrain_named(name).map(|terrain| terrain == Terrain::Wall);
            let is_of_walls = tilesets::says_blocks(entry.get("properties")).or(by_name);
            let [x, y] = outer.offset;
            let mut layer = Layer {
                name: format!("{:.200}/{name:.80}", outer.name).trim_start_matches('/').into(),
                is_hidden: outer.is_hidden || entry.has("visible") && whole(entry, "visible") == 0,
                is_of_walls: is_of_walls.unwrap_or(outer.is_of_walls),
                offset: [x + number(entry, "offsetx"), y + number(entry, "offsety")],
                chunks: Vec::new(),
                objects: entry.get("objects").list(),
            };
            self.add_layers(entry, &layer, reading)?;
            for piece in entry.get("chunks").list().iter().chain([entry]) {
                if piece.has("data") {
                    layer.chunks.push(layer_data::chunk(piece, entry, reading)?);
                }
            }
            // A layer of collisions or of objects is often hidden, and still counts.
            if layer.is_hidden && !layer.is_of_walls && !layer.chunks.is_empty() {
                reading.remark(format!("the hidden layer `{}` was skipped", layer.name));
            } else if !layer.chunks.is_empty() || !layer.objects.is_empty() {
                self.layers.push(layer);
            }
        }
        Ok(())
    }

    fn tile_layers(&self) -> impl DoubleEndedIterator<Item = &Layer<'a>> {
        self.layers.iter().filter(|layer| !layer.chunks.is_empty())
    }

    /// None if it has no tiles. An infinite map ends where its tiles do.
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
