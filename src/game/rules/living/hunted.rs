//! Hunted floors: the stairs and treasure are shown from the start, and hunters wake to chase a
//! hero who lingers.

use std::ops::RangeInclusive;

use super::hoards;
use crate::content::{Content, MonsterId};
use crate::floor::Terrain;
use crate::game::Turn;
use crate::game::rules::floors::{difficulty, spawning};
use crate::game::world::{Actor, State};
use crate::protocol::{Event, LivingState};

/// How many extra steps it takes to fetch one of this floor's hoards.
const DETOUR: RangeInclusive<u32> = 12..=70;

/// A hunter appears at least this many tiles from the hero, if the floor has room.
const FAIR_START: i32 = 9;
const MOST_HUNTERS: usize = 3;

pub fn begin(state: &mut State, content: &Content, hunter: MonsterId) {
    hoards::hide(state, content, DETOUR);
    let level = &mut state.level;
    level.chart.tiles[level.exit] = level.tiles[level.exit];
    level.living.activity =
        LivingState::Hunted { hunter, wakes_in: content.tuning.hunter_wakes.0, woken: 0 };
}

pub fn tick(turn: &mut Turn) {
    let LivingState::Hunted { hunter, wakes_in, woken } = &mut turn.state.level.living.activity
    else {
        return;
    };
    *wakes_in = wakes_in.saturating_sub(1);
    if *wakes_in == 0 {
        *wakes_in = turn.content.tuning.hunter_wakes.1;
        *woken = woken.saturating_add(1);
        let hunter = *hunter;
        wake(turn, hunter);
    }
}

/// Adds a hunter at the stairs that the hero came by or, if those are too close, somewhere far from
/// the hero.
fn wake(turn: &mut Turn, kind: MonsterId) {
    let (state, hero) = (&*turn.state, turn.state.hero().pos);
    if state.monsters().filter(|(_, it)| it.kind == Some(kind)).count() >= MOST_HUNTERS {
        return;
    }
    let entrance =
        state.level.tiles.all_where(Terrain::is_stairs).find(|&pos| pos != state.level.exit);
    let place = entrance
        .filter(|&pos| pos.distance(hero) >= FAIR_START && state.is_vacant(pos))
        .or_else(|| spawning::free_spot(turn, |_, _, pos| pos.distance(hero) >= FAIR_START))
        .or_else(|| spawning::free_spot(turn, |_, _, _| true));
    let Some(pos) = place else { return };
    let mut hunter =
        Actor::monster(kind, difficulty::rank(turn.state, turn.content), pos, turn.content);
    hunter.mind.hunt(hero);
    if let Some(who) = spawning::add_monster(turn.state, hunter) {
        turn.emit(Event::HunterWoke(turn.state[who].subject()));
    }
}
