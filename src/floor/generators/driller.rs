//! The driller maze algorithm: several diggers tunnel through rock at once, a cell at a time,
//! turning and splitting as they go.

use std::hint::select_unpredictable;

use rand::Rng as _;

use super::maze_cells::{DugCell, MazeCells};
use crate::floor::lattice::Lattice;
use crate::floor::{DrillerReport, MazeRecipe, Step};
use crate::grid::{Dir, Pos};
use crate::support::rng::{Dice, Rng};

/// A table for picking a random side from a bit set of sides. Each set has twelve entries, which
/// divide evenly among one to four sides.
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

/// The Wyrand random number generator. Its state fits one register, which makes the drilling loop
/// faster than the game's usual generator does.
struct FastRng {
    state: u64,
    /// The next result, computed in advance so that a mispredicted branch does not delay it.
    ready: RandomBits,
}

impl FastRng {
    fn new(rng: &mut Rng) -> Self {
        let mut draws = Self { state: rng.next_u64(), ready: RandomBits(0) };
        draws.take();
        draws
    }

    #[inline]
    fn take(&mut self) -> RandomBits {
        self.state = self.state.wrapping_add(0x2d35_8dcc_aa6c_78a5);
        let product = u128::from(self.state) * u128::from(self.state ^ 0x8bb8_4b93_962e_acc9);
        std::mem::replace(&mut self.ready, RandomBits((product >> 64) as u64 ^ product as u64))
    }
}

/// 64 random bits, split among all the choices of one driller's move, since drawing them is much of
/// its cost.
#[derive(Clone, Copy)]
struct RandomBits(u64);

impl RandomBits {
    /// A number below `count`, from the `bits` bits that start at `from`.
    #[inline]
    fn below(self, from: u32, bits: u32, count: u64) -> u64 {
        ((self.0 >> from & ((1 << bits) - 1)) * count) >> bits
    }

    #[inline]
    fn index(self, length: usize) -> usize {
        self.below(32, 32, length as u64) as usize
    }

    #[inline]
    fn side(self, sides: u8) -> u8 {
        PICKS[usize::from(sides & 0xf)][self.below(0, 8, 12) as usize]
    }

    #[inline]
    fn turn_in(self, recipe: &MazeRecipe) -> u16 {
        (recipe.turn_min + self.below(8, 12, (recipe.turn_max - recipe.turn_min + 1).into()) as u32)
            as u16
    }

    #[inline]
    fn split_in(self, recipe: &MazeRecipe) -> u16 {
        (recipe.split_min
            + self.below(20, 12, (recipe.split_max - recipe.split_min + 1).into()) as u32)
            as u16
    }
}

/// One of the diggers that tunnel a maze, with the steps left until it next turns and splits.
#[derive(Clone, Copy)]
struct Driller {
    spot: DugCell,
    /// The direction in which the driller is digging, as an index into `Dir::SIDES`.
    facing: u8,
    turn_in: u16,
    split_in: u16,
}

impl Driller {
    #[inline]
    fn new(spot: DugCell, sides: u8, luck: RandomBits, recipe: &MazeRecipe) -> Self {
        Self {
            spot,
            facing: luck.side(sides),
            turn_in: luck.turn_in(recipe),
            split_in: luck.split_in(recipe),
        }
    }

    #[inline]
    fn report(self, number: usize, lattice: Lattice) -> DrillerReport {
        let (pos, facing) =
            (lattice.tile(self.spot.cell as usize), Dir::SIDES[usize::from(self.facing % 4)]);
        DrillerReport {
            number: number as u32,
            pos,
            facing,
            turn_in: self.turn_in,
            split_in: self.split_in,
        }
    }
}

/// Drills a maze, moving the drillers in turn until every cell is dug.
///
/// A driller that is boxed in jumps to a random dug cell from the warp list. Every move digs a cell
/// or shortens that list, so the work is linear and no cell is missed.
#[inline(never)]
pub(super) fn drill(
    recipe: MazeRecipe,
    lattice: Lattice,
    rng: &mut Rng,
    watch: &mut impl FnMut(Step),
) -> MazeCells {
    let cap = if recipe.max_drillers == 0 { usize::MAX } else { recipe.max_drillers as usize };
    let (mut maze, mut draws) = (MazeCells::solid(lattice), FastRng::new(rng));
    let cells = lattice.cols * lattice.rows;
    let (mut drillers, mut warp_list) = (Vec::with_capacity(cells / 4), Vec::with_capacity(cells));
    for corner in corners(lattice, rng).take(recipe.starters as usize) {
        let spot = maze.start(corner);
        let starter = Driller::new(spot, maze.undug(spot), draws.take(), &recipe);
        watch(Step::Started(starter.report(drillers.len(), lattice)));
        warp_list.push(spot);
        drillers.push(starter);
    }

    let (mut next, mut left) = (0, cells - drillers.len());
    while left > 0 {
        if next >= drillers.len() {
            next = 0;
        }
        let number = next;
        next += 1;
        let (driller, luck) = (&mut drillers[number], draws.take());
        let mut is_turning = driller.turn_in == 1;
        let sides = maze.undug(driller.spot);
        if sides == 0 {
            // One try only: trying until it works would spoil the long straight runs.
            let drawn = luck.index(warp_list.len());
            let sides = maze.undug(warp_list[drawn]);
            if sides == 0 {
                warp_list.swap_remove(drawn);
                // Any boxed-in cell would do until its next visit, and this one stays in the cache.
                driller.spot = DugCell::NOWHERE;
                continue;
            }
            driller.spot = warp_list[drawn];
            driller.facing = luck.side(sides);
            watch(Step::Warped(driller.report(number, lattice)));
        } else {
            let others = sides & !(1 << (driller.facing % 4));
            is_turning |= others == sides;
            driller.facing =
                select_unpredictable(is_turning & (others != 0), luck.side(others), driller.facing);
        }
        driller.turn_in =
            select_unpredictable(is_turning, luck.turn_in(&recipe), driller.turn_in - 1);
        driller.split_in -= 1;
        driller.spot = maze.dig(driller.spot, driller.facing);
        warp_list.push(driller.spot);
        left -= 1;
        if driller.split_in > 0 {
            watch(Step::Drilled(driller.report(number, lattice)));
            continue;
        }

        driller.split_in = luck.split_in(&recipe);
        watch(Step::Drilled(driller.report(number, lattice)));
        let (spot, flanks) =
            (driller.spot, maze.undug(driller.spot) & !(1 << (driller.facing % 4)));
        if flanks != 0 && drillers.len() < cap {
            let child = Driller::new(spot, flanks, draws.take(), &recipe);
            watch(Step::Split(child.report(drillers.len(), lattice)));
            drillers.push(child);
        }
    }
    maze
}

/// The four corner cells, starting with a random one and then the one opposite.
fn corners(lattice: Lattice, rng: &mut Rng) -> impl Iterator<Item = Pos> + use<> {
    let (bounds, first) = (lattice.bounds(), rng.below(4));
    let (xs, ys) = ([bounds.min.x, bounds.max.x], [bounds.min.y, bounds.max.y]);
    [0, 3, 1, 2]
        .into_iter()
        .map(move |corner| Pos::new(xs[(corner ^ first) % 2], ys[(corner ^ first) / 2]))
}
