//! Dashing: running along a corridor or across a room until a junction, a door or something else of
//! note.

use super::{Stop, is_clear};
use crate::floor::Terrain;
use crate::grid::Dir;
use crate::protocol::View;

/// Checks the first step of a dash, which must be neither an attack nor onto a known trap.
pub(super) fn first_step(view: &View, dir: Dir) -> Result<Dir, Stop> {
    let next = view.hero.pos + dir;
    match view.monster_at(next) {
        Some(monster) => Err(Stop::InTheWay(monster.subject())),
        None if view.trap_at(next).is_some() => Err(Stop::Trapped),
        None => Ok(dir),
    }
}

/// The direction in which a dash goes on, or `None` if it should stop here.
pub(super) fn next_step(view: &View) -> Option<Dir> {
    let (here, facing, chart) = (view.hero.pos, view.hero.facing, view.chart);
    let is_landmark = |pos| {
        matches!(chart.at(pos), Terrain::Door | Terrain::Up | Terrain::Down)
            || view.loot_at(pos).is_some()
    };
    if is_landmark(here) {
        return None;
    }
    let is_in_the_open = Dir::ALL.iter().any(|&dir| dir.is_diagonal() && chart.can_step(here, dir));
    let dir = if is_in_the_open {
        // Stop level with a way out, or with anything else that is off to one side.
        let is_of_note = |side: Dir| {
            is_landmark(here + side)
                || (chart.at(here) == Terrain::Corridor)
                    != (chart.at(here + side) == Terrain::Corridor)
                    && chart.is_walkable(here + side)
        };
        let sides = [-2, 2].map(|eighths| facing.turned(eighths));
        if !chart.can_step(here, facing) || sides.into_iter().any(is_of_note) {
            return None;
        }
        facing
    } else {
        let mut ways = chart.exits(here).filter(|&dir| dir != facing.opposite());
        let (Some(only_way), None) = (ways.next(), ways.next()) else { return None };
        only_way
    };
    if is_clear(view, here + dir) { Some(dir) } else { None }
}
