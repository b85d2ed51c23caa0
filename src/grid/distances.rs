//! Walking distances and shortest routes, by breadth-first search.

use super::{Dir, Grid, Pos, Tiles};

pub struct Distances {
    /// Steps plus one, so that a fresh grid is zeroed memory and costs nothing until it is touched.
    marks: Grid<u32>,
    /// Every tile reached, nearest first.
    reached: Vec<Pos>,
}

impl Distances {
    /// Four-way steps from `from` to everywhere that can be walked to.
    pub fn from(tiles: &Tiles, from: Pos) -> Self {
        Self::spread(tiles, from, Dir::SIDES, |_| true, |_| false).0
    }

    /// The same, but only as far out as `goal`.
    pub fn until(tiles: &Tiles, from: Pos, goal: Pos) -> Self {
        Self::spread(tiles, from, Dir::SIDES, |_| true, |pos| pos == goal).0
    }

    fn spread<const N: usize>(
        tiles: &Tiles,
        from: Pos,
        dirs: [Dir; N],
        allowed: impl Fn(Pos) -> bool,
        mut is_goal: impl FnMut(Pos) -> bool,
    ) -> (Self, Option<Pos>) {
        let mut marks = tiles.blank(0);
        let mut reached = Vec::with_capacity(tiles.cells().len().min(512));
        marks[from] = 1;
        reached.push(from);
        let mut next = 0;
        while let Some(&at) = reached.get(next) {
            if is_goal(at) {
                return (Self { marks, reached }, Some(at));
            }
            next += 1;
            let mark = marks[at] + 1;
            for dir in dirs {
                let to = at + dir;
                if marks.get(to) == Some(0) && tiles.can_step(at, dir) && allowed(to) {
                    marks[to] = mark;
                    reached.push(to);
                }
            }
        }
        (Self { marks, reached }, None)
    }

    pub fn to(&self, pos: Pos) -> Option<u32> {
        self.marks.get(pos)?.checked_sub(1)
    }

    pub fn reached(&self) -> &[Pos] {
        &self.reached
    }

    pub fn farthest(&self) -> (Pos, u32) {
        let pos = self.reached[self.reached.len() - 1];
        (pos, self.marks[pos] - 1)
    }

    /// The tiles of a shortest way back from `pos`, which is included, to the start, which is not.
    pub fn trail(&self, tiles: &Tiles, pos: Pos) -> Vec<Pos> {
        let nearer = |&at: &Pos| {
            let steps = self.to(at)?.checked_sub(1)?;
            // The start may be inside a wall, so the step is judged forwards.
            let leads_here = |dir: &Dir| {
                self.to(at + *dir) == Some(steps) && tiles.can_step(at + *dir, dir.opposite())
            };
            Dir::ALL.into_iter().find(leads_here).map(|dir| at + dir)
        };
        std::iter::successors(Some(pos), nearer).filter(|&at| self.to(at) > Some(0)).collect()
    }
}

/// The shortest eight-way walk over allowed tiles to the nearest goal, as a stack: next tile last.
pub fn route(
    tiles: &Tiles,
    from: Pos,
    allowed: impl Fn(Pos) -> bool,
    is_goal: impl FnMut(Pos) -> bool,
) -> Option<Vec<Pos>> {
    let (distances, goal) = Distances::spread(tiles, from, Dir::ALL, allowed, is_goal);
    Some(distances.trail(tiles, goal?))
}
