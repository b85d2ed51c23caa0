//! The maze generator, which runs the drillers and joins their tunnels into one maze.

use rand::seq::SliceRandom;

use super::driller;
use crate::floor::draft::{Connectivity, Draft};
use crate::floor::{MazeRecipe, Step, Terrain};
use crate::grid::{Dir, Distances, Pos};

pub(super) fn dig(draft: &mut Draft<impl FnMut(Step)>, recipe: &MazeRecipe) {
    let rock = draft.lattice.bounds().grown(1);
    draft.tiles.fill(rock, Terrain::Wall);
    (draft.watch)(Step::Filled(rock));
    let maze = driller::drill(*recipe, draft.lattice, &mut draft.rng, draft.watch);
    maze.carve(&mut draft.tiles);
    match recipe.starters {
        1 => draft.shape = Connectivity::Tree(maze),
        _ => join_trees(draft, &maze.starts),
    }
}

/// Joins the separate mazes that several starting drillers have dug, with just enough passages to
/// leave no loop.
fn join_trees(draft: &mut Draft<impl FnMut(Step)>, starts: &[Pos]) {
    let (lattice, mut trees) = (draft.lattice, draft.tiles.blank(0u8));
    for (&start, number) in starts.iter().zip(0..).skip(1) {
        Distances::from(&draft.tiles, start).reached().iter().for_each(|&pos| trees[pos] = number);
    }
    let tree = |cell: Pos| usize::from(trees[cell]);
    let mut borders: Vec<(Pos, Dir)> = lattice
        .tiles()
        .flat_map(|cell| [(cell, Dir::E), (cell, Dir::S)])
        .filter(|&(cell, dir)| {
            lattice.bounds().contains(cell + dir) && tree(cell) != tree(cell + dir + dir)
        })
        .collect();
    borders.shuffle(&mut draft.rng);
    let mut groups = [0, 1, 2, 3];
    for (cell, dir) in borders {
        let (near, far) = (groups[tree(cell)], groups[tree(cell + dir + dir)]);
        if near != far {
            groups = groups.map(|group| if group == far { near } else { group });
            draft.open(cell + dir);
        }
    }
}
