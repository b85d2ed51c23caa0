//! The cave generator: random noise, smoothed by a cellular automaton, with its hollows then joined
//! by tunnels.

use crate::floor::draft::{Connectivity, Draft};
use crate::floor::passes::repair;
use crate::floor::{CaveRecipe, Step, Terrain};
use crate::grid::{Pos, Rect, regions};
use crate::support::rng::Dice;

/// A hollow of fewer tiles than this is filled in rather than joined to the rest.
const SMALLEST_CAVERN: usize = 12;

pub(super) fn dig(draft: &mut Draft<impl FnMut(Step)>, recipe: &CaveRecipe) {
    let bounds = draft.lattice.bounds();
    draft.tiles.fill(bounds.grown(1), Terrain::Wall);
    (draft.watch)(Step::Filled(bounds.grown(1)));
    for pos in bounds.positions() {
        if !draft.rng.percent(recipe.rock as u8) {
            draft.lay(pos, Terrain::Corridor);
        }
    }
    for _ in 0..recipe.smoothing {
        smooth(draft, bounds);
    }
    // However much rock there is, this much is open.
    let heart = Rect::at(bounds.centre()).grown(2);
    for pos in heart
        .positions()
        .filter(|&pos| bounds.contains(pos) && pos.distance_squared(bounds.centre()) <= 5)
    {
        draft.lay(pos, Terrain::Corridor);
    }
    for hollow in regions(&draft.tiles, |_| true) {
        if hollow.size < SMALLEST_CAVERN && !hollow.bounds.overlaps(heart) {
            fill_in(draft, hollow.first);
        }
    }
    repair::join(draft);
    draft.shape = Connectivity::FreeForm;
}

/// One round of smoothing: a tile becomes open if most of the three by three block around it is
/// open, and otherwise wall.
fn smooth(draft: &mut Draft<impl FnMut(Step)>, bounds: Rect) {
    let mut changes = Vec::new();
    draft.tiles.for_each_row_triple(|y, band| {
        for x in bounds.min.x..=bounds.max.x {
            let near = band.iter().flat_map(|row| &row[x as usize..x as usize + 3]);
            let is_open = near.filter(|tile| tile.is_walkable()).count() >= 5;
            if is_open != band[1][x as usize + 1].is_walkable() && bounds.contains(Pos::new(x, y)) {
                changes.push((
                    Pos::new(x, y),
                    if is_open { Terrain::Corridor } else { Terrain::Wall },
                ));
            }
        }
    });
    for (pos, terrain) in changes {
        draft.lay(pos, terrain);
    }
}

fn fill_in(draft: &mut Draft<impl FnMut(Step)>, first: Pos) {
    let mut left = vec![first];
    while let Some(pos) = left.pop() {
        if draft.tiles.is_walkable(pos) {
            draft.lay(pos, Terrain::Wall);
            left.extend(pos.sides());
        }
    }
}
