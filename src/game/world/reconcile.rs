//! Fitting a saved state to content that has changed since.

use super::{Acquaintance, Actor, Item, Mood, State};
use crate::content::{Content, Course};
use crate::protocol::LivingState;

/// Removes things whose kinds no longer exist, if the hero never met them, and gives appearances to
/// new kinds of item.
pub fn to_content(state: &mut State, content: &Content) {
    let exists = |item: &Item| content.items.get(item.kind).is_some();
    let level = &mut state.level;
    let (chart, tombs) = (&level.chart, &mut level.living.tombs);
    let is_whole = |it: &Actor| {
        it.kind.is_some_and(|kind| content.monsters.get(kind).is_some())
            && it.pack.iter().chain(it.disguise()).all(exists)
    };
    tombs.monsters.retain(is_whole);
    tombs.loot.retain(|loot| exists(&loot.item));
    tombs.traps.retain(|trap| content.traps.get(trap.kind).is_some());
    if let LivingState::Hunted { hunter, .. } = level.living.activity
        && content.monsters.get(hunter).is_none()
    {
        level.living.activity = LivingState::Still;
    }
    level
        .loot
        .retain(|loot| exists(&loot.item) || chart.loot.iter().any(|seen| seen.pos == loot.pos));
    level.traps.retain(|it| {
        content.traps.get(it.kind).is_some() || chart.traps.contains(&(it.pos, it.kind))
    });
    state.actors.retain(|actor| {
        let has_gone = actor.kind.is_some_and(|kind| content.monsters.get(kind).is_none());
        !has_gone || actor.mind.acquaintance != Acquaintance::Stranger
    });
    for monster in state.actors.iter_mut().skip(1) {
        // An item with a pack letter was stolen from the hero, who therefore knows of it.
        monster.pack.retain(|item| exists(item) || item.letter.is_some());
        if monster.disguise().is_some_and(|item| !exists(item)) {
            monster.mind.mood = Mood::Dozing;
        }
    }
    for kind in state.lore.unidentified.clone() {
        if content.items.get(kind).is_none() {
            state.lore.forget(kind);
        }
    }
    let has_course = match state.setup.course {
        Course::Dungeon(id) => content.dungeons.get(id).is_some(),
        Course::Practice { .. } => true,
    };
    if has_course && state.ending.is_none() && state.setup.ruleset().fog {
        state.lore.deal(&state.setup, content);
    }
}
