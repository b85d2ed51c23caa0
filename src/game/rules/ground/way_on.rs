//! Making sure that the hero can always reach the exit. If fire, flood or anything else cuts the
//! hero off, a few turns' wait moves them back across.

use super::gulfs;
use crate::content::{Class, Content, Trait};
use crate::floor::{Terrain, Tiles};
use crate::game::Turn;
use crate::game::rules::creatures::movement;
use crate::game::world::{Actor, ExitAccess, State, Who};
use crate::grid::{Distances, Rect};
use crate::protocol::{Motion, Notice};
use crate::support::problem::{Problem, Result};

/// The ground that the hero can get to by walking, waiting for raised walls and drillers, and using any key on the way.
fn within_reach(state: &State, content: &Content) -> Distances {
    let (level, hero) = (&state.level, state.hero());
    let gait = hero.gait(content);
    let mut ground: Tiles =
        level.tiles.map(|tile| if gait.enters(tile) { Terrain::Room } else { tile });
    level.raised.iter().for_each(|wall| ground[wall.pos] = wall.over);
    level.living.cuts.iter().for_each(|cut| ground[cut.pos] = cut.terrain);
    let reach = Distances::eight_ways(&ground, hero.pos);
    let lying = level
        .loot
        .iter()
        .filter(|loot| loot.item.class(content) == Class::Key)
        .map(|loot| loot.pos);
    let carried =
        state.everyone().filter(|(_, it)| it.key(content).is_some()).map(|(_, it)| it.pos);
    if reach.to(level.exit).is_some() || !lying.chain(carried).any(|pos| reach.to(pos).is_some()) {
        return reach;
    }
    Distances::eight_ways(
        &ground.map(|tile| if tile == Terrain::LockedDoor { Terrain::Door } else { tile }),
        hero.pos,
    )
}

fn is_open(state: &State, content: &Content) -> bool {
    state.level.distances_to_exit().to(state.hero().pos).is_some()
        || within_reach(state, content).to(state.level.exit).is_some()
}

/// On arriving at a floor, turns off the rescue if the rules have none, or the floor was drawn with
/// no open route to its exit.
pub fn assess_on_arrival(state: &mut State, content: &Content) {
    if !state.rules.rescue || !is_open(state, content) {
        state.level.way = ExitAccess::NoRescue;
    }
}

/// Fails if the hero is cut off from the exit and no rescue is under way.
pub fn check(state: &State, content: &Content) -> Result<()> {
    let is_sound =
        state.ending.is_some() || state.level.way != ExitAccess::Open || is_open(state, content);
    if is_sound { Ok(()) } else { Err(Problem::new("the stairs are cut off")) }
}

/// After each of the hero's moves, notices if the hero is cut off from the exit, and counts down to
/// the rescue.
pub fn review(turn: &mut Turn) {
    release_invulnerable_guards(turn);
    let (state, content) = (&*turn.state, turn.content);
    let is_due = turn.is_unsettled || state.level.way != ExitAccess::Open || state.is_guarded();
    if !is_due || state.level.way == ExitAccess::NoRescue || state.level.tiles.is_plain() {
        return;
    }
    // Nearly always, the hero and any guard can simply walk there.
    let can_walk_there = |(who, it): (Who, &Actor)| {
        who != Who::HERO && !it.mind.guards || state.level.distances_to_exit().to(it.pos).is_some()
    };
    if state.level.way == ExitAccess::Open && state.everyone().all(can_walk_there) {
        return;
    }
    let reach = within_reach(state, content);
    let way = match state.level.way {
        _ if reach.to(state.level.exit).is_some() => ExitAccess::Open,
        ExitAccess::Cut(left) => ExitAccess::Cut(left.saturating_sub(1)),
        _ => ExitAccess::Cut(content.tuning.stranded_turns),
    };
    match (std::mem::replace(&mut turn.state.level.way, way), way) {
        (_, ExitAccess::Open) => release_lost_guards(turn, &reach),
        (ExitAccess::Open, _) => turn.notice(Notice::CutOff),
        (_, ExitAccess::Cut(0)) => scramble_back(turn),
        _ => {}
    }
}

/// Stops a monster from sealing the exit if it cannot be killed, as after turning into such a kind.
fn release_invulnerable_guards(turn: &mut Turn) {
    if !turn.state.is_guarded() {
        return;
    }
    for monster in &mut turn.state.actors {
        if monster.mind.guards && monster.has(Trait::Invulnerable, turn.content) {
            monster.mind.guards = false;
        }
    }
    if !turn.state.is_guarded() {
        turn.notice(Notice::Unsealed);
    }
}

/// Stops a monster from sealing the exit if it is stuck where the hero cannot fight it.
fn release_lost_guards(turn: &mut Turn, reach: &Distances) {
    let was_guarded = turn.state.is_guarded();
    for guard in turn.state.actors.iter_mut().filter(|actor| actor.mind.guards) {
        let gait = guard.gait(turn.content);
        let is_near = Rect::at(guard.pos).grown(1).positions().any(|pos| reach.to(pos).is_some());
        guard.mind.guards = is_near
            || gait.phases
            || turn.state.level.tiles[guard.pos].is_gulf() && !guard.is_dormant();
    }
    if was_guarded && !turn.state.is_guarded() {
        turn.notice(Notice::Unsealed);
    }
}

/// Moves a stranded hero to the nearest tile from which the exit can be reached.
fn scramble_back(turn: &mut Turn) {
    let (state, here) = (&*turn.state, turn.state.hero().pos);
    let mainland = Distances::from(&state.level.tiles, state.level.exit);
    let clear = mainland.reached().iter().copied().filter(|&pos| state.is_clear(pos));
    // The stairs may be an island with a monster on it, which must then make way.
    let exit = state.level.exit;
    let stairs = if state.level.tiles.is_walkable(exit) { Some(exit) } else { None };
    if let Some(pos) = clear.min_by_key(|pos| pos.distance_squared(here)).or(stairs) {
        if let Some(squatter) = state.occupant(pos) {
            movement::put(turn, squatter, here);
        }
        turn.state.level.way = ExitAccess::Open;
        gulfs::land(turn, Who::HERO, pos, Motion::Scrambled);
        // Landing on the prize changes which tile is the exit, so the route must be checked again.
        turn.is_unsettled = true;
        if !turn.is_over() {
            review(turn);
        }
    }
}
