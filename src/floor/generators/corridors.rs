//! Joining doors by A*, going round rooms and preferring corridors that are already dug.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::floor::lattice::Lattice;
use crate::floor::{Step, Terrain, Tiles};
use crate::grid::{Dir, Pos, Rect};

/// The cost that marks a cell as one that no corridor may enter.
const BLOCKED: u8 = 0;
/// The cost of following an existing corridor, which is less than that of digging rock.
const DUG: u8 = 2;
const ROCK: u8 = 4;
/// The extra cost of a turn, which keeps corridors straight.
const BEND: u32 = 1;

/// What the latest search to reach a cell recorded there.
#[derive(Clone, Copy, Default)]
struct SearchMark {
    /// The number of that search. Comparing it saves clearing every cell between searches.
    search: u32,
    /// The side by which the cell was entered.
    side: u8,
}

/// Digs the corridors of one floor, reusing its A* buffers from one to the next.
pub(super) struct CorridorDigger {
    lattice: Lattice,
    costs: Vec<u8>,
    visits: Vec<SearchMark>,
    search: u32,
    /// A*'s open set. Each entry packs the estimated total cost, the cost left, the position and
    /// the side into one number.
    open: BinaryHeap<Reverse<u64>>,
}

impl CorridorDigger {
    pub fn new(lattice: Lattice, rooms: &[Rect]) -> Self {
        let mut costs = lattice.filled(ROCK, BLOCKED);
        for &room in rooms {
            lattice.spans(room).for_each(|span| costs[span].fill(BLOCKED));
        }
        let visits = vec![SearchMark::default(); costs.len()];
        Self { lattice, costs, visits, search: 0, open: BinaryHeap::with_capacity(128) }
    }

    /// Digs a corridor between two cells outside rooms.
    pub fn dig(&mut self, tiles: &mut Tiles, from: Pos, to: Pos, watch: &mut impl FnMut(Step)) {
        self.find_way(from, to, watch);
        let mut carve = |at: Pos| {
            tiles[at] = Terrain::Corridor;
            watch(Step::Dug(at));
        };
        let mut at = to;
        loop {
            let cell = self.lattice.cell(at);
            self.costs[cell] = DUG;
            carve(at);
            if at == from {
                return;
            }
            let back = Dir::SIDES[usize::from(self.visits[cell].side)].opposite();
            carve(at + back);
            at = at + back + back;
        }
    }

    /// Runs A* between two cells, leaving the path in `visits`. There always is one, since rooms
    /// keep a cell apart and none spans the floor.
    fn find_way(&mut self, from: Pos, to: Pos, watch: &mut impl FnMut(Step)) {
        // The estimate assumes rock all the way: that keeps the search narrow.
        let entry = |spent: u32, at: Pos, side: usize| {
            let left = at.manhattan(to) as u32 / 2;
            let total = u64::from(spent + left * u32::from(ROCK));
            Reverse(
                total << 38
                    | u64::from(left) << 26
                    | (at.y as u64) << 14
                    | (at.x as u64) << 2
                    | side as u64,
            )
        };
        let offsets = self.lattice.offsets();
        self.search += 1;
        self.open.clear();
        self.open.push(entry(0, from, 0));
        while let Some(Reverse(best)) = self.open.pop() {
            let field = |shift: u32| (best >> shift & 0xfff) as u32;
            let (at, entered) = (Pos::new(field(2) as i32, field(14) as i32), best as usize & 3);
            let cell = self.lattice.cell(at);
            if self.visits[cell].search == self.search {
                continue;
            }
            self.visits[cell] = SearchMark { search: self.search, side: entered as u8 };
            watch(Step::Searched(at));
            if at == to {
                return;
            }
            let spent = (best >> 38) as u32 - field(26) * u32::from(ROCK);
            for (side, dir) in Dir::SIDES.into_iter().enumerate() {
                let next = cell.wrapping_add(offsets[side]);
                if self.costs[next] != BLOCKED && self.visits[next].search != self.search {
                    let bend = if side == entered || at == from { 0 } else { BEND };
                    self.open.push(entry(
                        spent + u32::from(self.costs[next]) + bend,
                        at + dir + dir,
                        side,
                    ));
                }
            }
        }
    }
}
