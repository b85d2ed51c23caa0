//! Measuring a floor's shape.

use crate::floor::lattice::Lattice;
use crate::floor::{Blueprint, Terrain, Tiles};
use crate::grid::{Dir, Distances, Pos, Rect, regions};

/// Counts of a floor's walkable tiles and the connections between them, from which its number of
/// loops follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TileCensus {
    pub open: usize,
    pub dead_ends: usize,
    /// Pairs of walkable tiles that share an edge.
    steps: usize,
    /// The number of two by two blocks of walkable tiles.
    squares: usize,
    /// Connected regions.
    pub(super) parts: usize,
}

impl TileCensus {
    /// Counts the tiles. It assumes one connected region, so the caller must correct `parts` if
    /// there are more.
    pub(super) fn of(tiles: &Tiles) -> Self {
        let mut census = Self { parts: 1, ..Self::default() };
        tiles.for_each_row_triple(|_, [above, here, below]| {
            let (mut open, mut dead_ends, mut steps, mut squares) = (0u16, 0u16, 0u16, 0u16);
            for x in 1..here.len() - 1 {
                let is = |tile: Terrain| u8::from(tile.is_walkable());
                let (centre, east, south) = (is(here[x]), is(here[x + 1]), is(below[x]));
                open += u16::from(centre);
                dead_ends += u16::from(
                    centre & u8::from(is(above[x]) + east + south + is(here[x - 1]) == 1),
                );
                steps += u16::from((centre & east) + (centre & south));
                squares += u16::from(centre & east & south & is(below[x + 1]));
            }
            census.open += usize::from(open);
            census.dead_ends += usize::from(dead_ends);
            census.steps += usize::from(steps);
            census.squares += usize::from(squares);
        });
        census
    }

    fn cycles(&self) -> usize {
        self.steps + self.parts.min(self.open) - self.open
    }

    /// The number of independent loops round something solid. Circling on a room's open floor does
    /// not count.
    pub fn loops(&self) -> usize {
        self.cycles() - self.squares
    }

    /// How many rooms the floor has, if that can be told.
    ///
    /// It cannot where wide ground lies outside every known room, and no door shows what a room is.
    pub fn rooms(&self, floor: &Blueprint) -> Option<usize> {
        let (tiles, count) = (&floor.tiles, floor.rooms().count());
        if self.squares == 0 || count > 0 && floor.doors().next().is_some() {
            return Some(count);
        }
        let is_wide =
            |pos| Rect::new(pos, 2, 2).positions().all(|it| tiles.at(it) == Terrain::Corridor);
        if tiles.all_where(|tile| tile == Terrain::Corridor).any(is_wide) {
            None
        } else {
            Some(count)
        }
    }

    /// Whether there is at most one way between any two tiles.
    pub fn is_forest(&self) -> bool {
        self.cycles() == 0
    }
}

/// How many of a maze's cells are dead ends, straights, turns and junctions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MazeTexture {
    pub dead_ends: usize,
    pub straight: usize,
    pub turns: usize,
    pub junctions: usize,
}

impl MazeTexture {
    pub fn of(tiles: &Tiles) -> Self {
        let lattice = Lattice::new(tiles.width() as u32, tiles.height() as u32);
        // How many cells are open on each set of sides: north and south in the low two bits.
        let mut shapes = [0; 16];
        for y in (0..lattice.rows).map(|row| 2 * row + 1) {
            let [above, here, below] = [y - 1, y, y + 1].map(|y| tiles.row(y));
            for x in (0..lattice.cols).map(|col| 2 * col + 1) {
                let is = |tile: Terrain| usize::from(tile.is_walkable());
                shapes[is(above[x])
                    | is(below[x]) << 1
                    | is(here[x - 1]) << 2
                    | is(here[x + 1]) << 3] += 1;
            }
        }
        let mut texture = Self::default();
        for (count, sides) in shapes.into_iter().zip(0u8..) {
            *match sides.count_ones() {
                0 | 1 => &mut texture.dead_ends,
                2 if sides == 0b11 || sides == 0b1100 => &mut texture.straight,
                2 => &mut texture.turns,
                _ => &mut texture.junctions,
            } += count;
        }
        texture
    }

    pub fn cells(&self) -> usize {
        self.dead_ends + self.straight + self.turns + self.junctions
    }
}

/// The steps, without diagonals, between the two tiles that are farthest apart in the floor's
/// largest connected part.
pub fn longest_route(tiles: &Tiles) -> u32 {
    let Some(part) = regions(tiles, |_| true).into_iter().max_by_key(|part| part.size) else {
        return 0;
    };
    let first = Distances::from(tiles, part.first);
    let steps = first.reached().iter().map(|&pos| tiles.exits(pos).count()).sum::<usize>() / 2;
    if steps + 1 == part.size {
        return Distances::from(tiles, first.farthest().0).farthest().1;
    }
    // With loops, each search bounds how far every tile is from its farthest; most drop out soon.
    let mut candidates: Vec<(Pos, u32, u32)> =
        first.reached().iter().map(|&pos| (pos, 0, u32::MAX)).collect();
    let mut longest = 0;
    for round in 0.. {
        let outermost = || candidates.iter().max_by_key(|&&(_, _, most)| most);
        let innermost = || candidates.iter().min_by_key(|&&(_, least, _)| least);
        let Some(&(from, ..)) = (if round % 2 == 0 { outermost() } else { innermost() }) else {
            break;
        };
        let distances = Distances::from(tiles, from);
        let reach = distances.farthest().1;
        longest = longest.max(reach);
        candidates.retain_mut(|(pos, least, most)| {
            let gap = distances.to(*pos).unwrap_or(0);
            *least = (*least).max(gap).max(reach - gap);
            *most = (*most).min(reach + gap);
            *most > longest
        });
    }
    longest
}

/// The tiles that would cut the floor in two if they were blocked.
pub fn choke_points(tiles: &Tiles) -> Vec<Pos> {
    // Tarjan's method, with a stack of its own because mazes are deeper than the call stack.
    let mut order = tiles.blank(0u32);
    let mut chokes = Vec::new();
    let mut clock = 0;
    for root in tiles.all_where(Terrain::is_walkable) {
        if order[root] != 0 {
            continue;
        }
        clock += 1;
        order[root] = clock;
        let (mut stack, mut branches) = (vec![(root, 0u8, clock)], 0);
        while let Some((at, tried, low)) = stack.pop() {
            let Some(&dir) = Dir::SIDES.get(usize::from(tried)) else {
                match stack.last_mut() {
                    Some((parent, ..)) if *parent == root => branches += 1,
                    Some((parent, ..)) if low >= order[*parent] => chokes.push(*parent),
                    Some((.., parent_low)) => *parent_low = low.min(*parent_low),
                    None if branches > 1 => chokes.push(root),
                    None => {}
                }
                continue;
            };
            let to = at + dir;
            let seen = if tiles.can_step(at, dir) { order[to] } else { u32::MAX };
            stack.push((at, tried + 1, if seen == 0 { low } else { low.min(seen) }));
            if seen == 0 {
                clock += 1;
                order[to] = clock;
                stack.push((to, 0, clock));
            }
        }
    }
    chokes.sort_unstable();
    chokes.dedup();
    chokes
}
