//! Shifting floors: mazes in which one sector after another fills with rock and is dug afresh.
//!
//! The filling spares any passage that is the only way to somewhere, and the new tunnels meet every
//! opening that the old ones did, so the floor always stays connected.

use rand::Rng as _;

use crate::content::Content;
use crate::floor::{Cut, DigSchedule, MazeRecipe, Plan, Recipe, Terrain, Tiles, VaultSupply};
use crate::game::Turn;
use crate::game::rules::items::falling;
use crate::game::rules::sight;
use crate::game::world::{Loot, State};
use crate::grid::{Distances, Pos, Rect, route};
use crate::protocol::{LivingState, Notice};
use crate::support::rng::{Dice, Seed};

/// The widths and heights that a sector may have. The largest that fits is used.
const SECTORS: [(i32, i32); 3] = [(9, 7), (7, 5), (5, 5)];

/// A sector is chosen within this many tiles of the hero, since a distant one would not affect
/// play.
const NEAR: i32 = 12;

/// A sector's warning lasts this many turns longer than the hero needs to walk out of it.
const LEEWAY: usize = 3;

pub fn begin(state: &mut State, content: &Content) {
    let (rest, is_ruled) = (content.tuning.shift_rest, state.is_guarded());
    state.level.living.activity = LivingState::Shifting { rest, sector: None, is_ruled };
}

/// Runs one turn of a shifting floor. `buried` is the loot from tiles that have just filled.
pub fn tick(turn: &mut Turn, buried: Vec<Loot>) {
    let (is_guarded, living) = (turn.state.is_guarded(), &mut turn.state.level.living);
    let LivingState::Shifting { rest, sector, is_ruled } = &mut living.activity else { return };
    if !living.doomed.is_empty() || !living.cuts.is_empty() {
        return;
    }
    if let Some(sector) = sector.take() {
        *rest = turn.content.tuning.shift_rest;
        drill(turn, sector, buried);
    } else if *is_ruled && !is_guarded {
        living.activity = LivingState::Still;
        turn.notice(Notice::Stilled);
    } else if *rest > 0 {
        *rest -= 1;
    } else {
        mark(turn);
    }
}

fn mark(turn: &mut Turn) {
    let (hero, level) = (turn.state.hero().pos, &turn.state.level);
    let tiles = level.unraised();
    let ways = Distances::from(&tiles, level.exit);
    let is_maze = |pos| {
        tiles[pos] == Terrain::Wall || tiles[pos] == Terrain::Corridor && ways.to(pos).is_some()
    };
    let fits = |sector: &Rect| {
        let inside = tiles.bounds().grown(-1);
        inside.contains(sector.min)
            && inside.contains(sector.max)
            && sector.positions().all(is_maze)
            && sector.rim().any(|pos| ways.to(pos).is_some())
    };
    let cells =
        Rect::at(hero).grown(NEAR).positions().filter(|pos| pos.x % 2 == 1 && pos.y % 2 == 1);
    let of_size = |(width, height)| {
        cells.clone().map(|min| Rect::new(min, width, height)).filter(fits).collect::<Vec<_>>()
    };
    let sectors = SECTORS.into_iter().map(of_size).find(|sectors| !sectors.is_empty());
    let Some(chosen) = sectors.and_then(|sectors| turn.state.rng.pick(&sectors)) else { return };

    let left = with_sector_filled(&tiles, chosen, &ways);
    let escape =
        route(&tiles, hero, |_| true, |pos| left.is_walkable(pos)).map_or(0, |way| way.len());
    let warning =
        (escape + LEEWAY).max(usize::from(turn.content.tuning.fill_warning) + LEEWAY).min(99) as u8;
    let living = &mut turn.state.level.living;
    for pos in chosen.positions().filter(|&pos| left[pos] != tiles[pos]) {
        living.doom(pos, warning);
    }
    if let LivingState::Shifting { sector, .. } = &mut living.activity {
        *sector = Some(chosen);
    }
    sight::chart(turn, chosen.grown(1).positions());
    turn.notice(Notice::SectorDoomed);
}

/// The terrain as it would be with a sector filled, except for passages that are needed to keep the
/// floor connected.
fn with_sector_filled(tiles: &Tiles, sector: Rect, ways: &Distances) -> Tiles {
    let (mut left, exit) = (tiles.clone(), ways.reached()[0]);
    left.fill(sector, Terrain::Wall);
    let mut joined = Distances::from(&left, exit);
    for opening in sector.rim().filter(|&pos| ways.to(pos).is_some()) {
        if joined.to(opening).is_none() {
            let nearer = |&pos: &Pos| {
                pos.sides()
                    .into_iter()
                    .find(|&side| ways.to(side).is_some_and(|steps| Some(steps) < ways.to(pos)))
            };
            for pos in std::iter::successors(Some(opening), nearer)
                .take_while(|&pos| joined.to(pos).is_none())
            {
                left[pos] = tiles[pos];
            }
            joined = Distances::from(&left, exit);
        }
    }
    left
}

fn drill(turn: &mut Turn, sector: Rect, buried: Vec<Loot>) {
    let state = &mut *turn.state;
    let (width, height) = (sector.width() as u32 + 2, sector.height() as u32 + 2);
    let plan = Plan::Recipe(Recipe::maze(MazeRecipe {
        width,
        height,
        split_min: 1,
        split_max: 3,
        ..MazeRecipe::default()
    }));
    let seed = Seed(state.rng.next_u64());
    let Some(mut drilling) =
        DigSchedule::of(&plan, seed, state.level.stage, &VaultSupply::default())
    else {
        return;
    };
    let (dx, dy) = (sector.min.x - 1, sector.min.y - 1);
    let level = &mut state.level;
    let tiles = level.unraised();
    for opening in sector.rim().filter(|&pos| !tiles.at(pos).is_rock()) {
        drilling.finished[sector.clamp(opening).shifted(-dx, -dy)] = Terrain::Corridor;
    }
    let placed = |cut: Cut| Cut {
        turn: state.turn + 1 + cut.turn,
        pos: cut.pos.shifted(dx, dy),
        terrain: Terrain::Corridor,
    };
    level.living.cuts =
        drilling.cuts().into_iter().map(placed).filter(|cut| tiles[cut.pos].is_rock()).collect();
    turn.notice(Notice::SectorFilled);
    for loot in buried {
        // A maze digs every tile whose coordinates are both odd, so buried loot is moved to one of
        // those.
        let cell = sector.clamp(Pos::new(loot.pos.x | 1, loot.pos.y | 1));
        if turn.state.level.living.cuts.iter().any(|cut| cut.pos == cell) {
            turn.state.level.living.tombs.loot.push(Loot { pos: cell, ..loot });
        } else {
            falling::set_down(turn, Loot { pos: cell, ..loot });
        }
    }
}
