//! Timed statuses such as sleep and haste, and waking monsters that doze or are in disguise.

use crate::content::{Status, Trait};
use crate::game::effects::{self, Cast};
use crate::game::rules::items::identify;
use crate::game::rules::sight;
use crate::game::world::{Acquaintance, Mood, Who};
use crate::game::{Turn, ai};
use crate::protocol::Event;

pub fn inflict(turn: &mut Turn, who: Who, status: Status, turns: u8) {
    if turn.state[who].has(Trait::Immune(status), turn.content) {
        turn.tell(who, Event::Resisted);
        return identify::ring_acts(turn, who, |it| it == Trait::Immune(status));
    }
    match status {
        Status::Hasted => lift(turn, who, |held| held == Status::Slowed),
        Status::Slowed => lift(turn, who, |held| held == Status::Hasted),
        _ => {}
    }
    let (content, actor) = (turn.content, &mut turn.state[who]);
    let turns = if actor.has(Trait::Resolute, content) {
        turns.min(content.tuning.boss_statuses)
    } else {
        turns
    };
    if status.disables() || matches!(status, Status::Sealed | Status::Confused) {
        actor.mind.windup = None;
    }
    match actor.statuses.iter_mut().find(|(held, _)| *held == status) {
        // Renewing what stops a creature acting could hold it for ever.
        Some(_) if status.disables() => {}
        Some((_, left)) => *left = turns.max(*left),
        None => {
            actor.statuses.push((status, turns));
            turn.tell(who, |subject| Event::Gained(subject, status));
            if who == Who::HERO {
                sight::look_around(turn);
            }
        }
    }
}

pub fn lift(turn: &mut Turn, who: Who, wanted: impl Fn(Status) -> bool) {
    while let Some(index) = turn.state[who].statuses.iter().position(|&(status, _)| wanted(status))
    {
        end(turn, who, index);
    }
}

fn end(turn: &mut Turn, who: Who, index: usize) {
    let (status, _) = turn.state[who].statuses.remove(index);
    // The player knows nothing of the statuses of a monster that has only just come into sight.
    if who == Who::HERO || turn.state[who].mind.acquaintance == Acquaintance::Watched {
        turn.tell(who, |subject| Event::Lost(subject, status));
    }
    if who == Who::HERO {
        sight::look_around(turn);
    }
}

pub fn wear_off(turn: &mut Turn) {
    for who in (0..turn.state.actors.len()).map(Who) {
        for index in (0..turn.state[who].statuses.len()).rev() {
            let actor = &mut turn.state[who];
            actor.statuses[index].1 = actor.statuses[index].1.saturating_sub(1);
            if actor.statuses[index].1 == 0 && actor.hp > 0 {
                end(turn, who, index);
            }
        }
    }
}

/// Reveals a monster that is disguised as an item. Any other is left as it is.
pub fn unmask(turn: &mut Turn, who: Who) {
    if turn.state[who].disguise().is_some() {
        wake(turn, who);
    }
}

/// Rouses a monster that is dozing or in disguise.
pub fn wake(turn: &mut Turn, who: Who) {
    let actor = &mut turn.state[who];
    if !actor.is_dormant() {
        return;
    }
    let was_disguised = actor.disguise().is_some();
    actor.mind.mood = Mood::Wandering;
    if was_disguised {
        turn.tell(who, Event::Unmasked);
    } else if !ai::has_no_target_in_range(turn.state, turn.content, who) {
        turn.tell(who, Event::Woke);
    }
    let on_wake = turn.state[who].trigger(turn.content, |kind| &kind.on_wake);
    effects::run(turn, on_wake, Cast::by(turn.state, who));
}
