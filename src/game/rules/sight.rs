//! Updating what the hero sees and remembers: the map, items, traps and monsters.

use super::items::shop;
use crate::content::{Status, Trait};
use crate::floor::Terrain;
use crate::game::Turn;
use crate::game::world::{Acquaintance, Cover, Loot, State, Who};
use crate::grid::Pos;
use crate::protocol::{Event, Notice};

/// Looks again after the hero has moved or the terrain has changed.
pub fn look_around(turn: &mut Turn) {
    turn.state.update_senses(turn.content);
    if !turn.state.rules.fog {
        let level = &mut turn.state.level;
        level.chart.tiles = level.tiles.clone();
        level.chart.lit_rooms =
            level.rooms.iter().filter(|it| it.lit).map(|it| it.bounds).collect();
        return;
    }
    // An imagined world is made of what is charted, so its chart is simply its tiles.
    if turn.rehearsal.is_some() {
        let level = &mut turn.state.level;
        level.chart.tiles = level.tiles.clone();
        return;
    }
    let news = turn.state.level.uncharted(turn.state.senses.sight());
    chart(turn, news.into_iter());
}

/// Adds tiles to the hero's map, and reports the exit if it is among them.
pub fn chart(turn: &mut Turn, tiles: impl Iterator<Item = Pos>) {
    let level = &mut turn.state.level;
    let knew_exit = level.knows_exit();
    tiles.for_each(|pos| level.note(pos));
    if !knew_exit && level.knows_exit() {
        turn.emit(Event::Sighted(turn.state.level.goal));
    }
}

/// Charts tiles that have opened, seen or not, where the hero remembers an obstacle.
///
/// Otherwise the only way on could be one that nobody would go back to look for.
pub fn correct(turn: &mut Turn, opened: &[Pos]) {
    let level = &mut turn.state.level;
    for &pos in opened {
        if level.chart.tiles[pos] != Terrain::Void && !level.chart.tiles[pos].is_walkable() {
            level.note(pos);
        }
    }
}

/// Ends a command: clears away dead monsters, and records the items, traps and monsters that the
/// hero now perceives.
pub fn note_what_is_seen(turn: &mut Turn) {
    if turn.state.actors.iter().any(|actor| actor.mind.guards) && !turn.state.is_guarded() {
        turn.notice(Notice::Unsealed);
    }
    turn.state.level.fires.iter_mut().for_each(|fire| fire.shown = true);
    turn.state.actors.retain(|actor| actor.hp > 0 || actor.kind.is_none());
    note_loot(turn.state);
    shop::quote(turn);
    note_traps(turn);
    for who in (1..turn.state.actors.len()).map(Who) {
        note_monster(turn, who);
    }
}

fn note_loot(state: &mut State) {
    let (sight, listening) = (state.senses.sight(), state.hero().is(Status::Listening));
    let perceived = |loot: &Loot| listening || sight.sees(loot.pos);
    let level = &mut state.level;
    let disguises = state
        .actors
        .iter()
        .filter_map(|actor| Some(Loot::at(actor.pos, actor.disguise()?.clone())));
    level.chart.loot.retain(|loot| !perceived(loot));
    level.chart.loot.extend(
        level
            .loot
            .iter()
            .filter(|loot| perceived(loot))
            .cloned()
            .chain(disguises.filter(perceived)),
    );
    // Their order must not tell a disguise from the real thing.
    level.chart.loot.sort_unstable_by_key(|loot| loot.pos);
}

fn note_traps(turn: &mut Turn) {
    let state = &mut *turn.state;
    let (sight, hero) = (state.senses.sight(), &state.actors[0]);
    let level = &mut state.level;
    level.chart.traps.retain(|&(pos, kind)| {
        !sight.sees(pos) || level.traps.iter().any(|trap| (trap.pos, trap.kind) == (pos, kind))
    });
    for trap in level.traps.iter_mut().filter(|trap| sight.sees(trap.pos)) {
        if level.chart.traps.contains(&(trap.pos, trap.kind)) {
            continue;
        }
        let is_near = trap.cover == Cover::Slight && trap.pos.distance(hero.pos) <= 1;
        if trap.cover != Cover::Plain && (is_near || hero.has(Trait::SeesTraps, turn.content)) {
            trap.cover = Cover::Plain;
            turn.events.push(Event::NoticedTrap(trap.kind));
        }
        if trap.cover == Cover::Plain {
            level.chart.traps.push((trap.pos, trap.kind));
            level.chart.traps.sort_unstable_by_key(|&(pos, _)| pos);
        }
    }
}

fn note_monster(turn: &mut Turn, who: Who) {
    let shows = turn.state.shows(who);
    let actor = &mut turn.state[who];
    if let Some(windup) = &mut actor.mind.windup {
        windup.shown = true;
    }
    let before = actor.mind.acquaintance;
    actor.mind.acquaintance = match before {
        _ if shows => Acquaintance::Watched,
        Acquaintance::Stranger => Acquaintance::Stranger,
        _ => Acquaintance::Met,
    };
    // A sleeper is news only once; passing it again should not stop a walk.
    let is_idle = actor.is_dormant() || actor.is_disabled();
    if shows && (before == Acquaintance::Stranger || before == Acquaintance::Met && !is_idle) {
        turn.tell(who, Event::Spotted);
        for (status, _) in turn.state[who].statuses.clone() {
            let gained = Event::Gained(turn.subject(who), status);
            if !turn.events.contains(&gained) {
                turn.emit(gained);
            }
        }
    }
}
