//! Waking floors, which start as solid rock and are dug out round the hero, turn by turn.

use std::ops::RangeInclusive;

use super::{hoards, tunnels};
use crate::content::Content;
use crate::floor::{DigSchedule, Terrain, Tiles};
use crate::game::Turn;
use crate::game::world::{BuriedThings, State};
use crate::protocol::{LivingState, Notice};

/// This many turns of digging are done before the hero's first move, so that there is somewhere to
/// step.
const HEAD_START: u32 = 2;

/// How many extra steps it takes to fetch one of this floor's hoards.
const DETOUR: RangeInclusive<u32> = 8..=120;

/// The order in which the generator dug the hero's floor. A floor that was drawn by hand is opened
/// outwards from the hero instead.
pub fn drilling(state: &State, content: &Content) -> DigSchedule {
    let (setup, level) = (&state.setup, &state.level);
    let (plan, supply) = (
        setup.course.plan(level.stage, content),
        setup.course.supply(setup.seed, level.stage, content),
    );
    let dug = DigSchedule::of(&plan, setup.seed, level.stage, &supply);
    dug.filter(|it| it.finished == *level.tiles && it.start != level.exit)
        .unwrap_or_else(|| DigSchedule::from_within(Tiles::clone(&level.tiles), state.hero().pos))
}

/// Turns a finished floor back into rock, entombing all that is on it, and schedules its digging.
pub fn begin(state: &mut State, content: &Content, drilling: DigSchedule) {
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
    level.living.tombs = BuriedThings {
        monsters: state.actors.split_off(1),
        loot: std::mem::take(&mut level.loot),
        traps: std::mem::take(&mut level.traps),
    };
    level.living.activity = LivingState::Waking;
    level.living.cuts = cuts;
    tunnels::advance(&mut Turn::new(state, content));
    // Several turns' tiles have opened at once, but only the latest should be shown as a driller.
    state.level.living.drillers.truncate(1);
}

pub fn tick(turn: &mut Turn) {
    let living = &mut turn.state.level.living;
    if living.cuts.is_empty() && living.drillers.is_empty() {
        living.activity = LivingState::Still;
        turn.notice(Notice::Stilled);
    }
}
