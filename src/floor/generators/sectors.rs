//! The sectors generator, in the style of Mystery Dungeon games: a grid of sectors, each with a
//! room, a junction or nothing.
//!
//! A gutter one cell wide parts each sector from the next. A link bends only in the gutter between its
//! own two sectors, so no two links ever meet, and the floor has exactly the loops that its map has.

use super::sector_map::{SectorMap, SectorPair};
use crate::floor::draft::{Connectivity, Draft};
use crate::floor::{SectorsRecipe, Step, Terrain};
use crate::grid::{Dir, Pos, Rect};
use crate::support::problem::{Problem, Result};
use crate::support::rng::{Dice, Rng};

/// The fewest cells along a sector's side: two for a room and one for the gutter.
const SMALLEST_SECTOR: usize = 3;

/// One rectangle of the grid that the floor is divided into.
struct Sector {
    /// The sector's bounds, without the gutters between it and its neighbours.
    ground: Rect,
    /// The sector's room, which may be shared with a neighbour, or else the one tile where its
    /// corridors meet.
    hub: Rect,
}

pub(super) fn dig(draft: &mut Draft<impl FnMut(Step)>, recipe: &SectorsRecipe) -> Result<()> {
    let (across, down, lattice) = (recipe.across as usize, recipe.down as usize, draft.lattice);
    for (key, count, cells) in [("across", across, lattice.cols), ("down", down, lattice.rows)] {
        let most = (cells + 1) / SMALLEST_SECTOR;
        if count > most {
            let message =
                format!("`{key}`: only {most} sectors fit; ask for fewer, or a larger size");
            return Err(Problem::new(message).about(key));
        }
    }
    let mut map = SectorMap::draw(recipe, &mut draft.rng)?;
    let edge =
        |index: usize, count: usize, cells: usize| (2 * (index * (cells + 1) / count) + 1) as i32;
    let corner =
        |col, row| Pos::new(edge(col, across, lattice.cols), edge(row, down, lattice.rows));
    let sector = |(index, &has_room): (usize, &bool)| {
        let (col, row) = (index % across, index / across);
        let ground = Rect { min: corner(col, row), max: corner(col + 1, row + 1).shifted(-4, -4) };
        let hub =
            if across * down == 1 { ground } else { hub_in(ground, has_room, &mut draft.rng) };
        Sector { ground, hub }
    };
    let mut sectors: Vec<Sector> = map.has_room.iter().enumerate().map(sector).collect();

    merge(&mut sectors, &mut map, recipe.merged, &mut draft.rng);
    let rooms = sectors.iter().zip(&map.has_room).filter(|(_, has_room)| **has_room);
    draft.rooms = rooms.map(|(sector, _)| sector.hub).collect();
    draft.rooms.sort_unstable();
    draft.rooms.dedup();
    for &room in &draft.rooms {
        draft.tiles.fill(room, Terrain::Room);
        (draft.watch)(Step::RoomPlaced(room));
    }
    for &pair in &map.links {
        link(draft, &sectors, pair, true);
    }
    for &pair in map.unlinked.iter().filter(|&&(from, _)| map.has_room[from]) {
        if draft.rng.percent(recipe.spurs as u8) {
            link(draft, &sectors, pair, false);
        }
    }
    draft.tiles.raise_walls();
    (draft.watch)(Step::Walled);
    draft.shape =
        if draft.rooms.len() > 1 { Connectivity::LinkedRooms } else { Connectivity::FreeForm };
    Ok(())
}

fn hub_in(ground: Rect, is_room: bool, rng: &mut Rng) -> Rect {
    let mut span = |start: i32, tiles: i32| {
        let cells = tiles as usize / 2 + 1;
        let least = (cells.div_ceil(2)).max(2);
        let length = if is_room { least + rng.below(cells - least + 1) } else { 1 };
        (start + 2 * rng.below(cells - length + 1) as i32, 2 * length as i32 - 1)
    };
    let ((x, width), (y, height)) =
        (span(ground.min.x, ground.width()), span(ground.min.y, ground.height()));
    Rect::new(Pos::new(x, y), width, height)
}

/// Merges about `percent` of the linked pairs of rooms into one large room each.
fn merge(sectors: &mut [Sector], map: &mut SectorMap, percent: u32, rng: &mut Rng) {
    let mut is_free = map.has_room.clone();
    map.links.retain(|&(a, b)| {
        let merges = is_free[a] && is_free[b] && rng.percent(percent as u8);
        if merges {
            let hall = sectors[a].hub.including(sectors[b].hub.min).including(sectors[b].hub.max);
            for sector in [a, b] {
                sectors[sector].hub = hall;
                is_free[sector] = false;
            }
        }
        !merges
    });
}

/// Digs a corridor from one sector to the gutter, along it, and into the other. Unless it
/// `arrives`, it stops in the gutter as a dead end.
fn link(
    draft: &mut Draft<impl FnMut(Step)>,
    sectors: &[Sector],
    (from, to): SectorPair,
    arrives: bool,
) {
    let (from, to) = (&sectors[from], &sectors[to]);
    let dir = if from.ground.min.y == to.ground.min.y { Dir::E } else { Dir::S };
    let mut mouth = |sector: &Sector, side: Pos| {
        let (first, last) =
            (sector.ground.clamp(sector.hub.min), sector.ground.clamp(sector.hub.max));
        let mut between = |first: i32, last: i32| {
            first + 2 * draft.rng.below((last - first) as usize / 2 + 1) as i32
        };
        if dir == Dir::E {
            Pos::new(side.x, between(first.y, last.y))
        } else {
            Pos::new(between(first.x, last.x), side.y)
        }
    };
    let (start, end) = (mouth(from, from.hub.max), mouth(to, to.hub.min));
    let gutter = to.ground.min.shifted(-2, -2);
    let bend = |pos: Pos| {
        if dir == Dir::E { Pos::new(gutter.x, pos.y) } else { Pos::new(pos.x, gutter.y) }
    };

    let mut at = start;
    for corner in [start, bend(start), bend(end), if arrives { end } else { bend(end) }] {
        loop {
            if draft.tiles[at] == Terrain::Void {
                let is_door = [at + dir, at + dir.opposite()]
                    .iter()
                    .any(|&it| draft.tiles.at(it) == Terrain::Room);
                draft.tiles[at] = if is_door { Terrain::Door } else { Terrain::Corridor };
                (draft.watch)(if is_door { Step::DoorOpened(at) } else { Step::Dug(at) });
            }
            let Some(onward) = at.toward(corner) else { break };
            at = at + onward;
        }
    }
}
