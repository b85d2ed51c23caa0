//! The rooms generator, which places rectangular rooms at random and joins them with corridors.

use super::corridors::CorridorDigger;
use super::room_links;
use crate::floor::draft::{Connectivity, Draft};
use crate::floor::lattice::Lattice;
use crate::floor::{Links, RoomsRecipe, Step, Terrain, Tiles, room_placement};
use crate::grid::{Dir, Pos, Rect};
use crate::support::problem::{Problem, Result};
use crate::support::rng::{Dice, Rng};

/// The limit on the number of random links times the floor's span in cells. Such links cross the
/// floor, so this bounds the time taken.
const RANDOM_LINK_LIMIT: usize = 10_000_000;

pub(super) fn dig(draft: &mut Draft<impl FnMut(Step)>, recipe: &RoomsRecipe) -> Result<()> {
    let (tiles, lattice, rng, watch) =
        (&mut draft.tiles, draft.lattice, &mut draft.rng, &mut *draft.watch);
    let &RoomsRecipe { width, height, room_min, room_max, .. } = recipe;
    let (count, loops) = (recipe.rooms as usize, recipe.loops as usize);

    if recipe.links == Links::Random
        && (count + loops) * (lattice.cols + lattice.rows) > RANDOM_LINK_LIMIT
    {
        return Err(Problem::new(
            "`links`: too many rooms and loops to link at random; use `nearest`",
        )
        .about("links"));
    }
    let rooms = room_placement::place_rooms(lattice, count, (room_min, room_max), rng, watch).ok_or_else(|| {
        Problem::new(format!(
            "`rooms`: {count} rooms of {room_min} to {room_max} tiles do not fit in {width}x{height}; \
             ask for fewer or smaller rooms, or a larger size"
        )).about("rooms")
    })?;

    rooms.iter().for_each(|&room| tiles.fill(room, Terrain::Room));
    let mut tunneller = CorridorDigger::new(lattice, &rooms);
    for (a, b) in room_links::choose(&rooms, recipe.links, loops, rng) {
        let [from, to] = [a, b].map(|room| open_door(tiles, lattice, rooms[room], rng, watch));
        tunneller.dig(tiles, from, to, watch);
    }
    tiles.raise_walls();
    watch(Step::Walled);
    draft.rooms = rooms;
    draft.shape = Connectivity::LinkedRooms;
    Ok(())
}

/// Opens a door at a random place in a room's wall, and gives the cell outside it.
fn open_door(
    tiles: &mut Tiles,
    lattice: Lattice,
    room: Rect,
    rng: &mut Rng,
    watch: &mut impl FnMut(Step),
) -> Pos {
    let (cols, rows) = (room.width() / 2 + 1, room.height() / 2 + 1);
    let site = |number: i32| match number / 2 {
        col if col < cols && number % 2 == 0 => (room.min.shifted(2 * col, -1), Dir::N),
        col if col < cols => (room.max.shifted(-2 * col, 1), Dir::S),
        past if number % 2 == 0 => (room.min.shifted(-1, 2 * (past - cols)), Dir::W),
        past => (room.max.shifted(1, -2 * (past - cols)), Dir::E),
    };
    let sites = 2 * (cols + rows);
    // A fresh door makes each loop a real one; a wall that is full of doors reuses one.
    let mut tries = 8;
    loop {
        let (door, out) = site(rng.below(sites as usize) as i32);
        if lattice.bounds().contains(door + out) {
            tries -= 1;
            if tiles[door] != Terrain::Door || tries == 0 {
                tiles[door] = Terrain::Door;
                watch(Step::DoorOpened(door));
                return door + out;
            }
        }
    }
}
