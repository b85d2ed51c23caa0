//! The lattice that every generator but the cave digs on. Its cells are the tiles with odd
//! coordinates, and the tile between two cells is a wall or a passage.
//!
//! Wide corridors, doors side by side and corridors on the border cannot be expressed on it.

use crate::grid::{Pos, Rect};
use crate::support::rng::{Dice, Rng};

/// The size of a floor in cells, with conversions between tiles and cell numbers.
///
/// Cells are numbered row by row, inside a ring of spare cells that saves checking for the edge.
#[derive(Clone, Copy)]
pub(super) struct Lattice {
    pub cols: usize,
    pub rows: usize,
}

impl Lattice {
    pub fn new(width: u32, height: u32) -> Self {
        Self { cols: (width as usize - 1) / 2, rows: (height as usize - 1) / 2 }
    }

    /// The difference between the numbers of a cell and of the one below it.
    pub fn stride(self) -> usize {
        self.cols + 2
    }

    /// The rectangle of tiles from the top left cell to the bottom right one.
    pub fn bounds(self) -> Rect {
        Rect::new(Pos::new(1, 1), 2 * self.cols as i32 - 1, 2 * self.rows as i32 - 1)
    }

    /// An array with the value `inside` for each cell, and `ring` for each spare cell round the
    /// edge.
    pub fn filled<T: Copy>(self, inside: T, ring: T) -> Vec<T> {
        let mut cells = vec![ring; self.stride() * (self.rows + 2)];
        for row in cells.chunks_exact_mut(self.stride()).skip(1).take(self.rows) {
            row[1..=self.cols].fill(inside);
        }
        cells
    }

    #[inline]
    pub fn cell(self, tile: Pos) -> usize {
        ((tile.y + 1) >> 1) as usize * self.stride() + ((tile.x + 1) >> 1) as usize
    }

    #[inline]
    pub fn tile(self, cell: usize) -> Pos {
        // Knowing that it is not zero lets the compiler drop the division when nobody is watching.
        let stride = self.stride().max(1);
        Pos::new(2 * (cell % stride) as i32 - 1, 2 * (cell / stride) as i32 - 1)
    }

    /// What to add, wrapping, to a cell to reach each neighbour, in the order of `Dir::SIDES`.
    pub fn offsets(self) -> [usize; 4] {
        [self.stride().wrapping_neg(), 1, self.stride(), usize::MAX]
    }

    /// The ranges of cell numbers, one for each row, that cover a rectangle whose corners are
    /// cells.
    pub fn spans(self, rect: Rect) -> impl Iterator<Item = std::ops::Range<usize>> {
        let (first, cols) = (self.cell(rect.min), rect.width() as usize / 2 + 1);
        (0..rect.height() as usize / 2 + 1).map(move |row| {
            let start = first + row * self.stride();
            start..start + cols
        })
    }

    pub fn random_tile(self, rng: &mut Rng) -> Pos {
        Pos::new(2 * rng.below(self.cols) as i32 + 1, 2 * rng.below(self.rows) as i32 + 1)
    }

    pub fn tiles(self) -> impl Iterator<Item = Pos> {
        let across =
            move |row| (0..self.cols as i32).map(move |col| Pos::new(2 * col + 1, 2 * row + 1));
        (0..self.rows as i32).flat_map(across)
    }
}
