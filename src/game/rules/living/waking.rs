//! A floor that is dug round the hero.

use std::ops::RangeInclusive;

use super::{hoards, tunnels};
use crate::content::Content;
use crate::floor::{Drilling, Terrain, Tiles};
use crate::game::Turn;
use crate::game::world::{State, Tombs};
use crate::protocol::{LivingState, Notice};

/// The drillers are this far ahead, so that the hero has somewhere to step.
const HEAD_START: u32 = 2;

const DETOUR: RangeInclusive<u32> = 8..=120;

/// How the generator dug the hero's floor. One that was drawn or edited opens from the stairs instead.
pub fn drilling(state: &State, content: &Content) -> Drilling {
    let (setup, level) = (&state.setup, &state.level);
    let (plan, supply) = (
        setup.course.plan(level.stage, content),
        setup.course.supply(setup.seed, level.stage, content),
    );
    let dug = Drilling::of(&plan, setup.seed, level.stage, &supply);
    dug.filter(|it| it.finished == *level.tiles && it.start != level.exit)
        .unwrap_or_else(|| Drilling::from_within(Tiles::clone(&level.tiles), state.hero().pos))
}

/// Turns a finished floor back into rock, with all that is on it.
pub fn begin(state: &mut State, content: &Content, drilling: Drilling) {
    hoards::hide(state, content, DETOUR);
    state.level.chart.loot.clear();
    let level = &mut state.level;
    let mut cuts = drilling.cuts();
    for cut in &mut cuts {
        cut.turn = state.turn + cut.turn.saturating_sub(HEAD_START);
    }
    level.tiles = level.tiles.blank(Terrain::Wall).into();
    level.chart.tiles = level.tiles.clone();
    level.recount();
    level.living.tombs = Tombs {
        monsters: state.actors.split_off(1),
        loot: std::mem::take(&mut level.loot),
        traps: std::mem::take(&mut level.traps),
    };
    level.living.pulse = LivingState::Waking;
    level.living.cuts = cuts;
    tunnels::advance(&mut Turn::new(state, content));
    // Of the first few tiles, only the latest is a head.
    state.level.living.drillers.truncate(1);
}

pub fn tick(turn: &mut Turn) {
    let living = &mut turn.state.level.living;
    if living.cuts.is_empty() && living.drillers.is_empty() {
        living.pulse = LivingState::Still;
        turn.notice(Notice::Stilled);
    }
}
