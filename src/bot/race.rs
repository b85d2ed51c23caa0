//! Races: keeping off tiles that are about to fill, and ahead of the rock or of a shop's guards.

use super::situation::Situation;
use crate::grid::Pos;
use crate::protocol::Command;
use crate::travel::Route;

/// With more turns than this in hand, a closing floor can be played like any other.
pub const COMFORTABLE: u32 = 14;

/// With fewer, even a foe at the hero's heels is best ignored.
const DESPERATE: u32 = 7;

/// A move that cannot wait.
pub fn outrun_the_rock(now: &Situation) -> Option<Command> {
    let (view, living) = (now.view, &now.view.living);
    let Some(spare) = living.turns_until_buried() else {
        if !living.is_doomed(now.here) {
            return None;
        }
        return press_on(now, |pos| !living.is_doomed(pos));
    };
    let is_beset = now.attackers(now.here) > 0;
    let enough = if is_beset { DESPERATE } else { COMFORTABLE };
    if spare > enough {
        return None;
    }
    let needs_rest = spare > 2 && now.foes.is_empty() && view.hero.hp < view.hero.max_hp;
    match now.take_stairs() {
        Some(_) if needs_rest => Some(Command::Wait),
        stairs => stairs.or_else(|| press_on(now, |pos| Some(pos) == now.objective())),
    }
}

/// A thief makes for the stairs, and fights only what is in the way.
pub fn outrun_the_pursuers(now: &Situation) -> Option<Command> {
    if !now.view.is_thief() || !now.is_steady() {
        return None;
    }
    let stairs = now.stairs()?;
    now.take_stairs().or_else(|| press_on(now, |pos| pos == stairs))
}

/// Round whatever is in the way if that can be done, and otherwise through it.
fn press_on(now: &Situation, is_goal: impl Fn(Pos) -> bool) -> Option<Command> {
    let way_over = |allowed: &dyn Fn(Pos) -> bool| Route::shortest(now.view, allowed, &is_goal);
    let direct =
        way_over(&|pos| now.view.trap_at(pos).is_none()).or_else(|| way_over(&|_| true))?;
    let round = way_over(&|pos| now.is_clear(pos)).filter(|way| way.steps() <= direct.steps() + 2);
    now.step_to(round.unwrap_or(direct).next_tile()?)
}
