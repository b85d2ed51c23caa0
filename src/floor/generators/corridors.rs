//! Joining doors by A*, going round rooms and preferring corridors that are already dug.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::floor::lattice::Lattice;
use crate::floor::{Step, Terrain, Tiles};
use crate::grid::{Dir, Pos, Rect};

/// What it costs to enter a cell.
const BLOCKED: u8 = 0;
const DUG: u8 = 2;
const ROCK: u8 = 4;
const BEND: u32 = 1;

#[derive(Clone, Copy, Default)]
struct Visit {
    /// Stamping visits saves clearing the whole lattice for each search.
    search: u32,
    /// The side by which the cell was entered.
    side: u8,
}

pub(super) struct Tunneller {
    lattice: Lattice,
    costs: Vec<u8>,
    visits: Vec<Visit>,
    search: u32,
    /// Estimated total, estimate left, then the cell's place and side: packed to compare as one.
    open: BinaryHeap<Reverse<u64>>,
}

impl Tunneller {
    pub fn new(lattice: Lattice, rooms: &[Rect]) -> Self {
        let mut costs = lattice.filled(ROCK, BLOCKED);
        for &room in rooms {
            lattice.spans(room).for_each(|span| costs[span].fill(BLOCKED));
        }
        let visits = vec![Visit::default(); costs.len()];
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

    /// Always succeeds, because rooms keep a cell apart and none spans the lattice.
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
            self.visits[cell] = Visit { search: self.search, side: entered as u8 };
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
