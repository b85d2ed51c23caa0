//! Tiled's maps, in XML or JSON. All the tile layers of a map are one floor.

mod data;
pub(super) mod json;
mod write;
pub(super) mod xml;

use std::collections::BTreeMap;

pub use write::{TILE, write};

use super::json::placed;
use super::naming::{self, Counts, Key, terrain_named};
use super::reading::{self, Reading};
use super::{Naming, legend};
use crate::floor::{Blueprint, Terrain, Thing, ThingKind, Tiles};
use crate::grid::{Grid, Pos, Rect};
use crate::problem::{Problem, Result};

const EMPTY: i32 = 0;

#[derive(Default)]
struct Map {
    orientation: String,
    is_infinite: bool,
    /// In pixels.
    tile: (i32, i32),
    /// From the bottom up.
    layers: Vec<Layer>,
    /// Of the tiles that a tileset within the file has given one.
    classes: BTreeMap<i32, String>,
    objects: Vec<Object>,
}

struct Layer {
    /// With those of the groups that it is in.
    name: String,
    is_hidden: bool,
    /// The top left of each, and its tiles' ids.
    chunks: Vec<(Pos, Grid<i32>)>,
}

struct Object {
    class: String,
    name: String,
    /// In pixels.
    centre: Pos,
}

impl Object {
    /// From a file's fields by name. An object that shows a tile hangs from its bottom left.
    fn new<'a>(text: impl Fn(&str) -> &'a str, number: impl Fn(&str) -> Option<i32>) -> Self {
        let [x, y, width, height] = ["x", "y", "width", "height"]
            .map(|key| number(key).unwrap_or(0).clamp(-1 << 28, 1 << 28));
        let rise = if number("gid").is_some() { -height } else { height };
        Self {
            class: text("type").max(text("class")).into(),
            name: text("name").into(),
            centre: Pos::new(x + width / 2, y + rise / 2),
        }
    }
}

impl Layer {
    /// The tiles that are not empty.
    fn tiles(&self, origin: Pos) -> impl Iterator<Item = (Pos, i32)> {
        self.chunks.iter().flat_map(move |(corner, ids)| {
            let place = move |pos: Pos| pos.shifted(corner.x - origin.x, corner.y - origin.y);
            ids.all_where(|id| id != EMPTY).map(move |pos| (place(pos), ids[pos]))
        })
    }

    fn is_of_walls(&self) -> bool {
        self.name.split('/').rev().find_map(terrain_named) == Some(Terrain::Wall)
    }
}

impl Map {
    fn floor(mut self, reading: &mut Reading) -> Result<Vec<Blueprint>> {
        if matches!(self.orientation.as_str(), "hexagonal" | "staggered") {
            return Err(Problem::new(format!(
                "this Tiled map is {}, and only square grids can be read",
                self.orientation
            )));
        }
        // A layer of collisions is often hidden, and still counts.
        let is_skipped = |layer: &mut Layer| layer.is_hidden && !layer.is_of_walls();
        for layer in self.layers.extract_if(.., is_skipped) {
            reading.remark(format!("the hidden layer `{}` was skipped", layer.name));
        }
        let has_tiles =
            self.layers.iter().any(|layer| layer.tiles(Pos::default()).next().is_some());
        let bounds = self
            .bounds()
            .filter(|_| has_tiles)
            .ok_or(Problem::new("this Tiled map has no tiles to read"))?;
        let mut top = reading.grid(bounds.width(), bounds.height(), EMPTY)?;
        for layer in &self.layers {
            layer.tiles(bounds.min).for_each(|(pos, id)| top[pos] = id);
        }
        let mut counts = Counts::new();
        naming::count(&mut counts, top.cells())?;
        let tiles = match (reading.naming, self.key_by_class(&counts)) {
            (Some(naming), _) => self.by_naming(naming, &top, counts, bounds.min)?,
            (None, Some(key)) => top.map(|id| key[&id]),
            (None, None) => self.by_layer(&top, bounds.min, reading).ok_or_else(|| {
                let name = |&id: &i32| if id == EMPTY { "0 empty".into() } else { id.to_string() };
                let likely = top.cells().iter().find(|&&id| id != EMPTY).unwrap_or(&EMPTY);
                let why = "this Tiled map does not say which tiles are walls";
                naming::ask(why, &naming::listed(&counts, name), likely)
            })?,
        };
        let mut floor = reading::floor(tiles, "")?;
        self.furnish(&mut floor, bounds.min, reading)?;
        Ok(vec![floor])
    }

    fn bounds(&self) -> Option<Rect> {
        let corners = |(corner, ids): &(Pos, Grid<i32>)| {
            [*corner, corner.shifted(ids.width() as i32 - 1, ids.height() as i32 - 1)]
        };
        let including =
            |bounds: Option<Rect>, pos| Some(bounds.unwrap_or(Rect::at(pos)).including(pos));
        let layers = self.layers.iter();
        match self.is_infinite {
            true => {
                layers.flat_map(|it| it.tiles(Pos::default())).map(|it| it.0).fold(None, including)
            }
            false => layers.flat_map(|it| &it.chunks).flat_map(corners).fold(None, including),
        }
    }

    /// If every tile that shows has a terrain for its class, as in a map that we wrote.
    fn key_by_class(&self, counts: &Counts<i32>) -> Option<Key> {
        let terrain = |id: i32| match id {
            EMPTY => Some(Terrain::Void),
            _ => terrain_named(self.classes.get(&id)?),
        };
        let key: Key = counts.keys().map(|&id| Some((id, terrain(id)?))).collect::<Option<_>>()?;
        key.values().any(|terrain| terrain.is_walkable()).then_some(key)
    }

    fn by_naming(
        &self,
        naming: &Naming,
        top: &Grid<i32>,
        mut counts: Counts<i32>,
        origin: Pos,
    ) -> Result<Tiles> {
        for (_, ids) in self.layers.iter().rev().skip(1).flat_map(|layer| &layer.chunks) {
            naming::count(&mut counts, ids.cells())?;
        }
        let key = naming.key(&counts, Some(EMPTY))?;
        let mut tiles = top.map(|id| key.get(&id).copied().unwrap_or(Terrain::Wall));
        if matches!(naming, Naming::Floors(_)) {
            return Ok(tiles);
        }
        // A torch hung on a wall leaves it a wall, but a floor laid on a backdrop of rock is floor.
        for layer in self.layers.iter().rev().skip(1) {
            let walls = || layer.tiles(origin).filter(|(_, id)| key[id] == Terrain::Wall);
            if walls().count() < top.cells().len() {
                walls().for_each(|(pos, _)| tiles[pos] = Terrain::Wall);
            }
        }
        Ok(tiles)
    }

    /// If layers that are named for walls leave anything open.
    fn by_layer(&self, top: &Grid<i32>, origin: Pos, reading: &mut Reading) -> Option<Tiles> {
        let walls: Vec<&Layer> = self.layers.iter().filter(|layer| layer.is_of_walls()).collect();
        let mut tiles = top.map(|id| if id == EMPTY { Terrain::Void } else { Terrain::Corridor });
        for layer in &walls {
            layer.tiles(origin).for_each(|(pos, _)| tiles[pos] = Terrain::Wall);
        }
        if walls.len() == self.layers.len() {
            tiles = tiles.map(|tile| if tile == Terrain::Void { Terrain::Corridor } else { tile });
        }
        tiles.find(Terrain::Wall).and(tiles.find(Terrain::Corridor))?;
        let names: Vec<&str> = walls.iter().map(|layer| layer.name.as_str()).take(8).collect();
        reading.remark(format!("every tile of `{}` was taken for a wall", names.join("`, `")));
        Some(tiles)
    }

    /// An object is a thing if its class is `monster`, `item` or `trap`. Its name is as in a legend.
    fn furnish(&self, floor: &mut Blueprint, origin: Pos, reading: &mut Reading) -> Result<()> {
        let mut things: Vec<Thing> = Vec::new();
        for Object { class, name, centre } in &self.objects {
            if !<ThingKind as strum::VariantArray>::VARIANTS.iter().any(|kind| kind.name() == class)
            {
                continue;
            }
            let name = if name.is_empty() { "any" } else { name };
            let (thing, _) = legend::meaning(&format!("{class} {name}"))?;
            let (x, y) =
                (centre.x.div_euclid(self.tile.0.max(1)), centre.y.div_euclid(self.tile.1.max(1)));
            things.push(Thing { pos: Pos::new(x - origin.x, y - origin.y), ..thing });
        }
        match self.objects.len() - things.len() {
            0 => {}
            count => reading.remark(format!("its objects were skipped ({count})")),
        }
        floor.things = placed(things, &floor.tiles)?;
        Ok(())
    }
}
