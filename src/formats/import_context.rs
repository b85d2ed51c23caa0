//! The state and helpers that all map readers share: the user's options, limits on size, and notes
//! for the user.

use std::path::Path;

use super::WallNaming;
use crate::floor::{Blueprint, Dialect, Terrain, Tiles};
use crate::grid::{Grid, MAX_SIDE, Pos};
use crate::support::problem::{Problem, Result};
use crate::support::text;

/// The most tiles in all the floors and layers of a file, which stops a small compressed file from
/// unpacking into a vast one.
const MOST_TILES: usize = 40_000_000;
pub(super) const MOST_FLOORS: usize = 200_000;
/// The bits of a Tiled id that say which tile it is. Those above say how it is flipped.
pub(super) const TILE_ID: i32 = 0x0fff_ffff;

/// What a map reader is given while it reads one file, and where it leaves notes for the user.
pub(super) struct ImportContext<'a> {
    /// The user's `--wall` or `--floor` option, if there was one.
    pub naming: Option<&'a WallNaming>,
    /// The folder of the map file, for finding the files that it refers to. Standard input has
    /// none.
    pub folder: Option<&'a Path>,
    pub remarks: Vec<String>,
    tiles: usize,
    grids: usize,
}

impl<'a> ImportContext<'a> {
    pub fn new(naming: Option<&'a WallNaming>) -> Self {
        Self { naming, folder: None, remarks: Vec::new(), tiles: 0, grids: 0 }
    }

    /// Adds a note for the user on something that was assumed or skipped. Only the first few are
    /// kept.
    pub fn remark(&mut self, remark: impl AsRef<str>) {
        let remark = text::plain(remark.as_ref());
        if self.remarks.len() < 8 && !self.remarks.contains(&remark) {
            self.remarks.push(remark);
        }
    }

    /// Tells the user that their `--wall` or `--floor` was ignored, since this format defines its
    /// own walls.
    pub fn needs_no_naming(&mut self, format: &str) {
        if let Some(naming) = self.naming {
            self.remark(format!("--{} was not needed for {format}", naming.option()));
        }
    }

    /// Allocates a grid of a size that the file gives, or fails if that is over the limits.
    pub fn grid<T: Copy>(
        &mut self,
        width: impl TryInto<usize>,
        height: impl TryInto<usize>,
        value: T,
    ) -> Result<Grid<T>> {
        let (width, height) = (width.try_into().unwrap_or(0), height.try_into().unwrap_or(0));
        if width.min(height) == 0 || width.max(height) > MAX_SIDE {
            return Err(Problem::new(format!(
                "a map of {width}x{height} tiles is outside the limit of 1 to {MAX_SIDE} a side"
            )));
        }
        self.grids += 1;
        self.spend(width * height)?;
        Ok(Grid::new(width, height, value))
    }

    /// Counts so many tiles against the file's limit, and fails once that is passed.
    pub fn spend(&mut self, tiles: usize) -> Result<()> {
        self.tiles += tiles;
        if self.tiles > MOST_TILES || self.grids > MOST_FLOORS {
            return Err(Problem::new(format!(
                "this file is over the limit of {MOST_TILES} tiles, or {MOST_FLOORS} floors and layers"
            )));
        }
        Ok(())
    }

    /// A grid made from a flat list of values, row by row. It fails if the list is the wrong
    /// length.
    pub fn filled(&mut self, width: i32, height: i32, values: &[i32]) -> Result<Grid<i32>> {
        let mut grid = self.grid(width, height, 0)?;
        if values.len() != grid.cells().len() {
            let count = values.len();
            return Err(Problem::new(format!("a layer of {width}x{height} has {count} tiles")));
        }
        grid.cells_mut().copy_from_slice(values);
        Ok(grid)
    }
}

/// Makes a floor from tiles that were read from another tool's format.
pub(super) fn floor(tiles: Tiles, name: &str) -> Result<Blueprint> {
    if !tiles.has_open() {
        return Err(Problem::new("this floor has no open tile"));
    }
    let mut floor = Blueprint::from(tiles);
    floor.notes.provenance.name = title(name);
    floor.notes.provenance.dialect = Dialect::Foreign;
    Ok(floor)
}

/// The name that a title line gives a floor, without any comment marks round it.
pub(super) fn title(line: &str) -> Option<String> {
    let is_margin = |c: char| c.is_whitespace() || ";#/=-*,\"".contains(c);
    let name: String = line.trim_matches(is_margin).chars().take(80).collect();
    let is_name = name.contains(char::is_alphanumeric) && !super::text_map::rows::is_size(&name);
    if is_name { Some(text::plain(&name)) } else { None }
}

/// The positions along the four sides of a map, without its corners.
pub(super) fn edge(tiles: &Tiles) -> impl Iterator<Item = Pos> + Clone + use<> {
    let bounds = tiles.bounds();
    bounds.grown(-1).rim().filter(move |&pos| bounds.contains(pos))
}

/// Makes floor of all the void that can be walked into, and says whether there was any.
pub(super) fn open_void_beside_floor(tiles: &mut Tiles) -> bool {
    let is_beside_floor = |pos: &Pos| pos.sides().iter().any(|&side| tiles.is_walkable(side));
    let mut pending: Vec<Pos> =
        tiles.all_where(|tile| tile == Terrain::Void).filter(is_beside_floor).collect();
    let has_any = !pending.is_empty();
    while let Some(pos) = pending.pop() {
        if tiles.get(pos) == Some(Terrain::Void) {
            tiles[pos] = Terrain::Corridor;
            pending.extend(pos.sides());
        }
    }
    has_any
}

/// Makes a floor from an imported maze. If it has no stairs and exactly two gaps in its outer wall,
/// those become the stairs.
pub(super) fn maze(mut tiles: Tiles, name: &str) -> Result<Blueprint> {
    let gaps: Vec<Pos> = edge(&tiles).filter(|&pos| tiles[pos].is_walkable()).take(3).collect();
    if let [first, second] = gaps[..]
        && !tiles.cells().iter().any(|tile| tile.is_stairs())
    {
        tiles[first.min(second)] = Terrain::Up;
        tiles[first.max(second)] = Terrain::Down;
    }
    let mut floor = floor(tiles, name)?;
    floor.notes.provenance.is_walled_by_edge = gaps.len() <= 2;
    Ok(floor)
}
