//! How monsters choose their steps: chasing, fleeing and wandering.

use crate::content::{Content, Trait};
use crate::game::Turn;
use crate::game::rules::action::CreatureAction;
use crate::game::rules::creatures::movement::{can_walk, is_within_rim};
use crate::game::world::{Mood, State, Who};
use crate::grid::{Dir, Pos, route_to};
use crate::support::rng::Dice;

/// Monsters plan routes no farther than this many tiles. That covers a usual floor, and bounds the
/// work on a vast one.
pub(super) const PLANNING_RANGE: i32 = 64;

/// Whether monsters avoid a tile because it has a fire or a trap. They stop avoiding traps while
/// the hero has the `SeesTraps` trait.
fn shuns(state: &State, content: &Content, pos: Pos) -> bool {
    state.level.trap_at(pos).is_some() && !state.hero().has(Trait::SeesTraps, content)
        || state.level.is_alight(pos)
}

/// The step with the lowest score, of those that score lower than standing still. Traps come last.
fn best_step(
    state: &State,
    content: &Content,
    who: Who,
    score: impl Fn(Pos) -> i32,
) -> Option<CreatureAction> {
    let from = state[who].pos;
    let standing = score(from);
    let gains = |&dir: &Dir| score(from + dir) < standing && can_walk(state, content, who, dir);
    let steps = Dir::ALL.into_iter().filter(gains);
    steps
        .min_by_key(|&dir| (shuns(state, content, from + dir), score(from + dir)))
        .map(CreatureAction::Step)
}

pub(super) fn away_from(
    state: &State,
    content: &Content,
    who: Who,
    threat: Pos,
) -> Option<CreatureAction> {
    best_step(state, content, who, |pos| -pos.distance_squared(threat))
}

pub(super) fn toward(
    state: &State,
    content: &Content,
    who: Who,
    goal: Pos,
) -> Option<CreatureAction> {
    let (actor, tiles) = (&state[who], &state.level.tiles);
    let straight = || best_step(state, content, who, |pos| pos.distance_squared(goal));
    if actor.has(Trait::Digs, content) {
        let side =
            Dir::SIDES.into_iter().min_by_key(|&dir| (actor.pos + dir).distance_squared(goal))?;
        let is_rock =
            tiles.at(actor.pos + side).is_rock() && is_within_rim(tiles, actor.pos + side);
        if let Some(step) = straight() {
            return Some(step);
        }
        if is_rock {
            return Some(CreatureAction::Strike(side));
        }
        return if tiles.is_plain() { None } else { by_route(state, content, who, goal) };
    }
    if actor.mind.flanks
        && let Some(step) = flanking_step(state, content, who, goal)
    {
        return Some(step);
    }
    let room = state.level.room_at(actor.pos);
    // With water or bars in the way, the straight step may lead into a bay.
    let shares_room = || room.is_some() && room == state.level.room_at(goal) && tiles.is_plain();
    if actor.has(Trait::Phasing, content) || shares_room() {
        return straight().or_else(|| by_route(state, content, who, goal));
    }
    by_route(state, content, who, goal).or_else(straight)
}

/// When another monster is already beside the goal, the first step of a route to it that no
/// creature blocks.
fn flanking_step(state: &State, content: &Content, who: Who, goal: Pos) -> Option<CreatureAction> {
    let (from, tiles, gait) = (state[who].pos, &state.level.tiles, state[who].gait(content));
    if !state.monsters().any(|(other, it)| other != who && it.pos.distance(goal) == 1) {
        return None;
    }
    let is_open =
        |pos: Pos| pos == goal || gait.enters(tiles.at(pos)) && state.occupant(pos).is_none();
    let mut way =
        route_to(tiles, from, goal, is_open).filter(|way| way.len() <= PLANNING_RANGE as usize)?;
    from.toward(way.pop()?)
        .filter(|&dir| can_walk(state, content, who, dir))
        .map(CreatureAction::Step)
}

/// The first step of the shortest way, which crosses a trap only if there is no way round.
fn by_route(state: &State, content: &Content, who: Who, goal: Pos) -> Option<CreatureAction> {
    let from = state[who].pos;
    let (tiles, gait) = (&state.level.tiles, state[who].gait(content));
    let is_safe = |pos: Pos| pos == goal || !shuns(state, content, pos);
    let search = |allowed: &dyn Fn(Pos) -> bool| {
        let is_open = |pos: Pos| {
            gait.enters(tiles.at(pos)) || pos == goal && !tiles.at(pos).properties().solid
        };
        route_to(tiles, from, goal, |pos| {
            is_open(pos) && pos.distance(from) <= PLANNING_RANGE && allowed(pos)
        })
    };
    let mut way = search(&|_| true)?;
    if !way.iter().all(|&pos| is_safe(pos)) {
        way = search(&is_safe).unwrap_or(way);
    }
    from.toward(way.pop()?)
        .filter(|&dir| can_walk(state, content, who, dir))
        .map(CreatureAction::Step)
}

/// The move of a monster that perceives no target. It goes to where it last did, and then roams
/// through doors and corridors.
pub(super) fn wander(turn: &mut Turn, who: Who) -> CreatureAction {
    let (state, content) = (&*turn.state, turn.content);
    let actor = &state[who];
    let step =
        actor.mind.goal.filter(|&goal| goal != actor.pos).and_then(|goal| match actor.mind.mood {
            // Going back to look would bring it into sight only to flee again.
            Mood::Hunting if actor.has(Trait::Timid, content) => None,
            Mood::Hunting => toward(state, content, who, goal),
            _ => best_step(state, content, who, |pos| pos.distance_squared(goal)),
        });
    if let Some(step) = step {
        return step;
    }
    let (pos, way_back) = (actor.pos, actor.pos + actor.facing.opposite());
    let room = state.level.rooms.iter().find(|room| room.bounds.contains(pos));
    let mut ways: Vec<Pos> = match room {
        Some(room) => {
            room.bounds.rim().filter(|&door| state.level.tiles.is_walkable(door)).collect()
        }
        None => {
            let is_clear = |&dir: &Dir| {
                can_walk(state, content, who, dir) && !shuns(state, content, pos + dir)
            };
            let mut ways: Vec<Pos> =
                Dir::SIDES.into_iter().filter(is_clear).map(|dir| pos + dir).collect();
            let is_ground = |&to: &Pos| state.level.tiles.is_walkable(to);
            if ways.iter().any(is_ground) {
                ways.retain(is_ground);
            }
            ways
        }
    };
    if ways.len() > 1 {
        ways.retain(|&way| way != way_back);
    }
    let goal = turn.state.rng.pick(&ways);
    let mind = &mut turn.state[who].mind;
    mind.mood = Mood::Wandering;
    mind.goal = goal;
    let step =
        goal.and_then(|goal| best_step(turn.state, content, who, |pos| pos.distance_squared(goal)));
    step.unwrap_or(CreatureAction::Idle)
}
