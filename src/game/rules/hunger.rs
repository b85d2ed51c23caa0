//! Hunger, the clock that keeps the hero moving downward, and the healing that food pays for.

use super::combat::{self, Harm};
use super::knowledge;
use crate::content::{Trait, Tuning};
use crate::floor::{Heading, Style};
use crate::game::Turn;
use crate::game::world::{BELLY_POINT, Mood, Who};
use crate::protocol::{Cause, Event, Hunger, Omen};

/// Nobody heals with a hunter in sight as near as this.
const CHASE: i32 = 3;

pub fn full(tuning: &Tuning) -> u32 {
    u32::from(tuning.belly) * BELLY_POINT
}

pub fn tick(turn: &mut Turn) {
    let tuning = &turn.content.tuning;
    let before = turn.state.hunger(tuning);
    if before == Hunger::Starving {
        return combat::hurt(
            turn,
            Who::HERO,
            Harm::new(tuning.starvation_damage, None, Cause::Starvation),
        );
    }
    if turn.state.turn.is_multiple_of(tuning.ring_turns.into()) {
        knowledge::ring_acts(turn, Who::HERO, |it| {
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
    let floor =
        if turn.state.level.style == Style::Maze { u32::from(tuning.maze_hunger) } else { 100 };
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
    // Otherwise walking away from a monster would be as good as a rest.
    let is_chased = || {
        state.monsters().any(|(who, it)| {
            it.mind.mood == Mood::Hunting
                && !it.is_disabled()
                && it.is_hostile_to(hero)
                && state.shows(who)
                && it.pos.distance(hero.pos) <= CHASE
                && !it.has(Trait::Timid, turn.content)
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
        turn.state.belly = turn.state.belly.saturating_sub(u32::from(points) * BELLY_POINT);
        turn.omen(Omen::Famished);
    }
}

pub fn feed(turn: &mut Turn, points: u8) {
    turn.state.belly =
        (turn.state.belly + u32::from(points) * BELLY_POINT).min(full(&turn.content.tuning));
    turn.emit(Event::Fed);
}
