//! The passes that add lakes and rivers of water, chasm or lava, with bridges wherever they cut the
//! floor in two.

use super::{blob, repair};
use crate::floor::draft::{Draft, TileOwner};
use crate::floor::{Step, Terrain};
use crate::grid::{Dir, Grid, Pos, regions};
use crate::support::problem::{Problem, Result};
use crate::support::rng::Dice;

/// A cut-off piece of land with fewer tiles than this is flooded rather than given a bridge.
const SMALLEST_SHORE: usize = 5;

pub(super) fn lakes(draft: &mut Draft<impl FnMut(Step)>, count: u32, gulf: Terrain) -> Result<()> {
    let claims = draft.claims();
    // In a room a lake is seen whole, and fought beside.
    let favoured =
        if draft.rooms.len() > count as usize { TileOwner::Room } else { TileOwner::Nobody };
    for _ in 0..count {
        let centre =
            draft.random_tile(&|tiles, pos| tiles[pos].is_walkable() && claims[pos] == favoured);
        let centre = centre.or_else(|| {
            draft.random_tile(&|tiles, pos| {
                tiles[pos].is_walkable() && claims[pos] == TileOwner::Room
            })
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
            in_strip(pos) && tiles[pos].is_walkable() && claims[pos] != TileOwner::Vault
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

fn flood(draft: &mut Draft<impl FnMut(Step)>, claims: &Grid<TileOwner>, pos: Pos, gulf: Terrain) {
    if draft.lattice.bounds().contains(pos)
        && matches!(claims[pos], TileOwner::Nobody | TileOwner::Room)
    {
        draft.lay(pos, gulf);
    }
}

/// Floods the tiny pieces of land that a lake or river has cut off, and bridges to the larger ones.
fn settle(draft: &mut Draft<impl FnMut(Step)>, claims: &Grid<TileOwner>, gulf: Terrain) {
    for part in regions(&draft.tiles, |pos| claims[pos] != TileOwner::Vault) {
        let land = || part.bounds.positions().filter(|&pos| draft.tiles[pos].is_walkable());
        if part.size < SMALLEST_SHORE
            && land().count() == part.size
            && land().all(|pos| claims[pos] != TileOwner::Approach)
        {
            for pos in land().collect::<Vec<_>>() {
                flood(draft, claims, pos, gulf);
            }
        }
    }
    repair::join(draft);
}
