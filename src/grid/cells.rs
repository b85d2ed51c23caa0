//! [`Grid`], a two-dimensional array that is indexed by position.

use std::ops::{Index, IndexMut};

use super::{Pos, Rect};

/// The most tiles that a floor can have along either side.
pub const MAX_SIDE: usize = 4001;

/// A rectangular array with one value for each tile of a floor, stored row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    width: usize,
    height: usize,
    cells: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub fn new(width: usize, height: usize, value: T) -> Self {
        Self { width, height, cells: vec![value; width * height] }
    }

    /// A grid as wide as the longest row, with short rows padded.
    pub fn from_rows(rows: &[Vec<T>], padding: T) -> Self {
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        let mut grid = Self::new(width, rows.len(), padding);
        for (y, row) in rows.iter().enumerate() {
            grid.row_mut(y)[..row.len()].copy_from_slice(row);
        }
        grid
    }

    /// A new grid of the same size, filled with one value of any type.
    pub fn blank<U: Copy>(&self, value: U) -> Grid<U> {
        Grid::new(self.width, self.height, value)
    }

    pub fn map<U>(&self, change: impl Fn(T) -> U) -> Grid<U> {
        Grid {
            width: self.width,
            height: self.height,
            cells: self.cells.iter().copied().map(change).collect(),
        }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(Pos::default(), self.width as i32, self.height as i32)
    }

    #[inline]
    pub fn contains(&self, pos: Pos) -> bool {
        (pos.x as usize) < self.width && (pos.y as usize) < self.height
    }

    #[inline]
    pub fn get(&self, pos: Pos) -> Option<T> {
        if self.contains(pos) { Some(self[pos]) } else { None }
    }

    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    pub fn row(&self, y: usize) -> &[T] {
        &self.cells[y * self.width..][..self.width]
    }

    pub fn row_mut(&mut self, y: usize) -> &mut [T] {
        &mut self.cells[y * self.width..][..self.width]
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        (0..self.height).map(|y| self.row(y))
    }

    /// Every position whose value passes the test, in reading order.
    pub fn all_where(&self, wanted: impl Fn(T) -> bool + Copy) -> impl Iterator<Item = Pos> {
        self.rows().zip(0..).flat_map(move |(row, y)| {
            row.iter()
                .zip(0..)
                .filter(move |(value, _)| wanted(**value))
                .map(move |(_, x)| Pos::new(x, y))
        })
    }

    pub fn fill(&mut self, rect: Rect, value: T) {
        for y in rect.min.y..=rect.max.y {
            self.row_mut(y as usize)[rect.min.x as usize..=rect.max.x as usize].fill(value);
        }
    }
}

impl<T> Grid<T> {
    /// The index of a position in [`Self::cells`].
    #[inline]
    pub fn index_of(&self, pos: Pos) -> usize {
        pos.y as usize * self.width + pos.x as usize
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.index_of(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let index = self.index_of(pos);
        &mut self.cells[index]
    }
}
