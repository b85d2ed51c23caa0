//! One key's worth of fighting the nearest monster.

use super::{Stop, plan};
use crate::content::{Content, Trait};
use crate::grid::Pos;
use crate::protocol::{Command, View};

/// Strikes the nearest monster, or steps towards it. At low health the player must choose instead.
pub fn fight(view: &View, content: &Content) -> Result<Command, Stop> {
    let in_sight = view.monsters.iter().filter(|monster| monster.in_sight);
    let nearest = in_sight.clone().next().ok_or(Stop::NoEnemy)?;
    if view.hero.is_in_peril() {
        return Err(Stop::TooHurt);
    }
    let has_reach = view.wears(Trait::Reach, content);
    let blow = |from: Pos, foe: Pos| {
        let dir = from.line_to(foe).filter(|&dir| view.chart.clears_corners(from, dir))?;
        let is_long = has_reach
            && view.chart.is_open(from + dir)
            && view.monster_at(from + dir).is_none()
            && view.chart.clears_corners(from + dir, dir);
        (from.distance(foe) <= if is_long { 2 } else { 1 }).then_some(dir)
    };
    let here = view.hero.pos;
    let foes = in_sight.clone().filter(|monster| monster.is_threat() || !nearest.is_threat());
    if let Some(dir) = foes.into_iter().find_map(|foe| blow(here, foe.pos)) {
        return Ok(Command::Strike(dir));
    }
    // A step into a bystander would be an attack on it.
    let others: Vec<Pos> = in_sight.skip(1).map(|monster| monster.pos).collect();
    let is_free = |pos| view.monster_at(pos).is_none();
    let next = plan(view, &others, |pos| is_free(pos) && blow(pos, nearest.pos).is_some())?.pop();
    // Stepping into an announced attack is for the player to choose.
    let step = next.filter(|next| !view.marked.contains(next) || view.marked.contains(&here));
    Ok(step.and_then(|next| here.toward(next)).map_or(Command::Wait, Command::Step))
}
