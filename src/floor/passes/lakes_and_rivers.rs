//! Lakes and rivers of water, chasm or lava, bridged wherever they cut the floor.

use super::{blob, repair};
use crate::floor::draft::{Claim, Draft};
use crate::floor::{Step, Terrain};
use crate::grid::{Dir, Grid, Pos, regions};
use crate::support::problem::{Problem, Result};
use crate::support::rng::Dice;

/// Less land than this is not worth a bridge.
const SMALLEST_SHORE: usize = 5;

pub(super) fn lakes(draft: &mut Draft<impl FnMut(Step)>, count: u32, gulf: Terrain) -> Result<()> {
    let claims = draft.claims();
    // In a room a lake is seen whole, and fought beside.
    let favoured = if draft.rooms.len() > count as usize { Claim::Room } else { Claim::Nobody };
    for _ in 0..count {
        let centre =
            draft.random_tile(&|tiles, pos| tiles[pos].is_walkable() && claims[pos] == favoured);
        let centre = centre.or_else(|| {
            draft.random_tile(&|tiles, pos| tiles[pos].is_walkable() && claims[pos] == Claim::Room)
        });
        let too_many = || {
            Problem::new(format!(
                "`lakes`: there is no land left for {count}; ask for fewer, or a larger size"
            ))
            .about("lakes")
        };
        for pos in blob::round(centre.ok_or_else(too_many)?, &mut draft.rng) {
            flood(draft, &claims, pos, gulf);
        }
    }
    settle(draft, &claims, gulf);
    Ok(())
}

pub(super) fn rivers(draft: &mut Draft<impl FnMut(Step)>, count: u32, gulf: Terrain) {
    let (claims, bounds) = (draft.claims(), draft.lattice.bounds());
    for number in 0..count as i32 {
        // Each has a strip of the floor to itself, and runs both ways from some ground there.
        let strip = bounds.width() / count as i32;
        let in_strip =
            |pos: Pos| (pos.x - 1 - strip * number - strip / 5) as u32 <= (strip * 3 / 5) as u32;
        let source = draft.random_tile(&|tiles, pos| {
            in_strip(pos) && tiles[pos].is_walkable() && claims[pos] != Claim::Vault
        });
        let source = source.unwrap_or(Pos::new(1 + strip * number + strip / 2, bounds.centre().y));
        for dir in [Dir::N, Dir::S] {
            let (mut at, mut drift) = (source, 0);
            while bounds.contains(at) {
                if draft.rng.percent(40) {
                    drift = draft.rng.below(3) as i32 - 1;
                }
                let next = bounds.clamp(at.shifted(drift, 0));
                for x in at.x.min(next.x)..=at.x.max(next.x) + 1 {
                    flood(draft, &claims, Pos::new(x, at.y), gulf);
                }
                at = next + dir;
            }
        }
    }
    settle(draft, &claims, gulf);
}

fn flood(draft: &mut Draft<impl FnMut(Step)>, claims: &Grid<Claim>, pos: Pos, gulf: Terrain) {
    if draft.lattice.bounds().contains(pos) && matches!(claims[pos], Claim::Nobody | Claim::Room) {
        draft.lay(pos, gulf);
    }
}

/// Sinks the slivers of land that are left, and bridges the rest.
fn settle(draft: &mut Draft<impl FnMut(Step)>, claims: &Grid<Claim>, gulf: Terrain) {
    for part in regions(&draft.tiles, |pos| claims[pos] != Claim::Vault) {
        let land = || part.bounds.positions().filter(|&pos| draft.tiles[pos].is_walkable());
        if part.size < SMALLEST_SHORE
            && land().count() == part.size
            && land().all(|pos| claims[pos] != Claim::Approach)
        {
            for pos in land().collect::<Vec<_>>() {
                flood(draft, claims, pos, gulf);
            }
        }
    }
    repair::join(draft);
}
