//! Hunger and natural healing. The belly empties with time, and the hero heals only while it is not
//! empty.

use super::health::{self, Harm};
use crate::content::{LivingKind, Trait, Tuning};
use crate::floor::{Heading, Style};
use crate::game::Turn;
use crate::game::rules::items::identify;
use crate::game::rules::living;
use crate::game::world::{Actor, BELLY_POINT, Mood, Who};
use crate::grid::{Pos, route_to};
use crate::protocol::{Cause, Event, Hunger, Notice};

/// The hero does not heal while a monster that is chasing them is within this many tiles and can
/// get at them.
const CHASE: i32 = 3;

pub fn full(tuning: &Tuning) -> u32 {
    u32::from(tuning.belly) * BELLY_POINT
}

pub fn tick(turn: &mut Turn) {
    let tuning = &turn.content.tuning;
    if turn.state.hunger(tuning) == Hunger::Starving {
        return health::hurt(
            turn,
            Who::HERO,
            Harm::new(tuning.starvation_damage, None, Cause::Starvation),
        );
    }
    if turn.state.turn.is_multiple_of(tuning.ring_turns.into()) {
        identify::ring_acts(turn, Who::HERO, |it| {
            matches!(it, Trait::Hunger(_) | Trait::Regeneration(_))
        });
    }
    mend(turn);
    if turn.state.level.stage.heading == Heading::Up {
        return;
    }
    let gear = turn.state.hero().rate(turn.content, |each| match each {
        Trait::Hunger(percent) => Some(percent),
        _ => None,
    });
    // A floor that shifts is a maze, even one that is drawn with a lair beside it.
    let is_maze = turn.state.level.style == Style::Maze
        || living::living_kind(turn.state, turn.content) == LivingKind::Shifting;
    let floor = if is_maze { u32::from(tuning.maze_hunger) } else { 100 };
    drain(turn, gear * floor / u32::from(tuning.turns_per_belly));
}

/// Empties the belly by an amount. It warns only when hunger reaches a new stage, because every
/// warning interrupts a walk.
fn drain(turn: &mut Turn, amount: u32) {
    let before = turn.state.hunger(&turn.content.tuning);
    turn.state.belly = turn.state.belly.saturating_sub(amount);
    let after = turn.state.hunger(&turn.content.tuning);
    if after > before {
        turn.emit(Event::GrewHungry(after));
    }
}

/// Gives the hero one turn's natural healing.
fn mend(turn: &mut Turn) {
    let (state, hero) = (&*turn.state, turn.state.hero());
    let can_get_at = |it: &Actor| {
        let (gait, tiles) = (it.gait(turn.content), &state.level.tiles);
        let is_open = |pos: Pos| {
            pos == hero.pos || pos.distance(hero.pos) <= CHASE && gait.enters(tiles.at(pos))
        };
        it.pos.distance(hero.pos) < CHASE
            || gait.phases
            || route_to(tiles, it.pos, hero.pos, is_open).is_some()
    };
    // Otherwise walking away from a monster would be as good as a rest.
    let is_chased = || {
        state.monsters().any(|(who, it)| {
            it.mind.mood == Mood::Hunting
                && !it.is_disabled()
                && it.is_hostile_to(hero)
                && state.shows(who)
                && it.pos.distance(hero.pos) <= CHASE
                && !it.has(Trait::Timid, turn.content)
                && can_get_at(it)
        })
    };
    if hero.hp == hero.max_hp || hero.hp == 0 || is_chased() {
        return;
    }
    let rate = hero.rate(turn.content, |each| match each {
        Trait::Regeneration(percent) => Some(percent),
        _ => None,
    });
    let per_point = u32::from(turn.content.tuning.regeneration_turns) * 100;
    let progress = state.mending.saturating_add(u32::from(hero.max_hp) * rate);
    let hp = (u32::from(hero.hp) + progress / per_point).min(hero.max_hp.into());
    turn.state.mending = progress % per_point;
    turn.state[Who::HERO].hp = hp as u16;
}

pub fn famish(turn: &mut Turn, points: u8) {
    if turn.state.level.stage.heading == Heading::Down {
        turn.notice(Notice::Famished);
        drain(turn, u32::from(points) * BELLY_POINT);
    }
}

pub fn feed(turn: &mut Turn, points: u8) {
    turn.state.belly =
        (turn.state.belly + u32::from(points) * BELLY_POINT).min(full(&turn.content.tuning));
    turn.emit(Event::Fed);
}
