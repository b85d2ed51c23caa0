//! Pathfinding on a grid: walking distances and shortest routes, by breadth-first search.

use super::{Dir, Grid, Ground, Pos};

/// The mark of a tile that cannot be entered, which saves each of its neighbours from testing it
/// again.
const REFUSED: u32 = u32::MAX;

/// The number of steps from one starting tile to every tile that can be reached from it.
#[derive(Debug)]
pub struct Distances {
    /// Each tile's distance plus one, so that 0 means unvisited and a new grid is only zeroed
    /// memory.
    marks: Grid<u32>,
    /// Every tile reached, nearest first.
    reached: Vec<Pos>,
}

impl Distances {
    /// The distances from `from` to every tile that can be walked to, without diagonal steps.
    pub fn from(tiles: &Grid<impl Ground>, from: Pos) -> Self {
        Self::spread(tiles, from, Dir::SIDES, on_foot(tiles), |_| false).0
    }

    /// The distances from `from` without diagonal steps, searching no farther than `goal`.
    pub fn until(tiles: &Grid<impl Ground>, from: Pos, goal: Pos) -> Self {
        Self::spread(tiles, from, Dir::SIDES, on_foot(tiles), |pos| pos == goal).0
    }

    /// The distances from `from` as creatures walk, with diagonal steps.
    pub fn eight_ways(tiles: &Grid<impl Ground>, from: Pos) -> Self {
        Self::spread(tiles, from, Dir::ALL, on_foot(tiles), |_| false).0
    }

    /// Breadth first, except that a costly tile waits until the search has caught up with it.
    ///
    /// A cost belongs to a tile and not to a step, so the first way found to each is the cheapest.
    fn spread<const N: usize>(
        tiles: &Grid<impl Ground>,
        from: Pos,
        dirs: [Dir; N],
        cost: impl Fn(Pos) -> Option<u8>,
        mut is_goal: impl FnMut(Pos) -> bool,
    ) -> (Self, Option<Pos>) {
        let (mut marks, width) = (tiles.blank(0), tiles.width() as isize);
        let mut reached = Vec::with_capacity(tiles.cells().len().min(512));
        let mut waiting = Vec::new();
        marks[from] = 1;
        reached.push(from);
        let (mut next, mut mark) = (0, 1);
        while next < reached.len() || !waiting.is_empty() {
            let ring = next..reached.len();
            next = ring.end;
            for index in ring {
                let at = reached[index];
                if is_goal(at) {
                    return (Self { marks, reached }, Some(at));
                }
                let cell = marks.index_of(at);
                for dir in dirs {
                    // Most neighbours have been met. One that is off the edge is caught after this.
                    let (to, (dx, dy)) = (at + dir, dir.offset());
                    let near = cell.wrapping_add_signed(dy as isize * width + dx as isize);
                    let Some(slot @ 0) = marks.cells_mut().get_mut(near) else { continue };
                    if !tiles.contains(to) || !tiles.clears_corners(at, dir) {
                        continue;
                    }
                    let cost = cost(to);
                    *slot = cost.map_or(REFUSED, |cost| mark + u32::from(cost));
                    match cost {
                        Some(1) => reached.push(to),
                        Some(_) => waiting.push(to),
                        None => {}
                    }
                }
            }
            mark += 1;
            if !waiting.is_empty() {
                reached.extend(waiting.extract_if(.., |&mut pos| marks[pos] <= mark));
            }
        }
        (Self { marks, reached }, None)
    }

    /// The steps from the start to a tile, if the search reached it.
    #[inline]
    pub fn to(&self, pos: Pos) -> Option<u32> {
        self.marks.get(pos).filter(|&mark| mark != REFUSED)?.checked_sub(1)
    }

    pub fn reached(&self) -> &[Pos] {
        &self.reached
    }

    pub fn farthest(&self) -> (Pos, u32) {
        let pos = self.reached[self.reached.len() - 1];
        (pos, self.marks[pos] - 1)
    }

    /// The tiles of a shortest way back from `pos`, which is included, to the start, which is not.
    pub fn trail(&self, tiles: &Grid<impl Ground>, pos: Pos) -> Vec<Pos> {
        self.trail_at(tiles, pos, &|_| Some(1))
    }

    fn trail_at(
        &self,
        tiles: &Grid<impl Ground>,
        pos: Pos,
        cost: &dyn Fn(Pos) -> Option<u8>,
    ) -> Vec<Pos> {
        let nearer = |&at: &Pos| {
            let steps = self.to(at)?.checked_sub(cost(at)?.into())?;
            // The start may be inside a wall, so the step is judged forwards.
            let leads_here = |dir: &Dir| {
                self.to(at + *dir) == Some(steps) && tiles.clears_corners(at + *dir, dir.opposite())
            };
            Dir::ALL.into_iter().find(leads_here).map(|dir| at + dir)
        };
        std::iter::successors(Some(pos), nearer).filter(|&at| self.to(at) > Some(0)).collect()
    }
}

fn on_foot(tiles: &Grid<impl Ground>) -> impl Fn(Pos) -> Option<u8> {
    |pos| tiles.is_walkable(pos).then_some(1)
}

/// The shortest walk over `allowed` tiles to the nearest goal, diagonals included. It is in reverse
/// order, so `pop` gives the next tile.
pub fn route(
    tiles: &Grid<impl Ground>,
    from: Pos,
    allowed: impl Fn(Pos) -> bool,
    is_goal: impl FnMut(Pos) -> bool,
) -> Option<Vec<Pos>> {
    cheapest_route(
        tiles,
        from,
        |pos| (tiles.is_walkable(pos) && allowed(pos)).then_some(1),
        is_goal,
    )
}

/// The cheapest walk to the nearest goal, in reverse order. `cost` gives the price of entering a
/// tile, from 1 up, or `None` if it is blocked.
pub fn cheapest_route(
    tiles: &Grid<impl Ground>,
    from: Pos,
    cost: impl Fn(Pos) -> Option<u8>,
    mut is_goal: impl FnMut(Pos) -> bool,
) -> Option<Vec<Pos>> {
    search(tiles, from, &cost, &mut is_goal)
}

/// The body of [`cheapest_route`]. It takes trait objects so that it is compiled once, and not for
/// every caller.
fn search(
    tiles: &Grid<impl Ground>,
    from: Pos,
    cost: &dyn Fn(Pos) -> Option<u8>,
    is_goal: &mut dyn FnMut(Pos) -> bool,
) -> Option<Vec<Pos>> {
    let (distances, goal) = Distances::spread(tiles, from, Dir::ALL, cost, is_goal);
    Some(distances.trail_at(tiles, goal?, cost))
}

/// The shortest walk to one tile, in reverse order. It first searches only near the straight line,
/// where most routes lie.
pub fn route_to(
    tiles: &Grid<impl Ground>,
    from: Pos,
    goal: Pos,
    is_open: impl Fn(Pos) -> bool,
) -> Option<Vec<Pos>> {
    const SLACK: i32 = 2;
    let within = |steps: i32| {
        let is_on_the_way = |pos| from.distance(pos) + goal.distance(pos) <= steps && is_open(pos);
        cheapest_route(tiles, from, |pos| is_on_the_way(pos).then_some(1), |pos| pos == goal)
            .filter(|way| way.len() <= steps as usize)
    };
    within(from.distance(goal) + SLACK).or_else(|| within(i32::MAX))
}
