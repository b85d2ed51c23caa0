//! Which tiles of a Tiled map are walls: those that the user names, or else those that the map marks.

use super::{EMPTY, TiledMap};
use crate::floor::{Terrain, Tiles};
use crate::formats::import_context::{self, ImportContext};
use crate::formats::wall_naming::{self, TerrainKey, TileCounts, WallNaming, terrain_named};
use crate::grid::{Grid, Rect};
use crate::support::problem::Result;

impl TiledMap<'_> {
    pub fn terrain(&self, bounds: Rect, context: &mut ImportContext) -> Result<Tiles> {
        let mut top = context.grid(bounds.width(), bounds.height(), EMPTY)?;
        for layer in &self.layers {
            layer.tiles(self.origin).for_each(|(pos, id)| top[pos] = id);
        }
        let mut counts = TileCounts::new();
        wall_naming::count(&mut counts, top.cells())?;
        if let Some(naming) = context.naming {
            return self.by_naming(naming, &top, counts);
        }
        if let Some(key) = self.key_by_class(&counts) {
            let mut tiles = top.map(|id| key[&id]);
            self.raise_objects(&mut tiles, context)?;
            return Ok(tiles);
        }
        let tiles = self.by_marks(&top, context)?;
        if tiles.has_open() && tiles.find(Terrain::Wall).is_some() {
            return Ok(tiles);
        }
        let name = |&id: &i32| if id == EMPTY { "0 empty".into() } else { id.to_string() };
        let likely = top.cells().iter().find(|&&id| id != EMPTY).unwrap_or(&EMPTY);
        let mut why = String::from("this Tiled map does not say which tiles are walls");
        if let Some(unread) = context.remarks.iter().find(|it| it.starts_with("the tileset")) {
            why += &format!(" ({unread})");
        }
        Err(wall_naming::ask(&why, &wall_naming::listed(&counts, name), likely))
    }

    /// The terrain of each tile id, if the class of every visible tile names a terrain, as in a map
    /// that Undermaze wrote.
    fn key_by_class(&self, counts: &TileCounts<i32>) -> Option<TerrainKey> {
        let terrain = |id: i32| {
            if id == EMPTY {
                return Some(Terrain::Void);
            }
            let named = terrain_named(self.tilesets.classes.get(&id)?)?;
            Some(match self.tilesets.blocks.get(&id) {
                Some(true) if named.is_walkable() => Terrain::Wall,
                Some(false) if !named.is_walkable() => Terrain::Corridor,
                _ => named,
            })
        };
        let key: TerrainKey =
            counts.keys().map(|&id| Some((id, terrain(id)?))).collect::<Option<_>>()?;
        (self.tilesets.is_ours || key.values().any(|terrain| terrain.is_walkable())).then_some(key)
    }

    /// The terrain according to the user's `--wall` or `--floor`. `top` has the topmost tile id at
    /// each position.
    fn by_naming(
        &self,
        naming: &WallNaming,
        top: &Grid<i32>,
        mut counts: TileCounts<i32>,
    ) -> Result<Tiles> {
        for (_, ids) in self.tile_layers().rev().skip(1).flat_map(|layer| &layer.chunks) {
            wall_naming::count(&mut counts, ids.cells())?;
        }
        let key = naming.key(&counts, Some(EMPTY))?;
        let mut tiles = top.map(|id| key.get(&id).copied().unwrap_or(Terrain::Wall));
        if matches!(naming, WallNaming::Floors(_)) {
            return Ok(tiles);
        }
        // A torch hung on a wall leaves it a wall, but a floor laid on a backdrop of rock is floor.
        for layer in self.tile_layers().rev().skip(1) {
            let walls = || layer.tiles(self.origin).filter(|(_, id)| key[id] == Terrain::Wall);
            if walls().count() < top.cells().len() {
                walls().for_each(|(pos, _)| tiles[pos] = Terrain::Wall);
            }
        }
        Ok(tiles)
    }

    /// The terrain according to the map's collision data: marked tiles, layers that are named for
    /// walls, and collision objects.
    fn by_marks(&self, top: &Grid<i32>, context: &mut ImportContext) -> Result<Tiles> {
        let mut tiles = top.map(|id| if id == EMPTY { Terrain::Void } else { Terrain::Corridor });
        let is_marked = |id: i32| self.tilesets.blocks.get(&id) == Some(&true);
        let mut has_collisions = self.wall_objects().next().is_some();
        for layer in self.tile_layers() {
            let has_marks = layer.tiles(self.origin).any(|(_, id)| is_marked(id));
            let is_all_wall = layer.is_of_walls && !has_marks;
            if has_marks {
                has_collisions = true;
                context.remark("tiles that their tileset marks as colliding were taken for walls");
            } else if is_all_wall {
                context.remark(format!("every tile of `{}` was taken for a wall", layer.name));
            }
            for (pos, id) in layer.tiles(self.origin) {
                if is_all_wall || is_marked(id) {
                    tiles[pos] = Terrain::Wall;
                }
            }
        }
        self.raise_objects(&mut tiles, context)?;
        if !tiles.has_open() {
            // Only the walls were drawn.
            return Ok(tiles.map(|it| if it == Terrain::Void { Terrain::Corridor } else { it }));
        }
        if has_collisions {
            // The map says what stops a walker, and the lack of a tile does not.
            import_context::open_void_beside_floor(&mut tiles);
        }
        Ok(tiles)
    }
}
