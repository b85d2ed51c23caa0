//! Reading the objects of a Tiled map: monsters, items and traps to place, and collision shapes
//! that stand for walls.

use strum::VariantArray;

use super::geometry::{FixedPoint, HALF, ONE, encloses, outline, tile_at};
use super::{TiledLayer, TiledMap, class_of, number, whole};
use crate::floor::{Terrain, Thing, ThingKind, Tiles};
use crate::formats::import_context::{ImportContext, TILE_ID};
use crate::formats::json_tree::JsonTree;
use crate::formats::terrain_named;
use crate::formats::text_map::legend;
use crate::grid::Rect;
use crate::support::problem::{Problem, Result};

impl TiledMap<'_> {
    fn objects(&self) -> impl Iterator<Item = (&TiledLayer<'_>, &JsonTree)> {
        self.layers.iter().flat_map(|layer| layer.objects.iter().map(move |it| (layer, it)))
    }

    /// An object's class. One that has none, but shows a tile, takes that tile's class.
    fn class<'a>(&'a self, object: &'a JsonTree) -> &'a str {
        match (class_of(object), self.tilesets.classes.get(&(whole(object, "gid") & TILE_ID))) {
            ("", Some(inherited)) => inherited,
            (own, _) => own,
        }
    }

    fn is_thing(&self, object: &JsonTree) -> bool {
        ThingKind::VARIANTS.iter().any(|kind| kind.name().eq_ignore_ascii_case(self.class(object)))
    }

    /// The objects whose class or layer is named for walls or collisions.
    pub fn wall_objects(&self) -> impl Iterator<Item = (&TiledLayer<'_>, &JsonTree)> {
        self.objects().filter(|(layer, object)| {
            let is_wall = terrain_named(self.class(object)) == Some(Terrain::Wall);
            (layer.is_of_walls || is_wall) && !self.is_thing(object)
        })
    }

    /// An object's corners, in tiles from the top left of the floor.
    fn corners(&self, layer: &TiledLayer, object: &JsonTree) -> Result<Vec<FixedPoint>> {
        let (id, [width, height]) = (whole(object, "gid") & TILE_ID, self.tile_size);
        let alignment = if id == 0 { [0; 2] } else { self.alignment(id) };
        let is_slanted = self.is_isometric && number(object, "rotation") != 0;
        let (Some(corners), false) =
            (outline(object, alignment), is_slanted || object.has("template"))
        else {
            return Err(Problem::new(format!(
                "object {} cannot be placed, as it is a template's, a line or aslant; \
                 in Tiled, make it a plain rectangle or polygon",
                whole(object, "id")
            )));
        };
        // Layers are offset, and pictures drawn, in the screen's pixels. An isometric map's
        // objects are placed along its slanted axes, on both of which a tile is as long as it is high.
        let from_screen = |[x, y]: FixedPoint| {
            let (x, y) = (ONE * x / width, ONE * y / height);
            if self.is_isometric { [y + x, y - x] } else { [x, y] }
        };
        let from_map = |[x, y]: FixedPoint| {
            [ONE * x / if self.is_isometric { height } else { width }, ONE * y / height]
        };
        let anchor = [number(object, "x"), number(object, "y")];
        let ground = self.tile_layers().next().map_or([0; 2], |it| it.offset);
        let offset = from_screen([0, 1].map(|axis| layer.offset[axis] - ground[axis]));
        let origin = [self.origin.x, self.origin.y].map(|it| ONE * i128::from(it));
        let place = |corner: FixedPoint| {
            let reach = [0, 1].map(|axis| corner[axis] - anchor[axis]);
            let reach = match id {
                0 => from_map(reach),
                _ if object.has("width") => from_screen(reach),
                // Old files give a picture no size, and it is then a tile's.
                _ => {
                    from_screen([0, 1].map(|it| (HALF - alignment[it]) * self.tile_size[it] / ONE))
                }
            };
            [0, 1].map(|it| from_map(anchor)[it] + reach[it] + offset[it] - origin[it])
        };
        Ok(corners.into_iter().map(place).collect())
    }

    /// The point of its box that an object's x and y refer to, when it shows the tile with this id.
    fn alignment(&self, id: i32) -> FixedPoint {
        let named = self.tilesets.alignments.range(..=id).next_back().map(|it| it.1.as_str());
        let name = match named {
            None | Some("" | "unspecified") if self.is_isometric => "bottom",
            None | Some("" | "unspecified") => "bottomleft",
            Some(name) => name,
        };
        let along = |start, end| match (name.contains(start), name.contains(end)) {
            (true, _) => 0,
            (_, true) => ONE,
            _ => HALF,
        };
        [along("left", "right"), along("top", "bottom")]
    }

    /// Makes a wall of each tile whose centre is within one of the [`Self::wall_objects`].
    pub fn raise_objects(&self, tiles: &mut Tiles, context: &mut ImportContext) -> Result<()> {
        for (layer, object) in self.wall_objects() {
            let corners = self.corners(layer, object)?;
            let spots = corners.iter().map(|&corner| tiles.bounds().clamp(tile_at(corner)));
            let Some(area) = Rect::around(spots) else { continue };
            context.spend(area.area() * corners.len().div_ceil(4))?;
            let mut has_wall = false;
            for pos in area.positions() {
                if encloses(&corners, [pos.x, pos.y].map(|it| ONE * i128::from(it) + HALF)) {
                    tiles[pos] = Terrain::Wall;
                    has_wall = true;
                }
            }
            context.remark(if has_wall {
                "tiles whose centres are within collision objects were taken for walls"
            } else {
                "collision objects that cover the centre of no tile were skipped"
            });
        }
        Ok(())
    }

    /// The objects whose class is `monster`, `item` or `trap`, as things. An object's name is
    /// parsed like a line of a legend.
    pub fn things(&self, context: &mut ImportContext) -> Result<Vec<Thing>> {
        let mut things = Vec::new();
        for (layer, object) in self.objects().filter(|(_, object)| self.is_thing(object)) {
            let name = object.get("name").text();
            let name = if name.is_empty() { "any" } else { name };
            let (thing, _) = legend::parse_thing(&format!("{} {name}", self.class(object)))?;
            let corners = self.corners(layer, object)?;
            let mean = |axis: usize| {
                corners.iter().map(|it| it[axis]).sum::<i128>() / corners.len() as i128
            };
            things.push(Thing { pos: tile_at([mean(0), mean(1)]), ..thing });
        }
        let walls = if context.naming.is_none() { self.wall_objects().count() } else { 0 };
        match self.objects().count() - things.len() - walls {
            0 => {}
            count => context.remark(format!("its objects were skipped ({count})")),
        }
        Ok(things)
    }
}
