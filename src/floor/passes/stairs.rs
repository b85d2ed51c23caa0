//! Placing a floor's up and down stairs far apart.

use crate::floor::draft::{Connectivity, Draft, TileOwner};
use crate::floor::{Base, Pass, Qualifier, Recipe, Step, Terrain, Tiles};
use crate::grid::{Distances, Pos, Rect, regions};
use crate::support::problem::{Problem, Result};
use crate::support::rng::{Dice, Rng};

pub(in crate::floor) fn place(draft: &mut Draft<impl FnMut(Step)>, recipe: &Recipe) -> Result<()> {
    let (up, down) = match std::mem::replace(&mut draft.shape, Connectivity::Lattice) {
        Connectivity::LinkedRooms => in_distant_rooms(&draft.rooms, &mut draft.rng),
        Connectivity::Tree(maze) => maze.far_apart(&mut draft.rng),
        Connectivity::Lattice => {
            let up = draft.lattice.random_tile(&mut draft.rng);
            (up, farthest_from(&draft.tiles, up).expect("a maze has four cells or more"))
        }
        Connectivity::FreeForm => {
            a_long_walk_apart(draft, &recipe.base).ok_or_else(|| no_ground(recipe))?
        }
    };
    draft.tiles[up] = Terrain::Up;
    draft.tiles[down] = Terrain::Down;
    (draft.watch)(Step::Stairs { up, down });
    scatter_elsewhere(draft, recipe)
}

fn no_ground(recipe: &Recipe) -> Problem {
    let covering = [Pass::Lakes, Pass::Rivers, Pass::Grass, Pass::Vaults];
    let key = covering.into_iter().find(|&pass| recipe.amount(pass) > 0).map_or("width", Pass::key);
    Problem::new(format!(
        "`{key}`: too little ground is left for the stairs; ask for a larger size"
    ))
    .about(key)
}

fn a_long_walk_apart(draft: &mut Draft<impl FnMut(Step)>, base: &Base) -> Option<(Pos, Pos)> {
    let [first, last] = match base {
        Base::Rooms(_) | Base::Sectors(_) => [Terrain::Room; 2],
        Base::Maze(_) | Base::Cave(_) => [Terrain::Corridor; 2],
        Base::Threshold(_) => [Terrain::Room, Terrain::Corridor],
    };
    let claims = draft.claims();
    let start = draft
        .random_tile(&|tiles, pos| tiles[pos].is_walkable() && claims[pos] != TileOwner::Vault)?;
    let mut far_from = |from: Pos, best: Terrain| {
        let distances = Distances::from(&draft.tiles, from);
        [best, Terrain::Room, Terrain::Corridor, Terrain::Grass].into_iter().find_map(|ground| {
            let suits = |&pos: &Pos| draft.tiles[pos] == ground && claims[pos] != TileOwner::Vault;
            let places: Vec<Pos> = distances.reached()[1..].iter().copied().filter(suits).collect();
            draft.rng.pick(&places[places.len() * 7 / 8..])
        })
    };
    let up = far_from(start, first)?;
    Some((up, far_from(up, last)?))
}

/// Moves each thing that a vault marks as `elsewhere`, such as the key to its door, to a random
/// tile outside the vaults.
fn scatter_elsewhere(draft: &mut Draft<impl FnMut(Step)>, recipe: &Recipe) -> Result<()> {
    while let Some(index) = draft.things.iter().position(|it| it.is(&Qualifier::Elsewhere)) {
        let claims = draft.claims();
        let taken: Vec<Pos> = draft.things.iter().map(|it| it.pos).collect();
        let is_free = |pos: Pos| {
            matches!(claims[pos], TileOwner::Nobody | TileOwner::Room) && !taken.contains(&pos)
        };
        let pos = [Terrain::Room, Terrain::Corridor].into_iter().find_map(|ground| {
            draft.random_tile(&|tiles, pos| tiles[pos] == ground && is_free(pos))
        });
        draft.things[index].pos = pos.ok_or_else(|| no_ground(recipe))?;
        draft.things[index].qualifiers.retain(|it| *it != Qualifier::Elsewhere);
    }
    Ok(())
}

/// Places for the stairs in two rooms that are far apart. They are not always the farthest, or
/// players would learn where to look.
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

/// The plain floor tile that is the longest walk from `start`.
fn farthest_from(tiles: &Tiles, start: Pos) -> Option<Pos> {
    let plain =
        |&pos: &Pos| pos != start && matches!(tiles[pos], Terrain::Room | Terrain::Corridor);
    Distances::from(tiles, start).reached().iter().rev().copied().find(plain)
}

/// Gives a drawn floor whichever stairs it lacks, far apart.
pub(in crate::floor) fn add_missing(tiles: &mut Tiles) -> Result<()> {
    for (missing, other) in [(Terrain::Up, Terrain::Down), (Terrain::Down, Terrain::Up)] {
        if tiles.find(missing).is_none() {
            let largest = || {
                Some(regions(tiles, |_| true).into_iter().max_by_key(|region| region.size)?.first)
            };
            let start = tiles.find(other).or_else(largest);
            let Some(pos) = start.and_then(|start| farthest_from(tiles, start)) else {
                return Err(Problem::new("this floor has too little open ground to walk on"));
            };
            tiles[pos] = missing;
        }
    }
    Ok(())
}
