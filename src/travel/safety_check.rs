//! The safety check on every move that the game makes for the player, when exploring, resting or
//! auto-fighting.

use super::Stop;
use crate::content::Content;
use crate::forecast::{self, Warning};
use crate::protocol::{Command, View};

/// Passes an automatic move, or says why to stop. A step onto a tile that is about to be attacked
/// becomes a wait.
///
/// A move is stopped if it could be fatal, would rob a shop, or would leave the hero under an
/// announced attack.
pub(super) fn vet(view: &View, mut command: Command, content: &Content) -> Result<Command, Stop> {
    let here = view.hero.pos;
    if matches!(command, Command::Step(dir) if view.marked.contains(&(here + dir))) {
        command = Command::Wait;
    }
    match command {
        Command::Step(dir) if view.living.is_doomed(here + dir) && !view.living.is_doomed(here) => {
            return Err(Stop::Doomed);
        }
        Command::Step(_) => {}
        _ if view.marked.contains(&here) => return Err(Stop::UnderAttack),
        _ => {}
    }
    if is_theft(view, &command, content) {
        return Err(Stop::Owing);
    }
    let mut danger = forecast::danger(view, &command, content);
    if danger.is_none() && view.hero.is_in_peril() {
        danger = forecast::danger_of_a_hidden_trap(view, &command, content);
    }
    match danger {
        Some(danger) => Err(Stop::Deadly(danger)),
        None => Ok(command),
    }
}

fn is_theft(view: &View, command: &Command, content: &Content) -> bool {
    view.owed() > 0
        && forecast::own_effect(view, command, content)
            .is_some_and(|effect| effect.warnings.iter().any(|it| matches!(it, Warning::Theft(_))))
}
