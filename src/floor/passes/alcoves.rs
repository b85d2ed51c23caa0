//! The pass that digs niches beside long corridors, so that an attack along one can be sidestepped.

use crate::floor::draft::{Draft, TileOwner};
use crate::floor::{Step, Terrain};
use crate::grid::{Dir, Pos};
use crate::support::rng::Dice;

/// A straight corridor of this many tiles, with nowhere to step aside, may be given an alcove.
const STRETCH: usize = 7;

pub(super) fn dig(draft: &mut Draft<impl FnMut(Step)>, percent: u32) {
    let (claims, bounds) = (draft.claims(), draft.lattice.bounds());
    for (start, along) in bounds.positions().flat_map(|pos| [(pos, Dir::E), (pos, Dir::S)]) {
        let (tiles, flanks) = (&draft.tiles, [along.turned(2), along.turned(-2)]);
        let is_narrow = |pos: Pos| {
            tiles.at(pos) == Terrain::Corridor
                && flanks.iter().all(|&side| tiles.at(pos + side).is_rock())
        };
        let stretch = (start + along.opposite()).ray(along).take(STRETCH);
        let is_first =
            || !is_narrow(start + along.opposite()) || (start.x + start.y) % STRETCH as i32 == 0;
        if !stretch.clone().all(is_narrow) || !is_first() {
            continue;
        }
        let niches =
            stretch.skip(2).take(STRETCH - 4).flat_map(|pos| flanks.map(|side| (pos + side, side)));
        let free = niches
            .filter(|&(niche, _)| bounds.contains(niche) && claims[niche] == TileOwner::Nobody);
        // A true niche is best. Between two passages there can only be a gap.
        let merit = |niche: Pos, side| if tiles.at(niche + side).is_rock() { 30 } else { 1 };
        let niche = draft.rng.weighted(free.map(|(niche, side)| (niche, merit(niche, side))));
        if let Some(niche) = niche
            && draft.rng.percent(percent as u8)
        {
            draft.lay(niche, Terrain::Corridor);
        }
    }
}
