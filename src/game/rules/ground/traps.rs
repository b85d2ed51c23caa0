//! Springing, laying and lifting traps.

use crate::content::TrapId;
use crate::game::Turn;
use crate::game::effects::{self, Cast};
use crate::game::rules::floors::{difficulty, spawning};
use crate::game::world::{Cover, Trap};
use crate::grid::{Dir, Pos};
use crate::protocol::{Cause, Event, Goal};
use crate::support::rng::Dice;

const MOST_TRAPS: usize = 100;

/// Sets off the trap at `pos`, if there is one, under whatever came there moving in `dir`.
pub fn spring(turn: &mut Turn, pos: Pos, dir: Dir) {
    let Some(index) = turn.state.level.trap_at(pos) else { return };
    let id = turn.state.level.traps[index].kind;
    let kind = &turn.content.traps[id];
    if turn.sees(pos) {
        turn.state.level.traps[index].cover = Cover::Plain;
        let victim = turn.state.occupant(pos).map(|who| turn.subject(who));
        turn.emit(Event::Sprang(id, victim));
        // The hero may be thrown out of sight of it before the next look round.
        let charted = &mut turn.state.level.chart.traps;
        charted.retain(|&(at, _)| at != pos);
        if !kind.once {
            charted.insert(charted.partition_point(|&(at, _)| at < pos), (pos, id));
        }
    }
    if kind.once {
        turn.state.level.traps.remove(index);
    }
    effects::run(turn, &kind.on_spring, Cast::at(pos, dir, Cause::Trap(id)));
}

/// Sets a visible trap of a random kind at `pos`, unless it would block a route.
pub fn lay_any(turn: &mut Turn, pos: Pos) {
    let way_down = turn.state.level.goal == Goal::StairsDown;
    let table = turn.content.trap_table(difficulty::danger(turn.state, turn.content), way_down);
    if spawning::leaves_a_way_round(turn.state, turn.content, pos)
        && let Some(kind) = turn.state.rng.weighted(table)
    {
        lay(turn, pos, kind);
    }
}

fn lay(turn: &mut Turn, pos: Pos, kind: TrapId) -> bool {
    let level = &turn.state.level;
    let has_place =
        level.is_bare(pos) && turn.state.is_vacant(pos) && level.traps.len() < MOST_TRAPS;
    if has_place {
        turn.state.level.traps.push(Trap { pos, kind, cover: Cover::Plain });
        if turn.sees(pos) {
            turn.emit(Event::LaidTrap(kind));
        }
    }
    has_place
}

/// Uses the trap kit: picks up the known trap at `pos` or, if the kit holds one already, sets that
/// there.
pub fn lift_or_set(turn: &mut Turn, pos: Pos) {
    let level = &mut turn.state.level;
    if let Some(kind) = turn.state.lifted_trap {
        turn.state.lifted_trap = if lay(turn, pos, kind) { None } else { Some(kind) };
    } else if let Some(index) = level.trap_at(pos)
        && level.traps[index].cover == Cover::Plain
    {
        let kind = level.traps.remove(index).kind;
        turn.state.lifted_trap = Some(kind);
        turn.emit(Event::LiftedTrap(kind));
    }
}
