//! Carrying out what the hero or a monster has chosen to do.

use super::creatures::{combat, movement};
use super::floors::descent;
use super::ground::{gulfs, terrain};
use super::items::{missiles, pack, pots, shop, using};
use super::turn_order;
use crate::content::{Class, Status};
use crate::game::Turn;
use crate::game::world::Who;
use crate::grid::Dir;
use crate::protocol::{Arrival, Command, Ending, Notice};

/// The moves that the hero and monsters have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CreatureAction {
    Idle,
    /// Walks one tile, or attacks the creature that stands there.
    Step(Dir),
    Strike(Dir),
}

/// Carries out a command that has passed its checks, and then lets the monsters and the floor act.
pub fn command(turn: &mut Turn, command: &Command) {
    turn.is_unsettled = !matches!(command, Command::Step(_) | Command::Strike(_) | Command::Wait);
    if command.claims_loot() && !turn.state.hero().is_disabled() {
        pack::meet_terms(turn);
    }
    // Nobody is made a thief by a stumble, a hidden trap, or trying something unknown.
    let is_known =
        |place| turn.state.item(place).is_none_or(|item| turn.state.lore.knows(item.kind));
    let is_meant = !turn.state.hero().is(Status::Confused)
        && match *command {
            Command::Use { item, .. } | Command::Throw(item, _) => is_known(item),
            Command::Step(dir) => {
                let (level, to) = (&turn.state.level, turn.state.hero().pos + dir);
                level.trap_at(to).is_none() || level.chart.traps.iter().any(|it| it.0 == to)
            }
            _ => matches!(command, Command::Jump(_)),
        };
    match *command {
        Command::Abandon => return descent::end(turn, Ending::Abandoned),
        Command::Nickname(place, ref name) => return using::nickname(turn, place, name),
        _ if turn.state.hero().is_disabled() => {}
        Command::Wait => {}
        Command::Step(dir) => perform(turn, Who::HERO, CreatureAction::Step(dir)),
        Command::Strike(dir) => perform(turn, Who::HERO, CreatureAction::Strike(dir)),
        Command::Stairs(_) => {
            if turn.state.carries_unpaid() {
                shop::rob(turn);
            }
            return descent::go_on(turn, Arrival::Walked);
        }
        Command::Pay => shop::pay(turn),
        Command::Sell(place) => shop::sell(turn, place),
        Command::TakeOut(pot, index) => pots::take_out(turn, pot, index),
        Command::Use { item, on: Some(on), .. }
            if turn.state.item(item).is_some_and(|it| it.class(turn.content) == Class::Pot) =>
        {
            pots::put(turn, item, on)
        }
        Command::Jump(dir) => gulfs::jump(turn, dir),
        Command::PickUp => pack::pick_up(turn),
        Command::Drop(place) => pack::discard(turn, place),
        Command::Swap(place) => pack::swap(turn, place),
        Command::Wear(place) => pack::wear(turn, place),
        Command::TakeOff(place) => pack::take_off(turn, place),
        Command::Use { item, aim, on } => using::use_item(turn, item, aim, on),
        Command::Throw(place, aim) => missiles::throw(turn, place, aim),
    }
    if is_meant {
        shop::catch_thief(turn);
    }
    shop::keep_goods(turn);
    if turn.rehearsal.as_ref().is_some_and(|it| it.time_stands_still) {
        // A fall from taking off gear over a gulf comes at the turn's end, but the command is its
        // cause.
        return gulfs::drop_the_unsupported(turn);
    }
    turn_order::pass(turn);
}

pub fn perform(turn: &mut Turn, who: Who, action: CreatureAction) {
    let (CreatureAction::Step(dir) | CreatureAction::Strike(dir)) = action else { return };
    let dir = face(turn, who, dir);
    let from = turn.state[who].pos;
    let meets_someone = turn.state.occupant(from + dir).is_some()
        && turn.state.level.tiles.clears_corners(from, dir);
    if meets_someone || matches!(action, CreatureAction::Strike(_)) {
        combat::swing(turn, who, dir);
    } else if movement::can_walk(turn.state, turn.content, who, dir) {
        movement::walk(turn, who, dir);
    } else if who == Who::HERO && !terrain::unlock(turn, from + dir) {
        turn.notice(Notice::Stumbled);
    }
}

/// Turns a creature to face a direction, and gives it. A confused creature usually ends up facing a
/// random one.
pub fn face(turn: &mut Turn, who: Who, meant: Dir) -> Dir {
    let dir = if turn.state[who].is(Status::Confused) { turn.stagger(who, meant) } else { meant };
    turn.state[who].facing = dir;
    dir
}
