//! Repairing a floor after a pass has cut into it: reconnecting its parts, removing dead ends, and
//! redoing its walls.

use crate::floor::draft::{Draft, TileOwner};
use crate::floor::{Step, Style, Terrain, Tiles};
use crate::grid::{Dir, Grid, Pos, Rect};

/// The cost of bridging one tile. This and the costs below steer the search for the cheapest way to
/// reconnect a floor.
const BRIDGE: u32 = 2;
const ROCK: u32 = 3;
/// The cost of digging a tile between four lattice cells, which is high because the corridor would
/// run beside another.
const POST: u32 = 9;
const ROOM_WALL: u32 = 30;

/// Joins all the ground outside vaults by the shortest tunnels and bridges.
pub(in crate::floor) fn join(draft: &mut Draft<impl FnMut(Step)>) {
    let claims = draft.claims();
    for pos in links(&draft.tiles, &claims, draft.lattice.bounds()) {
        let terrain = match claims[pos] {
            _ if draft.tiles[pos].is_gulf() => Terrain::Bridge,
            TileOwner::Room => Terrain::Door,
            _ => Terrain::Corridor,
        };
        draft.lay(pos, terrain);
    }
}

/// The tiles to open so that all the ground is connected. It is Prim's algorithm: a search spreads
/// from all that is joined, and takes in each part that it meets.
fn links(tiles: &Tiles, claims: &Grid<TileOwner>, bounds: Rect) -> Vec<Pos> {
    let is_free = |pos: Pos| bounds.contains(pos) && claims[pos] != TileOwner::Vault;
    let mut ground = tiles.all_where(Terrain::is_walkable).filter(|&pos| is_free(pos));
    let Some(start) = ground.next() else { return Vec::new() };
    let cost = |pos: Pos| match claims[pos] {
        _ if tiles[pos].is_gulf() => BRIDGE,
        TileOwner::Room => ROOM_WALL,
        _ if pos.x % 2 == 0 && pos.y % 2 == 0 => POST,
        _ => ROCK,
    };
    let (mut gaps, mut came_by) = (tiles.blank(u32::MAX), tiles.blank(Dir::N));
    let (mut by_gap, mut gap, mut left, mut opened) =
        (vec![vec![start]], 0, ground.count(), Vec::new());
    gaps[start] = 0;
    while left > 0 && (gap as usize) < by_gap.len() {
        let Some(mut pos) = by_gap[gap as usize].pop() else {
            gap += 1;
            continue;
        };
        if gaps[pos] != gap {
            continue;
        }
        for dir in Dir::SIDES {
            let to = pos + dir;
            if !is_free(to) || gaps[to] == 0 {
                continue;
            }
            if tiles[to].is_walkable() && gap > 0 {
                while gaps[pos] != 0 {
                    opened.push(pos);
                    by_gap[0].push(pos);
                    gaps[pos] = 0;
                    pos = pos + came_by[pos].opposite();
                }
                gap = 0;
                break;
            }
            let further = if tiles[to].is_walkable() { 0 } else { gap + cost(to) };
            if further < gaps[to] {
                left -= usize::from(further == 0);
                gaps[to] = further;
                came_by[to] = dir;
                by_gap.resize_with(by_gap.len().max(further as usize + 1), Vec::new);
                by_gap[further as usize].push(to);
            }
        }
    }
    opened
}

/// Fills in the corridors near `places` that have become dead ends.
pub(super) fn trim(draft: &mut Draft<impl FnMut(Step)>, places: &[Rect]) {
    let claims = draft.claims();
    let mut doubtful: Vec<Pos> =
        places.iter().flat_map(|place| place.grown(3).positions()).collect();
    while let Some(pos) = doubtful.pop() {
        let is_passage = matches!(draft.tiles.at(pos), Terrain::Corridor | Terrain::Door);
        let ways = pos.sides().into_iter().filter(|&side| !draft.tiles.at(side).is_rock()).count();
        if is_passage && ways < 2 && claims[pos] != TileOwner::Vault {
            draft.lay(pos, Terrain::Wall);
            doubtful.extend(pos.sides());
        }
    }
}

/// Walls in all that is open. Except in a maze, which is solid, walls that face nothing are taken away.
pub(in crate::floor) fn finish_walls(draft: &mut Draft<impl FnMut(Step)>, style: Style) {
    let mut changes = Vec::new();
    draft.tiles.for_each_row_triple(|y, band @ [above, here, below]| {
        for x in 0..here.len() - 2 {
            let (pos, tile) = (Pos::new(x as i32, y), here[x + 1]);
            let is_framed = || {
                [[above[x + 1], below[x + 1]], [here[x], here[x + 2]]]
                    .iter()
                    .any(|posts| posts.iter().all(|it| it.properties().solid))
            };
            let is_buried = || band.iter().all(|row| row[x..x + 3].iter().all(|it| it.is_rock()));
            if tile == Terrain::Door && !is_framed() {
                changes.push((pos, Terrain::Room));
            } else if tile == Terrain::Wall && style == Style::Rooms && is_buried() {
                changes.push((pos, Terrain::Void));
            }
        }
    });
    for (pos, terrain) in changes {
        draft.lay(pos, terrain);
    }
    draft.tiles.raise_walls();
    (draft.watch)(Step::Walled);
}
