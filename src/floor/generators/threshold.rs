//! The generator of floors that are half rooms and half maze.

use super::{maze, rooms};
use crate::floor::draft::Draft;
use crate::floor::lattice::Lattice;
use crate::floor::passes::repair;
use crate::floor::{Links, MazeRecipe, RoomsRecipe, Step, ThresholdRecipe};
use crate::support::problem::Result;

pub(super) fn dig(draft: &mut Draft<impl FnMut(Step)>, recipe: &ThresholdRecipe) -> Result<()> {
    let &ThresholdRecipe { width, height, rooms, loops } = recipe;
    // The halves share the column of wall at `border`.
    let border = width / 4 * 2;
    let whole = std::mem::replace(&mut draft.lattice, Lattice::new(border + 1, height));
    let west = RoomsRecipe {
        width: border + 1,
        height,
        rooms,
        loops,
        room_max: 9,
        links: Links::Nearest,
        ..RoomsRecipe::default()
    };
    rooms::dig(draft, &west)?;
    draft.lattice = whole;

    let mut watch = |step: Step| (draft.watch)(step.of_maze_at(border as i32));
    let mut watch: &mut dyn FnMut(Step) = &mut watch;
    let mut east = Draft::new((width - border, height), draft.rng.clone(), &mut watch);
    maze::dig(&mut east, &MazeRecipe::default());
    for (y, row) in east.tiles.rows().enumerate() {
        draft.tiles.row_mut(y)[border as usize..].copy_from_slice(row);
    }
    draft.rng = east.rng;
    repair::join(draft);
    Ok(())
}
