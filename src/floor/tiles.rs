//! A floor's grid of terrain: questions about all of it at once, and its form in saves.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Terrain;
use crate::grid::{Grid, MAX_SIDE, Pos, Rect};

/// The terrain of every tile of a floor.
pub type Tiles = Grid<Terrain>;

impl Tiles {
    /// Calls `visit` with each row's number, and the rows above, at and below it, each padded with
    /// void at both ends.
    ///
    /// Work on whole rows, with no edge to check for, compiles to vector instructions.
    pub fn for_each_row_triple(&self, mut visit: impl FnMut(i32, [&[Terrain]; 3])) {
        let width = self.width();
        let mut band = [(); 3].map(|()| vec![Terrain::Void; width + 2]);
        band[2][1..=width].copy_from_slice(self.row(0));
        for y in 0..self.height() {
            band.rotate_left(1);
            match &mut band[2][1..=width] {
                below if y + 1 < self.height() => below.copy_from_slice(self.row(y + 1)),
                below => below.fill(Terrain::Void),
            }
            visit(y as i32, [&band[0][..width + 2], &band[1][..width + 2], &band[2][..width + 2]]);
        }
    }

    /// Whether every tile is of the seven basic kinds that the digits format can hold.
    pub fn is_plain(&self) -> bool {
        // Without a branch for each tile, a stretch is judged all at once.
        let is_plain =
            |stretch: &[Terrain]| stretch.iter().fold(true, |all, tile| all & tile.is_plain());
        self.cells().chunks(256).all(is_plain)
    }

    pub fn has_open(&self) -> bool {
        self.cells().iter().any(|tile| tile.is_walkable())
    }

    /// A copy in which everything but rock is plain floor, for asking what would connect if water,
    /// bars and locks were gone.
    pub fn without_obstacles(&self) -> Self {
        self.map(|tile| if tile.is_rock() { tile } else { Terrain::Room })
    }

    pub fn holds_within(&self, area: Rect, wanted: Terrain) -> bool {
        let (min, max) = (self.bounds().clamp(area.min), self.bounds().clamp(area.max));
        let row = |y: i32| &self.row(y as usize)[min.x as usize..=max.x as usize];
        (min.y..=max.y).any(|y| row(y).iter().fold(false, |any, &tile| any | (tile == wanted)))
    }

    pub fn find(&self, tile: Terrain) -> Option<Pos> {
        const STRETCH: usize = 64;
        let holds = |stretch: &[Terrain]| stretch.iter().fold(false, |any, &it| any | (it == tile));
        let start = STRETCH * self.cells().chunks(STRETCH).position(holds)?;
        let index = start + self.cells()[start..].iter().position(|&here| here == tile)?;
        Some(Pos::new((index % self.width()) as i32, (index / self.width()) as i32))
    }

    /// Turns all void that touches anything but rock into wall.
    pub fn raise_walls(&mut self) {
        let last = self.height() - 1;
        // Whole rows at a time, which the compiler turns into vector instructions.
        let mut near = vec![false; self.width() + 2];
        for y in 0..=last {
            let (above, here, below) =
                (self.row(y.saturating_sub(1)), self.row(y), self.row(last.min(y + 1)));
            for (near, ((a, b), c)) in near[1..].iter_mut().zip(above.iter().zip(here).zip(below)) {
                *near = !(a.is_rock() & b.is_rock() & c.is_rock());
            }
            let triples = near.iter().zip(&near[1..]).zip(&near[2..]);
            for (tile, ((a, b), c)) in self.row_mut(y).iter_mut().zip(triples) {
                *tile = if (*tile == Terrain::Void) & (a | b | c) { Terrain::Wall } else { *tile };
            }
        }
    }
}

/// Saves hold tiles as rows of codes, which a person can still read as a map.
impl Serialize for Tiles {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let digits =
            |row: &[Terrain]| row.iter().map(|tile| char::from(tile.code())).collect::<String>();
        serializer.collect_seq(self.rows().map(digits))
    }
}

impl<'de> Deserialize<'de> for Tiles {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rows = Vec::<String>::deserialize(deserializer)?;
        let width = rows.first().map_or(0, String::len);
        if width == 0 || width.max(rows.len()) > MAX_SIDE {
            return Err(de::Error::custom(format!("a floor has 1 to {MAX_SIDE} rows and columns")));
        }
        let tiles = |row: &String| row.chars().map(Terrain::from_code).collect::<Option<Vec<_>>>();
        let rows: Option<Vec<_>> =
            rows.iter().map(|row| tiles(row).filter(|row| row.len() == width)).collect();
        let rows =
            rows.ok_or_else(|| de::Error::custom("rows must be equally long, of digits 0 to 6"))?;
        Ok(Self::from_rows(&rows, Terrain::Void))
    }
}
