//! Choosing where automatic walking goes, and a safe route there.

use super::{Route, Stop};
use crate::content::Content;
use crate::floor::Terrain;
use crate::grid::{Dir, Pos};
use crate::protocol::{Payment, Subject, View};

/// Whether a tile borders on unexplored ground, so that standing on it would show something new.
pub fn is_frontier(view: &View, pos: Pos) -> bool {
    let is_unknown = |dir: Dir| view.chart.get(pos + dir) == Some(Terrain::Void);
    // Past the corner of a gulf there may be a step that no side leads to.
    let is_past_gulf = |dir: Dir| {
        view.chart.at(pos + dir).is_gulf()
            && is_unknown(dir.turned(1))
            && view.chart.clears_corners(pos, dir.turned(1))
    };
    Dir::SIDES.into_iter().any(|dir| is_unknown(dir) || is_past_gulf(dir))
}

/// Whether there is loot here that the hero has room for and has not put down.
pub(super) fn is_wanted(view: &View, pos: Pos, content: &Content) -> bool {
    view.loot_at(pos).is_some_and(|loot| {
        !loot.discarded && loot.terms == Payment::Free && view.has_room_for(&loot.item, content)
    })
}

/// Whether a step here would be neither an attack nor onto a known trap.
pub(super) fn is_clear(view: &View, pos: Pos) -> bool {
    view.monster_at(pos).is_none() && view.trap_at(pos).is_none()
}

/// The best route to a goal, round known traps and the `blocked` tiles, or the reason that there is
/// none.
pub(super) fn plan(
    view: &View,
    blocked: &[Pos],
    is_goal: impl Fn(Pos) -> bool,
) -> Result<Route, Stop> {
    let search = |allowed: &dyn Fn(Pos) -> bool| Route::likeliest(view, allowed, &is_goal);
    let is_open = |pos| view.trap_at(pos).is_none() && !blocked.contains(&pos);
    let is_safe = |pos| is_open(pos) && !view.living.is_doomed(pos);
    // Giving sleepers a wide berth is worth a detour, but never worth not going.
    let is_quiet =
        |pos: Pos| is_safe(pos) && blocked.iter().all(|monster| monster.distance(pos) > 1);
    if let Some(way) = search(&is_quiet).or_else(|| search(&is_safe)) {
        return Ok(way);
    }
    let over_doomed_tiles = if view.living.doomed.is_empty() { None } else { search(&is_open) };
    let way = over_doomed_tiles.or_else(|| search(&|_| true)).ok_or(Stop::NoWay)?;
    // A monster that is no longer in sight may have gone, so it is worth walking up to see.
    let Some(bar) = way.tiles().find(|&pos| !is_clear(view, pos)) else { return Ok(way) };
    match view.monster_at(bar) {
        Some(monster) if monster.in_sight => Err(Stop::InTheWay(monster.subject())),
        Some(_) => Err(Stop::InTheWay(Subject::Unseen)),
        None => Err(Stop::Trapped),
    }
}
