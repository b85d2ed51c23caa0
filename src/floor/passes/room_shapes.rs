//! The pass that turns rectangular rooms into rounded, cross-shaped or pillared ones, or gives them
//! a pool or island.

use super::repair;
use crate::floor::draft::{Draft, TileOwner};
use crate::floor::{Step, Terrain};
use crate::grid::{Dir, Pos, Rect};
use crate::support::rng::Dice;

/// A shape that a rectangular room can be given.
#[derive(Clone, Copy, strum::VariantArray)]
enum RoomShape {
    Rounded,
    Cross,
    Pillared,
    Pool,
    Island,
}

impl RoomShape {
    fn shortest_side(self) -> i32 {
        match self {
            Self::Rounded | Self::Cross | Self::Pillared | Self::Pool => 5,
            Self::Island => 7,
        }
    }

    /// What stands in place of the floor at one tile of a room, if anything.
    fn at(self, pos: Pos, room: Rect, gulf: Terrain) -> Option<Terrain> {
        // How far it is from the nearest wall, across and down.
        let (x, y) = (
            (pos.x - room.min.x).min(room.max.x - pos.x),
            (pos.y - room.min.y).min(room.max.y - pos.y),
        );
        let (width, height) = (room.width(), room.height());
        let short = width.min(height);
        let spacing = if short > 9 { 4 } else { 2 };
        let shore = if short >= 9 { 2 } else { 1 };
        let (is_changed, terrain) = match self {
            Self::Rounded => (x + y < (short / 3).min(4), Terrain::Wall),
            Self::Cross => (x < (width - 1) / 3 && y < (height - 1) / 3, Terrain::Wall),
            Self::Pillared => (
                x % spacing == 1 && y % spacing == 1 && (x.min(y) == 1 || spacing > 2),
                Terrain::Wall,
            ),
            Self::Pool => (x.min(y) >= shore && x + y > 2 * shore, gulf),
            Self::Island => (x.min(y) == 1 && x + y > 2 || (x, y) == (2, 2), gulf),
        };
        if is_changed { Some(terrain) } else { None }
    }
}

pub(super) fn reshape_rooms(draft: &mut Draft<impl FnMut(Step)>, percent: u32, gulf: Terrain) {
    let claims = draft.claims();
    for room in draft.rooms.clone() {
        let short = room.width().min(room.height());
        let forms = <RoomShape as strum::VariantArray>::VARIANTS
            .iter()
            .filter(|form| short >= form.shortest_side());
        let form = draft.rng.weighted(forms.map(|&form| (form, 1)));
        let is_free = room.positions().all(|pos| claims[pos] == TileOwner::Room);
        let Some(form) = form else { continue };
        if !is_free || !draft.rng.percent(percent as u8) {
            continue;
        }
        let mut ways_in = Vec::new();
        for door in room.rim().filter(|&pos| draft.tiles.is_walkable(pos)) {
            let inward = Dir::SIDES.into_iter().filter(|&dir| room.contains(door + dir));
            let is_cut = |&pos: &Pos| room.contains(pos) && form.at(pos, room, gulf).is_some();
            ways_in.extend(inward.flat_map(|dir| door.ray(dir).take_while(is_cut)));
        }
        for pos in room.positions().filter(|pos| !ways_in.contains(pos)) {
            if let Some(terrain) = form.at(pos, room, gulf) {
                draft.lay(pos, terrain);
            }
        }
    }
    repair::join(draft);
}
