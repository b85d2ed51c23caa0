//! The pass that adds patches of tall grass, which blocks sight and burns.

use super::blob;
use crate::floor::draft::{Draft, TileOwner};
use crate::floor::{Step, Terrain, Tiles};
use crate::grid::Pos;
use crate::support::problem::{Problem, Result};
use crate::support::rng::Dice;

pub(super) fn sow(draft: &mut Draft<impl FnMut(Step)>, patches: u32) -> Result<()> {
    let claims = draft.claims();
    let is_soil = |tiles: &Tiles, pos: Pos| {
        matches!(tiles.at(pos), Terrain::Room | Terrain::Corridor)
            && claims[pos] != TileOwner::Vault
            && pos.around().iter().all(|&near| tiles.at(near) != Terrain::Lava)
    };
    // Where there are rooms enough, their corridors stay bare.
    let has_rooms = 2 * draft.rooms.len() > patches as usize + draft.vaults.len();
    for _ in 0..patches {
        let centre = draft.random_tile(&|tiles, pos| {
            is_soil(tiles, pos) && (!has_rooms || tiles[pos] == Terrain::Room)
        });
        let too_many = || {
            Problem::new(format!(
                "`grass`: there is no ground left for {patches} patches; ask for fewer"
            ))
            .about("grass")
        };
        let centre = centre.or_else(|| draft.random_tile(&is_soil)).ok_or_else(too_many)?;
        let soil = draft.tiles[centre];
        for pos in blob::round(centre, &mut draft.rng) {
            if draft.tiles.at(pos) == soil
                && is_soil(&draft.tiles, pos)
                && (pos == centre || draft.rng.percent(88))
            {
                draft.lay(pos, Terrain::Grass);
            }
        }
    }
    Ok(())
}
