//! Effects that move creatures.

use super::{Cast, body};
use crate::content::Status;
use crate::game::Turn;
use crate::game::rules::creatures::{combat, movement};
use crate::game::rules::floors::spawning;
use crate::game::rules::losses::{self, Departure};
use crate::game::world::{Level, Who};
use crate::grid::{Dir, Pos};
use crate::protocol::{Event, Goal, Motion, Notice};

/// How a creature that is being slid along the ground meets water, a chasm or lava.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Slide {
    /// The creature stops at the first gulf on the way, and falls in.
    Tumbling,
    /// The creature is dragged over gulfs, and falls in only if it ends on one.
    Reeled,
}

/// Slides a creature up to `tiles` tiles. If it runs into a wall or a creature, gives that
/// obstacle's position.
fn slide(turn: &mut Turn, who: Who, dir: Dir, tiles: i32, manner: Slide) -> Option<Pos> {
    let (start, state) = (turn.state[who].pos, &*turn.state);
    let (ground, gait) = (&state.level.tiles, state[who].gait(turn.content));
    let (mut end, mut obstacle) = (start, None);
    for next in start.ray(dir).take(tiles.max(0) as usize) {
        if ground.at(next).properties().solid
            || !ground.clears_corners(end, dir)
            || state.occupant(next).is_some()
        {
            obstacle = Some(next);
            break;
        }
        end = next;
        if state.level.trap_at(end).is_some()
            || manner == Slide::Tumbling && !gait.bears(ground[end])
        {
            break;
        }
    }
    if end != start {
        movement::arrive(turn, who, end, dir);
    }
    // A trap or a gulf may have moved it again, and then it has hit nothing.
    if turn.state[who].pos == end { obstacle } else { None }
}

pub(super) fn push(turn: &mut Turn, who: Who, tiles: u8, cast: Cast) {
    let dir = cast.from.toward(turn.state[who].pos).unwrap_or(cast.dir);
    turn.tell(who, |subject| Event::Moved(subject, Motion::Pushed));
    if let Some(obstacle) = slide(turn, who, dir, tiles.into(), Slide::Tumbling) {
        let is_head_on = turn.state.level.tiles.clears_corners(turn.state[who].pos, dir);
        let bystander = if is_head_on { turn.state.occupant(obstacle) } else { None };
        for victim in [Some(who), bystander].into_iter().flatten() {
            body::harm(turn, victim, turn.content.tuning.collision, cast);
        }
    }
}

pub(super) fn pull(turn: &mut Turn, who: Who, cast: Cast) {
    let pos = turn.state[who].pos;
    let anchor = match cast.user {
        Some(user) => turn.state[user].pos,
        None => cast.from,
    };
    if pos.distance(anchor) > 1
        && let Some(dir) = pos.toward(anchor)
    {
        turn.tell(who, |subject| Event::Moved(subject, Motion::Pulled));
        slide(turn, who, dir, pos.distance(anchor) - 1, Slide::Reeled);
    }
}

/// Slides the user of a charge to the end of its area, or until something is in the way.
pub(super) fn rush(turn: &mut Turn, tiles: &[Pos], cast: Cast) {
    let is_free = |&user: &Who| turn.state[user].hp > 0 && !turn.state[user].is(Status::Rooted);
    if let Some((user, &end)) = cast.user.filter(is_free).zip(tiles.last()) {
        slide(turn, user, cast.dir, turn.state[user].pos.distance(end), Slide::Tumbling);
    }
}

/// Whether a charging creature ended within reach of its victim. A trap, a corner or being rooted
/// may have stopped it short.
pub(super) fn has_caught(turn: &Turn, victim: Who, cast: Cast) -> bool {
    cast.user.is_none_or(|user| {
        turn.state[user].hp > 0
            && combat::in_reach(turn.state, turn.content, user, cast.dir).contains(&victim)
    })
}

pub(super) fn swap(turn: &mut Turn, who: Who, cast: Cast) {
    let Some(user) = cast.user.filter(|&user| user != who && turn.state[user].hp > 0) else {
        return;
    };
    let (here, there) = (turn.state[user].pos, turn.state[who].pos);
    if [here, there].iter().all(|&pos| !turn.state.level.tiles[pos].properties().solid) {
        turn.tell(who, |subject| Event::Moved(subject, Motion::Swapped));
        movement::put(turn, user, there);
        movement::put(turn, who, here);
        movement::settle(turn, who, cast.dir.opposite());
        movement::settle(turn, user, cast.dir);
    }
}

pub(super) fn warp(turn: &mut Turn, who: Who) {
    let sight = turn.state.level.sight_from(turn.state[who].pos, turn.content.tuning.lantern);
    let spot = spawning::free_spot(turn, |_, _, pos| !sight.sees(pos))
        .or_else(|| spawning::free_spot(turn, |_, _, _| true));
    if let Some(pos) = spot {
        jump(turn, who, pos);
    }
}

fn jump(turn: &mut Turn, who: Who, pos: Pos) {
    turn.tell(who, |subject| Event::Moved(subject, Motion::Warped));
    turn.state[who].mind.goal = None;
    movement::arrive(turn, who, pos, turn.state[who].facing);
}

/// Drops a creature through the floor. The hero lands on the next one; a monster is gone, with all
/// that it carries.
pub(super) fn fall(turn: &mut Turn, who: Who) {
    if turn.state[who].is_boss(turn.content) {
        return turn.tell(who, Event::Resisted);
    }
    if turn.state.level.goal == Goal::StairsDown && (who != Who::HERO || turn.state.has_way_down())
    {
        turn.tell(who, |subject| Event::Moved(subject, Motion::Fell));
        match who {
            Who::HERO => turn.falling = true,
            _ => losses::remove_monster(turn, who, Departure::Fell),
        }
    }
}

/// Marks the hero's tile with chalk or, if there is a mark already, returns the hero to it.
pub(super) fn recall(turn: &mut Turn, who: Who) {
    if who != Who::HERO {
        return;
    }
    let here = turn.state.hero().pos;
    let Some(mark) = turn.state.level.chalk.take() else {
        turn.state.level.chalk = Some(here);
        return turn.notice(Notice::Chalked);
    };
    let state = &*turn.state;
    if let Some(pos) =
        state.level.nearest_spot(mark, Level::NEARBY, |pos| pos == here || state.is_vacant(pos))
    {
        jump(turn, who, pos);
    }
}
