//! Closing floors, which fill with rock from the far end towards the exit.

use std::ops::RangeInclusive;

use super::hoards;
use crate::content::{Content, Tuning};
use crate::game::Turn;
use crate::game::world::State;
use crate::grid::{Pos, Rect};
use crate::protocol::{Goal, LivingState};

/// How many extra steps it takes to fetch one of this floor's hoards.
const DETOUR: RangeInclusive<u32> = 4..=12;

/// While the exit is sealed by a guard or holds the prize, the rock stops this many steps short of
/// it.
const RING: u32 = 10;

/// How many turns the rock takes to advance by `steps` tiles.
fn span(steps: u32, tuning: &Tuning) -> u32 {
    steps * u32::from(tuning.closing_pace) / 100
}

pub fn begin(state: &mut State, content: &Content) {
    let (hero, tiles) = (state.hero().pos, state.level.unraised());
    let ways = state.level.distances_to_exit().clone();
    let Some(steps) = ways.to(hero) else { return };
    let trail = ways.trail(&tiles, hero);
    let spurs: Vec<Pos> = hoards::hide(state, content, DETOUR)
        .into_iter()
        .flat_map(|pos| ways.trail(&tiles, pos))
        .collect();
    let level = &mut state.level;
    for &pos in trail.iter().chain(&spurs).chain(&[level.exit]) {
        Rect::at(pos).grown(1).positions().for_each(|near| level.note(near));
    }
    let spare = content.tuning.closing_grace.max(content.tuning.fill_warning.into()).into();
    level.living.activity =
        LivingState::Closing { left: span(steps, &content.tuning) + spare, spare, trail };
}

pub fn tick(turn: &mut Turn) {
    let (state, tuning) = (&mut *turn.state, &turn.content.tuning);
    let (hero, is_sealed) =
        (state.hero().pos, state.is_guarded() || state.level.goal == Goal::Prize);
    let ways = state.level.distances_to_exit().clone();
    let living = &mut state.level.living;
    let LivingState::Closing { left, spare, .. } = &mut living.activity else { return };
    let warning = u32::from(tuning.fill_warning);
    if !is_sealed || *left > span(RING, tuning) + warning {
        *left = left.saturating_sub(1);
    }
    let left = *left;
    let due = |pos| Some(left.saturating_sub(span(ways.to(pos)?, tuning)));
    *spare = due(hero).unwrap_or(left);
    for &pos in ways.reached()[1..].iter().rev().take_while(|&&pos| due(pos) <= Some(warning)) {
        living.doom(pos, tuning.fill_warning);
    }
    // When the rock reaches the exit, a hero who stands on it, or is off the paths in a pool, is
    // forced to the next floor.
    turn.falling |= left == 0 && (hero == state.level.exit || ways.to(hero).is_none());
}
