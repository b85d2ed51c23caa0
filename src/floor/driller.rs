//! Drillers, which dig all at once, a cell a step, and multiply.

use std::hint::select_unpredictable;

use rand::Rng as _;

use super::lattice::Lattice;
use super::{DrillerReport, MazeRecipe, Step};
use crate::grid::{Dir, Pos, Tile, Tiles};
use crate::rng::{Dice, Rng};

/// A cell's low four bits are its undug neighbours, in the order of `Dir::SIDES`.
const UNDUG: u8 = 0xf;
/// Its high four bits name the direction in which a driller entered it.
const ENTERED: u8 = 0x10;

/// For each set of sides, twelve picks that fall evenly on one, two, three or four members.
const PICKS: [[u8; 16]; 16] = {
    let mut picks = [[0; 16]; 16];
    let mut sides = 1;
    while sides < 16 {
        let (mut pick, mut side) = (0, 0);
        while pick < 12 {
            if sides >> side & 1 == 1 {
                picks[sides][pick] = side;
                pick += 1;
            }
            side = (side + 1) % 4;
        }
        sides += 1;
    }
    picks
};

/// One draw of the generator, spent in four parts: drawing is much of the cost of a visit.
#[derive(Clone, Copy)]
struct Luck(u64);

impl Luck {
    fn part(self, part: u32, count: u32) -> u32 {
        (u32::from((self.0 >> (16 * part)) as u16) * count) >> 16
    }

    fn side(self, part: u32, sides: u8) -> u8 {
        PICKS[usize::from(sides & UNDUG)][self.part(part, 12) as usize]
    }

    fn counter(self, part: u32, min: u32, max: u32) -> u16 {
        (min + self.part(part, max - min + 1)) as u16
    }
}

/// A dug cell, and its place in the order of digging.
#[derive(Clone, Copy, Default)]
struct Spot {
    cell: u32,
    order: u32,
}

#[derive(Clone, Copy)]
struct Driller {
    spot: Spot,
    facing: u8,
    turn_in: u16,
    split_in: u16,
}

/// What drillers leave behind: one tree of passages for each starter.
pub(super) struct Burrow {
    lattice: Lattice,
    cells: Vec<u8>,
    /// Each cell in the order of digging, with the order of its parent. A starter is its own.
    dug: Vec<Spot>,
}

pub(super) fn drill(
    recipe: &MazeRecipe,
    lattice: Lattice,
    rng: &mut Rng,
    watch: &mut impl FnMut(Step),
) -> Burrow {
    let total = lattice.cols * lattice.rows;
    let cap = if recipe.max_drillers == 0 { usize::MAX } else { recipe.max_drillers as usize };
    let offsets = lattice.offsets();
    let mut burrow = Burrow::solid(lattice);
    let mut warp_list = Vec::with_capacity(total);
    let mut drillers = Vec::with_capacity(total / 4);
    let newborn = |spot, sides, luck: Luck| Driller {
        spot,
        facing: luck.side(0, sides),
        turn_in: luck.counter(1, recipe.turn_min, recipe.turn_max),
        split_in: luck.counter(2, recipe.split_min, recipe.split_max),
    };
    let report = |number: usize, driller: Driller| DrillerReport {
        number: number as u32,
        pos: lattice.tile(driller.spot.cell as usize),
        facing: Dir::SIDES[usize::from(driller.facing)],
        turn_in: driller.turn_in,
        split_in: driller.split_in,
    };

    for (number, corner) in corners(lattice, rng).take(recipe.starters as usize).enumerate() {
        let spot = burrow.dig(lattice.cell(corner), number as u32, 0);
        let driller = newborn(spot, burrow.undug(spot), Luck(rng.next_u64()));
        warp_list.push(spot);
        drillers.push(driller);
        watch(Step::Started(report(number, driller)));
    }

    // Every visit digs a cell or shortens the warp list, so the work is linear.
    let mut next = 0;
    while burrow.dug.len() < total {
        let number = if next < drillers.len() { next } else { 0 };
        next = number + 1;
        let mut driller = drillers[number];
        let mut sides = burrow.undug(driller.spot);
        if sides == 0 {
            // One try only: trying until it works would spoil the long straight runs.
            let drawn = rng.below(warp_list.len());
            driller.spot = warp_list[drawn];
            sides = burrow.undug(driller.spot);
            if sides == 0 {
                warp_list.swap_remove(drawn);
                continue;
            }
            driller.facing = Luck(rng.next_u64()).side(0, sides);
            watch(Step::Warped(report(number, driller)));
        }

        let luck = Luck(rng.next_u64());
        let ahead = 1 << driller.facing;
        let turning = (driller.turn_in == 1) | (sides & ahead == 0);
        let others = select_unpredictable(sides == ahead, sides, sides & !ahead);
        let fresh_count = luck.counter(1, recipe.turn_min, recipe.turn_max);
        driller.facing = select_unpredictable(turning, luck.side(0, others), driller.facing);
        driller.turn_in = select_unpredictable(turning, fresh_count, driller.turn_in - 1);

        let cell =
            (driller.spot.cell as usize).wrapping_add(offsets[usize::from(driller.facing & 3)]);
        driller.spot = burrow.dig(cell, driller.spot.order, ENTERED << driller.facing);
        warp_list.push(driller.spot);

        let splitting = driller.split_in == 1;
        let fresh_count = luck.counter(2, recipe.split_min, recipe.split_max);
        driller.split_in = select_unpredictable(splitting, fresh_count, driller.split_in - 1);
        drillers[number] = driller;
        watch(Step::Drilled(report(number, driller)));

        let flanks = burrow.undug(driller.spot) & !(1 << driller.facing);
        if splitting & (flanks != 0) & (drillers.len() < cap) {
            let child = newborn(driller.spot, flanks, Luck(rng.next_u64()));
            watch(Step::Split(report(drillers.len(), child)));
            drillers.push(child);
        }
    }
    burrow
}

/// The four corners from a random one, the opposite one second.
fn corners(lattice: Lattice, rng: &mut Rng) -> impl Iterator<Item = Pos> + use<> {
    let (bounds, first) = (lattice.bounds(), rng.below(4));
    let (xs, ys) = ([bounds.min.x, bounds.max.x], [bounds.min.y, bounds.max.y]);
    [0, 3, 1, 2]
        .into_iter()
        .map(move |corner| Pos::new(xs[(corner ^ first) % 2], ys[(corner ^ first) / 2]))
}

impl Burrow {
    fn solid(lattice: Lattice) -> Self {
        let mut cells = lattice.filled(UNDUG, 0);
        let stride = lattice.stride();
        for col in 1..=lattice.cols {
            cells[stride + col] &= !1;
            cells[lattice.rows * stride + col] &= !4;
        }
        for row in 1..=lattice.rows {
            cells[row * stride + lattice.cols] &= !2;
            cells[row * stride + 1] &= !8;
        }
        Self { lattice, cells, dug: Vec::with_capacity(lattice.cols * lattice.rows) }
    }

    #[inline]
    fn undug(&self, spot: Spot) -> u8 {
        self.cells[spot.cell as usize] & UNDUG
    }

    #[inline]
    fn dig(&mut self, cell: usize, parent: u32, entered: u8) -> Spot {
        let stride = self.lattice.stride();
        let cells = &mut self.cells[..=cell + stride];
        cells[cell - stride] &= !4;
        cells[cell + 1] &= !8;
        cells[cell + stride] &= !1;
        cells[cell - 1] &= !2;
        cells[cell] |= entered;
        let spot = Spot { cell: cell as u32, order: self.dug.len() as u32 };
        self.dug.push(Spot { order: parent, ..spot });
        spot
    }

    /// Opens every cell and passage in a floor of solid wall.
    pub fn carve(&self, tiles: &mut Tiles) {
        let Lattice { cols, rows } = self.lattice;
        let stride = self.lattice.stride();
        // A passage is open if the cell at either end of it was entered through it.
        let passage = |near: u8, far: u8, side: u8| {
            let open = far & ENTERED << side | near & ENTERED << (side ^ 2);
            if open != 0 { Tile::Corridor } else { Tile::Wall }
        };
        for row in 0..rows {
            let cells = &self.cells[(row + 1) * stride + 1..];
            let across = tiles.row_mut(2 * row + 1)[1..=2 * cols].as_chunks_mut::<2>().0;
            for (pair, (&here, &east)) in across.iter_mut().zip(cells.iter().zip(&cells[1..])) {
                *pair = [Tile::Corridor, passage(here, east, 1)];
            }
            let below = tiles.row_mut(2 * row + 2)[1..=2 * cols].as_chunks_mut::<2>().0;
            for (pair, (&here, &south)) in below.iter_mut().zip(cells.iter().zip(&cells[stride..]))
            {
                *pair = [passage(here, south, 2), Tile::Wall];
            }
        }
    }

    /// The number of the starter whose tree holds each cell.
    pub fn trees(&self) -> Vec<u8> {
        let mut trees = self.lattice.filled(0, 0);
        for (order, spot) in self.dug.iter().enumerate() {
            let parent = self.dug[spot.order as usize].cell as usize;
            trees[spot.cell as usize] =
                if spot.order as usize == order { order as u8 } else { trees[parent] };
        }
        trees
    }

    pub fn random_cell(&self, rng: &mut Rng) -> usize {
        self.dug[rng.below(self.dug.len())].cell as usize
    }

    /// A random cell of a single tree and the cell farthest from it, in one pass without a search.
    pub fn far_apart(&self, rng: &mut Rng) -> (Pos, Pos) {
        let start = rng.below(self.dug.len());
        // Distances plus one. Off the way to the root, a cell is one step beyond its parent.
        let mut marks = vec![0u32; self.dug.len()];
        let to_root =
            std::iter::successors(Some(start), |&at| (at > 0).then(|| self.dug[at].order as usize));
        to_root.zip(1..).for_each(|(order, mark)| marks[order] = mark);
        let mut farthest = (0, start);
        for (order, spot) in self.dug.iter().enumerate() {
            if marks[order] == 0 {
                marks[order] = marks[spot.order as usize] + 1;
            }
            if marks[order] > farthest.0 {
                farthest = (marks[order], order);
            }
        }
        let tile = |order: usize| self.lattice.tile(self.dug[order].cell as usize);
        (tile(start), tile(farthest.1))
    }
}
