//! The compact grid of cells that a maze is drilled in, which records what is dug and how the
//! passages connect.

use std::hint::select_unpredictable;

use crate::floor::lattice::Lattice;
use crate::floor::{Terrain, Tiles};
use crate::grid::Pos;
use crate::support::rng::{Dice, Rng};

/// The mask of a cell's low four bits, which say which neighbours are undug, in the order of
/// `Dir::SIDES`.
const UNDUG: u8 = 0xf;
/// The lowest of a cell's high four bits, which say in which direction a driller entered the cell.
const ENTERED: u8 = 0x10;
/// How many random cells are tried as the place for the second staircase.
const STAIR_TRIES: usize = 5;

/// A cell that has been dug, with its distance from the cell where its tree of passages began.
#[derive(Clone, Copy, Default)]
pub(in crate::floor) struct DugCell {
    pub cell: u32,
    depth: u32,
}

impl DugCell {
    /// A cell of the lattice's spare ring, from which there is nothing to dig.
    pub const NOWHERE: Self = Self { cell: 0, depth: 0 };
}

/// A maze that is being drilled, at one byte for each cell.
pub(in crate::floor) struct MazeCells {
    lattice: Lattice,
    offsets: [usize; 4],
    cells: Vec<u8>,
    deepest: DugCell,
    /// The tiles where the first drillers began. Each is the root of one tree of passages.
    pub starts: Vec<Pos>,
}

impl MazeCells {
    pub fn solid(lattice: Lattice) -> Self {
        let mut cells = lattice.filled(UNDUG, 0);
        let Lattice { cols, rows } = lattice;
        let stride = lattice.stride();
        for col in 1..=cols {
            cells[stride + col] &= !1;
            cells[rows * stride + col] &= !4;
        }
        for row in 1..=rows {
            cells[row * stride + cols] &= !2;
            cells[row * stride + 1] &= !8;
        }
        Self {
            lattice,
            offsets: lattice.offsets(),
            cells,
            deepest: DugCell::default(),
            starts: Vec::new(),
        }
    }

    /// A bit for each side of a cell on which the neighbour is still undug.
    #[inline]
    pub fn undug(&self, spot: DugCell) -> u8 {
        self.cells[spot.cell as usize] & UNDUG
    }

    pub fn start(&mut self, corner: Pos) -> DugCell {
        self.starts.push(corner);
        self.open(self.lattice.cell(corner), 0);
        DugCell { cell: self.lattice.cell(corner) as u32, depth: 0 }
    }

    #[inline(always)]
    pub fn dig(&mut self, from: DugCell, side: u8) -> DugCell {
        let cell = (from.cell as usize).wrapping_add(self.offsets[usize::from(side % 4)]);
        self.open(cell, ENTERED << (side % 4));
        let spot = DugCell { cell: cell as u32, depth: from.depth + 1 };
        self.deepest = select_unpredictable(spot.depth > self.deepest.depth, spot, self.deepest);
        spot
    }

    #[inline(always)]
    fn open(&mut self, cell: usize, entered: u8) {
        let stride = self.lattice.stride();
        let (above, rest) = self.cells[cell - stride..=cell + stride].split_at_mut(stride);
        if let ([north, .., west], [here, east, .., south]) = (above, rest) {
            *north &= !4;
            *east &= !8;
            *south &= !1;
            *west &= !2;
            *here |= entered;
        }
    }

    /// Copies the maze's cells and passages into tiles that are all wall.
    pub fn carve(&self, tiles: &mut Tiles) {
        let Lattice { cols, rows } = self.lattice;
        let stride = self.lattice.stride();
        // A passage is open if the cell at either end of it was entered through it.
        let passage = |near: u8, far: u8, side: u8| {
            let open = far & ENTERED << side | near & ENTERED << (side ^ 2);
            if open != 0 { Terrain::Corridor } else { Terrain::Wall }
        };
        for row in 0..rows {
            let cells = &self.cells[(row + 1) * stride + 1..];
            let across = tiles.row_mut(2 * row + 1)[1..=2 * cols].as_chunks_mut::<2>().0;
            for (pair, (&here, &east)) in across.iter_mut().zip(cells.iter().zip(&cells[1..])) {
                *pair = [Terrain::Corridor, passage(here, east, 1)];
            }
            let below = tiles.row_mut(2 * row + 2)[1..=2 * cols].as_chunks_mut::<2>().0;
            for (pair, (&here, &south)) in below.iter_mut().zip(cells.iter().zip(&cells[stride..]))
            {
                *pair = [passage(here, south, 2), Terrain::Wall];
            }
        }
    }

    /// A cell, followed by those on the path back to the root of its tree.
    fn way_back(&self, cell: usize) -> impl Iterator<Item = usize> {
        let parent = |&cell: &usize| {
            let offset = self.offsets.get((self.cells[cell] / ENTERED).trailing_zeros() as usize)?;
            Some(cell.wrapping_sub(*offset))
        };
        std::iter::successors(Some(cell), parent)
    }

    /// Two cells of a single tree that are at least half its longest route apart, without a search.
    ///
    /// No route is longer than twice the deepest cell's depth. So the deepest cell and the starter
    /// would do, and any cell that is farther still from the deepest does better.
    pub fn far_apart(mut self, rng: &mut Rng) -> (Pos, Pos) {
        let spine: Vec<usize> = self.way_back(self.deepest.cell as usize).collect();
        // Nothing is undug now, so those bits are free to mark it with.
        spine.iter().for_each(|&cell| self.cells[cell] |= UNDUG);
        let distance = |cell: usize| {
            let joined =
                self.way_back(cell).enumerate().find(|&(_, on)| self.cells[on] & UNDUG != 0)?;
            Some(joined.0 + spine.iter().position(|&on| on == joined.1)?)
        };
        let tries = [(); STAIR_TRIES].map(|()| self.lattice.random_tile(rng));
        let other = tries
            .into_iter()
            .chain([self.starts[0]])
            .max_by_key(|&pos| distance(self.lattice.cell(pos)));
        let ends = (self.lattice.tile(self.deepest.cell as usize), other.unwrap_or(self.starts[0]));
        if rng.percent(50) { ends } else { (ends.1, ends.0) }
    }
}
