//! Hunger, the clock that keeps the hero moving downward, and the healing that food pays for.

use super::actor::Who;
use super::combat::{self, Harm};
use super::{State, Turn};
use crate::content::{Trait, Tuning};
use crate::protocol::{Cause, Event, Hunger};
use crate::rng::Heading;

const POINT: u32 = 10_000;

pub(super) fn full(tuning: &Tuning) -> u32 {
    u32::from(tuning.belly) * POINT
}

impl State {
    pub(super) fn belly_points(&self) -> u16 {
        self.belly.div_ceil(POINT) as u16
    }

    pub(super) fn hunger(&self, tuning: &Tuning) -> Hunger {
        match self.belly_points() {
            // The prize sustains whoever carries it.
            _ if self.level.stage.heading == Heading::Up => Hunger::Fed,
            0 => Hunger::Starving,
            points if points <= tuning.starving_at => Hunger::Famished,
            points if points <= tuning.hungry_at => Hunger::Hungry,
            _ => Hunger::Fed,
        }
    }
}

pub(super) fn tick(turn: &mut Turn) {
    let tuning = &turn.content.tuning;
    let before = turn.state.hunger(tuning);
    if before == Hunger::Starving {
        return combat::hurt(
            turn,
            Who::HERO,
            Harm::new(tuning.starvation_damage, None, Cause::Starvation),
        );
    }
    mend(turn);
    if turn.state.level.stage.heading == Heading::Up {
        return;
    }
    let gear = turn.state.hero().rate(turn.content, |each| match each {
        Trait::Hunger(percent) => Some(percent),
        _ => None,
    });
    let floor = if turn.state.level.is_maze { u32::from(tuning.maze_hunger) } else { 100 };
    turn.state.belly =
        turn.state.belly.saturating_sub(gear * floor / u32::from(tuning.turns_per_belly));
    // Warn only on crossing a threshold, because every warning interrupts a walk.
    let after = turn.state.hunger(tuning);
    if after > before {
        turn.emit(Event::GrewHungry(after));
    }
}

fn mend(turn: &mut Turn) {
    let (state, hero) = (&*turn.state, turn.state.hero());
    if hero.hp == hero.max_hp || hero.hp == 0 {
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

pub(super) fn feed(turn: &mut Turn, points: u8) {
    turn.state.belly =
        (turn.state.belly + u32::from(points) * POINT).min(full(&turn.content.tuning));
    turn.emit(Event::Fed);
}
