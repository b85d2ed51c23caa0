//! What every move that is made on the player's behalf must pass.

use super::{Stop, is_clear};
use crate::content::Content;
use crate::grid::Dir;
use crate::protocol::{Command, View};

/// The move, or a safer one. It is never onto a marked tile, nor one that could be the hero's last.
pub(super) fn vet(view: &View, command: Command, content: &Content) -> Result<Command, Stop> {
    let here = view.hero.pos;
    let is_marked = |pos| view.marked.contains(&pos);
    let command = match command {
        Command::Step(dir) if is_marked(here + dir) => Command::Wait,
        command => command,
    };
    if let Command::Step(dir) = command
        && view.living.is_doomed(here + dir)
        && !view.living.is_doomed(here)
    {
        return Err(Stop::Doomed);
    }
    if view.is_theft(&command) {
        return Err(Stop::Owing);
    }
    let danger = view.mortal_danger(&command, content);
    if is_marked(here) && (danger.is_some() || command == Command::Wait) {
        let is_steady = view.hero.is_steady();
        let is_aside = |&dir: &Dir| {
            is_steady
                && view.chart.can_step(here, dir)
                && is_clear(view, here + dir)
                && !is_marked(here + dir)
        };
        let mut sidesteps = Dir::ALL.into_iter().filter(is_aside).map(Command::Step);
        if let Some(step) = sidesteps
            .find(|step| view.mortal_danger(step, content).is_none() && !view.is_theft(step))
        {
            return Ok(step);
        }
    }
    danger.map_or(Ok(command), |danger| Err(Stop::Deadly(danger)))
}
