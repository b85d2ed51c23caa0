//! The passes that set rooms, called chambers, into a maze and limit their doors.

use super::Pass;
use crate::floor::draft::Draft;
use crate::floor::{Recipe, Step, Terrain, room_placement};
use crate::grid::Pos;
use crate::support::problem::{Problem, Result};
use crate::support::rng::Dice;
use rand::seq::SliceRandom;

const SIDES: (u32, u32) = (3, 7);

/// Reserves the chambers' places before the maze is dug, so that a recipe with too many is refused
/// at once.
pub(in crate::floor) fn set_aside<W>(draft: &mut Draft<W>, recipe: &Recipe) -> Result<()> {
    let (count, (width, height)) = (recipe.amount(Pass::Chambers), recipe.size());
    if count > 0 {
        let rooms = room_placement::place_rooms(
            draft.lattice,
            count as usize,
            SIDES,
            &mut draft.rng,
            &mut |_| {},
        );
        draft.rooms = rooms.ok_or_else(|| {
            let message = format!(
                "`chambers`: {count} chambers do not fit in {width}x{height}; ask for fewer, or a larger size"
            );
            Problem::new(message).about("chambers")
        })?;
    }
    Ok(())
}

/// Digs the reserved chambers. Every passage that led into one becomes a door, so nothing is cut
/// off.
pub(super) fn dig(draft: &mut Draft<impl FnMut(Step)>) {
    for &room in &draft.rooms {
        draft.tiles.fill(room, Terrain::Room);
        (draft.watch)(Step::RoomPlaced(room));
        for pos in room.rim() {
            if draft.tiles.is_walkable(pos) {
                draft.tiles[pos] = Terrain::Door;
                (draft.watch)(Step::DoorOpened(pos));
            }
        }
    }
}

/// Leaves each chamber from two to `most` doors, and joins up whatever that cuts off.
pub(super) fn ration_doors(draft: &mut Draft<impl FnMut(Step)>, most: usize) {
    let bounds = draft.lattice.bounds();
    for room in draft.rooms.clone() {
        let mut sites: Vec<Pos> =
            room.rim().filter(|&pos| bounds.contains(pos) && (pos.x + pos.y) % 2 == 1).collect();
        sites.shuffle(&mut draft.rng);
        sites.sort_by_key(|&pos| draft.tiles[pos] != Terrain::Door);
        let doors = sites.iter().filter(|&&pos| draft.tiles[pos] == Terrain::Door).count();
        let kept = doors.clamp(2, 2 + draft.rng.below(most - 1));
        for (index, pos) in sites.into_iter().enumerate() {
            draft.lay(pos, if index < kept { Terrain::Door } else { Terrain::Wall });
        }
    }
    super::repair::join(draft);
}
