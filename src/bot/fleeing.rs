//! How the bot runs from what it cannot fight: rock that is filling the floor, and the pursuers
//! from a shop that it has robbed.

use super::situation::Situation;
use crate::grid::Pos;
use crate::protocol::Command;
use crate::travel::Route;

/// On a closing floor, the bot plays normally while the rock is more than this many turns away.
pub const COMFORTABLE: u32 = 14;

/// Once the rock is this many turns away, the bot runs even from a foe that is striking it.
const DESPERATE: u32 = 7;

/// The move that keeps the hero from being buried, if the rock is close enough to call for one.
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

/// After robbing a shop, heads for the stairs and fights only what is in the way.
pub fn outrun_the_pursuers(now: &Situation) -> Option<Command> {
    if !now.view.is_thief() || !now.is_steady() {
        return None;
    }
    let stairs = now.stairs()?;
    now.take_stairs().or_else(|| press_on(now, |pos| pos == stairs))
}

/// A step towards a goal. It goes round monsters and hazards if the detour is short, and otherwise
/// through them.
fn press_on(now: &Situation, is_goal: impl Fn(Pos) -> bool) -> Option<Command> {
    let way_over = |allowed: &dyn Fn(Pos) -> bool| Route::shortest(now.view, allowed, &is_goal);
    let direct =
        way_over(&|pos| now.view.trap_at(pos).is_none()).or_else(|| way_over(&|_| true))?;
    let round = way_over(&|pos| now.is_clear(pos)).filter(|way| way.steps() <= direct.steps() + 2);
    now.step_to(round.unwrap_or(direct).next_tile()?)
}
