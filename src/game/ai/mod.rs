//! What monsters choose to do. They act only on what they can perceive.

mod ability;
mod item_eating;
mod pathfinding;

pub(super) use ability::marked_tiles;

use crate::content::{Content, Side, Status, Trait};
use crate::game::Turn;
use crate::game::rules::action::{self, CreatureAction};
use crate::game::rules::creatures::{combat, status};
use crate::game::rules::items::{identify, shop};
use crate::game::rules::losses::{self, Departure};
use crate::game::world::{Actor, Mood, State, Who};
use crate::grid::Dir;
use crate::protocol::Event;
use crate::support::rng::Dice;

const ERRATIC_CHANCE: u8 = 50;

/// Has one monster take its turn.
pub(super) fn act(turn: &mut Turn, who: Who) {
    let (actor, content) = (&turn.state[who], turn.content);
    if actor.is_disabled() || actor.disguise().is_some() {
        return;
    }
    if actor.mind.windup.is_some() {
        return ability::wind_down(turn, who);
    }
    if actor.keeps_shop(content) {
        let step = shop::mind_the_door(turn, who)
            .and_then(|place| pathfinding::toward(turn.state, content, who, place));
        return action::perform(turn, who, step.unwrap_or(CreatureAction::Idle));
    }
    let quarry = quarry(turn.state, content, who);
    if actor.has(Trait::Stationary, content) {
        if has_no_target_in_range(turn.state, content, who) {
            turn.state[who].mind.mood = Mood::Dozing;
            return;
        }
        status::wake(turn, who);
    } else if actor.mind.mood == Mood::Dozing {
        return doze(turn, who, quarry);
    }
    if turn.state[who].hp == 0 {
        return;
    }
    if let Some(prey) = quarry
        && turn.state[who].mind.mood != Mood::Escaping
    {
        let seen_at = turn.state[prey].pos;
        turn.state[who].mind.hunt(seen_at);
        if ability::try_on(turn, who, prey) {
            return;
        }
    }
    let action = choose(turn, who, quarry);
    action::perform(turn, who, action);
}

/// Whether a monster is stationary and has no target in range, in which case it dozes.
pub(super) fn has_no_target_in_range(state: &State, content: &Content, who: Who) -> bool {
    let actor = &state[who];
    let is_in_range =
        |prey: Who| state[prey].pos.distance(actor.pos) <= ability::range(actor, content);
    actor.has(Trait::Stationary, content) && !quarry(state, content, who).is_some_and(is_in_range)
}

fn doze(turn: &mut Turn, who: Who, quarry: Option<Who>) {
    let Some(prey) = quarry else { return };
    let (actor, intruder, content) = (&turn.state[who], &turn.state[prey], turn.content);
    if !actor.is_hostile_to(intruder) || actor.has(Trait::DeepSleeper, content) {
        return;
    }
    let is_beside = intruder.pos.distance(actor.pos) == 1;
    if actor.is_boss(content) {
        return status::wake(turn, who);
    }
    if intruder.has(Trait::Stealthy, content) {
        return identify::ring_acts(turn, prey, |it| is_beside && it == Trait::Stealthy);
    }
    if turn.happens(content.tuning.wake_chance.saturating_mul(if is_beside { 3 } else { 1 })) {
        status::wake(turn, who);
    }
}

/// The creature that a monster will attack: one under the `Lure` status if it perceives any, and
/// otherwise the nearest enemy.
fn quarry(state: &State, content: &Content, who: Who) -> Option<Who> {
    let hunter = &state[who];
    let is_lure = |it: &Actor| hunter.side == Side::Dungeon && it.is(Status::Lure);
    let prey = state.everyone().filter(|&(other, it)| {
        other != who
            && (is_lure(it) || hunter.is_hostile_to(it))
            && perceives(state, content, who, other)
    });
    let urgency =
        |(_, it): &(Who, &Actor)| if is_lure(it) { 0 } else { it.pos.distance(hunter.pos) };
    prey.min_by_key(urgency).map(|(prey, _)| prey)
}

fn perceives(state: &State, content: &Content, who: Who, prey: Who) -> bool {
    let (actor, distance) = (&state[who], state[who].pos.distance(state[prey].pos));
    let sees = || match prey {
        _ if actor.is(Status::Blind) => distance == 1,
        Who::HERO => state.senses.exposure.sees(actor.pos),
        _ => state.level.sight_from(actor.pos, content.tuning.lantern).sees(state[prey].pos),
    };
    let hears = || {
        actor
            .traits(content)
            .any(|each| matches!(each, Trait::Hears(range) if distance <= range.into()))
    };
    !state[prey].is(Status::Veiled) && (sees() || hears())
}

fn choose(turn: &mut Turn, who: Who, quarry: Option<Who>) -> CreatureAction {
    let content = turn.content;
    let is_erratic =
        turn.state[who].has(Trait::Erratic, content) && turn.state[who].side != Side::Neutral;
    if is_erratic && turn.happens(ERRATIC_CHANCE) {
        return CreatureAction::Step(Dir::ALL[turn.state.rng.below(8)]);
    }
    let (state, actor) = (&*turn.state, &turn.state[who]);
    let prey = quarry.map(|prey| state[prey].pos);
    let attack = quarry.and_then(|prey| attack_on(state, content, who, prey));
    if actor.has(Trait::Shy, content) && state.shows(who) {
        return attack.unwrap_or(CreatureAction::Idle);
    }
    let step = match (&actor.mind.mood, prey) {
        (Mood::Escaping, _) if actor.pos == state.level.exit => {
            turn.tell(who, Event::Escaped);
            losses::remove_monster(turn, who, Departure::Fled);
            return CreatureAction::Idle;
        }
        (Mood::Escaping, _) => pathfinding::toward(state, content, who, state.level.exit),
        (_, Some(prey)) if actor.has(Trait::Timid, content) => {
            pathfinding::away_from(state, content, who, prey)
        }
        (_, Some(_)) if attack.is_some() => None,
        (_, Some(prey)) => pathfinding::toward(state, content, who, prey),
        (_, None) => {
            return item_eating::gobble(turn, who)
                .unwrap_or_else(|| pathfinding::wander(turn, who));
        }
    };
    step.or(attack).unwrap_or(CreatureAction::Idle)
}

/// The action that strikes a target, if it is within reach. A monster that is limited to one blow a
/// turn and has made it stays idle.
fn attack_on(state: &State, content: &Content, who: Who, prey: Who) -> Option<CreatureAction> {
    let (actor, at) = (&state[who], state[prey].pos);
    let dir = actor.pos.line_to(at)?;
    if actor.pos.distance(at) > 2 || !combat::in_reach(state, content, who, dir).contains(&prey) {
        return None;
    }
    let is_spent = actor.has(Trait::OneBlow, content) && actor.mind.swung == 2;
    Some(if is_spent { CreatureAction::Idle } else { CreatureAction::Strike(dir) })
}
