//! Where the bot stands in a fight: clear of announced attacks, in doorways, and out of reach.

use super::exploring::Thoroughness;
use super::situation::Situation;
use crate::content::Trait;
use crate::grid::{Dir, Pos};
use crate::protocol::{Command, MonsterView};
use crate::travel::Route;

/// The most steps that the bot will take in a fight to reach a better place, such as a doorway.
pub const NEARBY: usize = 6;

/// Leaves a fight by stairs that are underfoot or, if the bot has finished exploring, close by.
pub fn slip_away(now: &Situation, curiosity: Thoroughness) -> Option<Command> {
    if now.foes.is_empty() || !now.is_steady() {
        return None;
    }
    let stairs = now.stairs()?;
    if curiosity == Thoroughness::Thorough {
        return now.take_stairs();
    }
    now.take_stairs().or_else(|| outrun(now, NEARBY, |pos| pos == stairs))
}

/// Steps off a tile where an attack is about to land, unless more than `most_attackers` foes could
/// then strike the hero.
pub fn dodge(now: &Situation, most_attackers: usize) -> Option<Command> {
    // Being next to a stationary monster means that it blocks the route, so a healthy hero fights
    // on.
    let bars_the_way =
        |foe: &&MonsterView| now.has(foe, Trait::Stationary) && now.here.distance(foe.pos) == 1;
    let must_endure = now.foes.iter().any(bars_the_way) && now.health_percent() > 50;
    if !now.view.marked.contains(&now.here) || must_endure {
        return None;
    }
    let steps = now.steps().map(|dir| (now.attackers(now.here + dir), dir));
    let run = || {
        let moves = now.view.monsters.iter().map(|it| it.lands_in).max()?;
        let is_free = |pos| now.view.monster_at(pos).is_none() && now.view.trap_at(pos).is_none();
        let way = Route::shortest(now.view, is_free, |pos| now.is_clear(pos))?;
        if now.is_steady() && way.steps() <= moves.into() {
            now.step_to(way.next_tile()?)
        } else {
            None
        }
    };
    // What a boss has announced is worse than anything beside it.
    let most_attackers = if now.boss().is_some() { usize::MAX } else { most_attackers };
    match steps.min() {
        Some((attackers, dir)) if attackers <= most_attackers => Some(Command::Step(dir)),
        Some(_) => None,
        None => run(),
    }
}

/// Replaces a step from a safe tile onto one that is about to be attacked or buried with a wait.
pub fn heed_marks(now: &Situation, command: Command) -> Command {
    let is_marked = |pos| now.view.marked.contains(&pos) || now.view.living.is_doomed(pos);
    match command {
        Command::Step(dir)
            if is_marked(now.here + dir)
                && !is_marked(now.here)
                && now.view.monster_at(now.here + dir).is_none() =>
        {
            Command::Wait
        }
        _ => command,
    }
}

/// A step out of every foe's reach, to where there is most room to go on.
pub fn back_away(now: &Situation) -> Option<Command> {
    if now.foes.iter().any(|foe| foe.speed > now.speed()) {
        return None;
    }
    let safe = now.steps().filter(|&dir| now.attackers(now.here + dir) == 0);
    let room = |&dir: &Dir| {
        let line = now.view.chart.flight(now.here, dir, 4).count();
        line + now.view.chart.exits(now.here + dir).count()
    };
    safe.max_by_key(room).map(Command::Step)
}

/// The first step of a way to a goal that is at most `most` steps long, and on which the hero stays
/// ahead of every foe.
pub fn outrun(now: &Situation, most: usize, is_goal: impl Fn(Pos) -> bool) -> Option<Command> {
    let can_run = now.foes.iter().all(|foe| foe.speed <= now.speed());
    let is_ahead = |pos| now.foes.iter().all(|foe| foe.pos.distance(pos) > now.here.distance(pos));
    if can_run { now.hurry(most, is_ahead, is_goal) } else { None }
}

/// Retreats from a group of foes to a doorway or passage, where only one can strike at a time.
pub fn fall_back(now: &Situation) -> Option<Command> {
    let chart = now.view.chart;
    let is_narrow = |pos| Dir::ALL.iter().filter(|&&dir| chart.can_step(pos, dir)).count() <= 2;
    let crowd = now.foes.iter().filter(|foe| now.is_coming(foe)).count();
    if crowd <= 1 || is_narrow(now.here) || now.boss().is_some() {
        return None;
    }
    outrun(now, NEARBY, is_narrow)
}
