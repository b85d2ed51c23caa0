//! The generator of mazes: drilling, and the passes that follow it.

use rand::seq::SliceRandom;

use super::lattice::Lattice;
use super::{Layout, MazeRecipe, Step, driller, placing, stairs};
use crate::grid::{Dir, Distances, Pos, Rect, Tile, Tiles};
use crate::input::{Problem, Result};
use crate::rng::{Dice, Rng};

const CHAMBER_SIDES: (u32, u32) = (3, 7);

pub(super) fn generate(
    recipe: &MazeRecipe,
    rng: &mut Rng,
    watch: &mut impl FnMut(Step),
) -> Result<Layout> {
    let lattice = Lattice::new(recipe.width, recipe.height);
    let rooms = plan_chambers(recipe, lattice, rng)?;
    let mut tiles = Tiles::new(recipe.width as usize, recipe.height as usize, Tile::Void);
    tiles.fill(lattice.bounds().grown(1), Tile::Wall);
    watch(Step::Filled(lattice.bounds().grown(1)));

    let burrow = driller::drill(*recipe, lattice, rng, watch);
    burrow.carve(&mut tiles);
    if recipe.starters > 1 {
        join_trees(&mut tiles, lattice, &burrow.starts, rng, watch);
    }
    if recipe.braid > 0 {
        braid(&mut tiles, lattice, recipe.braid, rng, watch);
    }
    rooms.iter().for_each(|&room| set_chamber(&mut tiles, room, watch));

    let ends = if recipe.starters == 1 && recipe.is_perfect() {
        burrow.far_apart(rng)
    } else {
        // Later passes have changed the distances that the drillers knew.
        let up = lattice.random_tile(rng);
        (up, stairs::farthest_from(&tiles, up).expect("a maze has four cells or more"))
    };
    stairs::build(&mut tiles, ends, watch);
    Ok(Layout { tiles, rooms })
}

fn plan_chambers(recipe: &MazeRecipe, lattice: Lattice, rng: &mut Rng) -> Result<Vec<Rect>> {
    let &MazeRecipe { width, height, chambers, .. } = recipe;
    if chambers == 0 {
        return Ok(Vec::new());
    }
    placing::place_rooms(lattice, chambers as usize, CHAMBER_SIDES, rng, &mut |_| {}).ok_or_else(|| {
        Problem::new(format!(
            "`chambers`: {chambers} chambers do not fit in {width}x{height}; ask for fewer, or a larger size"
        ))
    })
}

fn open(tiles: &mut Tiles, wall: Pos, watch: &mut impl FnMut(Step)) {
    tiles[wall] = Tile::Corridor;
    watch(Step::Dug(wall));
}

/// Makes one tree of the starters' several, with one passage for each.
fn join_trees(
    tiles: &mut Tiles,
    lattice: Lattice,
    starts: &[Pos],
    rng: &mut Rng,
    watch: &mut impl FnMut(Step),
) {
    let mut trees = tiles.blank(0u8);
    for (&start, number) in starts.iter().zip(0..).skip(1) {
        Distances::from(tiles, start).reached().iter().for_each(|&pos| trees[pos] = number);
    }
    let tree = |cell: Pos| usize::from(trees[cell]);
    let mut borders: Vec<(Pos, Dir)> = lattice
        .tiles()
        .flat_map(|cell| [(cell, Dir::E), (cell, Dir::S)])
        .filter(|&(cell, dir)| {
            lattice.bounds().contains(cell + dir) && tree(cell) != tree(cell + dir + dir)
        })
        .collect();
    borders.shuffle(rng);
    let mut groups = [0, 1, 2, 3];
    for (cell, dir) in borders {
        let (near, far) = (groups[tree(cell)], groups[tree(cell + dir + dir)]);
        if near != far {
            groups = groups.map(|group| if group == far { near } else { group });
            open(tiles, cell + dir, watch);
        }
    }
}

/// Opens a share of the dead ends.
fn braid(
    tiles: &mut Tiles,
    lattice: Lattice,
    percent: u32,
    rng: &mut Rng,
    watch: &mut impl FnMut(Step),
) {
    let mut dead_ends: Vec<Pos> = lattice.tiles().filter(|&cell| tiles.is_dead_end(cell)).collect();
    dead_ends.shuffle(rng);
    let mut left = (dead_ends.len() * percent as usize).div_ceil(100);
    for cell in dead_ends {
        if left == 0 || !tiles.is_dead_end(cell) {
            continue;
        }
        let closed =
            |&dir: &Dir| lattice.bounds().contains(cell + dir) && !tiles.is_open(cell + dir);
        if let Some(dir) = rng.weighted(Dir::SIDES.into_iter().filter(closed).map(|dir| (dir, 1))) {
            // One passage may open two dead ends.
            left = left.saturating_sub(1 + usize::from(tiles.is_dead_end(cell + dir + dir)));
            open(tiles, cell + dir, watch);
        }
    }
}

/// Every passage that led into the chamber's ground becomes a door, so nothing is cut off.
fn set_chamber(tiles: &mut Tiles, room: Rect, watch: &mut impl FnMut(Step)) {
    tiles.fill(room, Tile::Room);
    watch(Step::RoomPlaced(room));
    for pos in room.rim() {
        if tiles.is_open(pos) {
            tiles[pos] = Tile::Door;
            watch(Step::DoorOpened(pos));
        }
    }
}
