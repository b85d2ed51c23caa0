//! Where the stairs go.

use crate::floor::draft::{Draft, Shape};
use crate::floor::{Step, Terrain, Tiles};
use crate::grid::{Distances, Pos, Rect, regions};
use crate::rng::{Dice, Rng};

pub(in crate::floor) fn place(draft: &mut Draft<impl FnMut(Step)>) {
    let (up, down) = match std::mem::replace(&mut draft.shape, Shape::Unknown) {
        Shape::LinkedRooms => in_distant_rooms(&draft.rooms, &mut draft.rng),
        Shape::Tree(burrow) => burrow.far_apart(&mut draft.rng),
        Shape::Unknown => {
            let up = draft.lattice.random_tile(&mut draft.rng);
            (up, farthest_from(&draft.tiles, up).expect("a maze has four cells or more"))
        }
    };
    draft.tiles[up] = Terrain::Up;
    draft.tiles[down] = Terrain::Down;
    (draft.watch)(Step::Stairs { up, down });
}

/// Two rooms far apart, though not always the farthest, or players would learn that.
fn in_distant_rooms(rooms: &[Rect], rng: &mut Rng) -> (Pos, Pos) {
    let far_from = |from: Rect, rng: &mut Rng| {
        let gap = |room: &Rect| room.centre().manhattan(from.centre());
        let widest = rooms.iter().map(gap).max().unwrap_or(0);
        let far = rooms.iter().filter(|room| 3 * gap(room) > 2 * widest);
        rng.weighted(far.map(|&room| (room, 1))).unwrap_or(from)
    };
    // Starting from just any room would often start from the middle, which nothing is far from.
    let first = far_from(rooms[rng.below(rooms.len())], rng);
    let second = far_from(first, rng);
    let mut spot = |room: Rect| {
        room.min.shifted(
            rng.below(room.width() as usize) as i32,
            rng.below(room.height() as usize) as i32,
        )
    };
    let draws = [(); 3].map(|()| (spot(first), spot(second)));
    draws.into_iter().max_by_key(|&(up, down)| up.manhattan(down)).unwrap_or(draws[0])
}

/// The end of the longest walk from `start`. In a tree that is at least half the longest of all.
fn farthest_from(tiles: &Tiles, start: Pos) -> Option<Pos> {
    let plain =
        |&pos: &Pos| pos != start && matches!(tiles[pos], Terrain::Room | Terrain::Corridor);
    Distances::from(tiles, start).reached().iter().rev().copied().find(plain)
}

/// Gives a drawn floor whichever stairs it lacks, far apart.
pub(in crate::floor) fn complete(tiles: &mut Tiles) -> Option<()> {
    for (missing, other) in [(Terrain::Up, Terrain::Down), (Terrain::Down, Terrain::Up)] {
        if tiles.find(missing).is_none() {
            let largest = || {
                Some(regions(tiles, |_| true).into_iter().max_by_key(|region| region.size)?.first)
            };
            let pos = farthest_from(tiles, tiles.find(other).or_else(largest)?)?;
            tiles[pos] = missing;
        }
    }
    Some(())
}
