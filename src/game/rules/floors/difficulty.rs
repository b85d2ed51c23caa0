//! How hard the hero's floor is, which decides the monsters and items that can appear on it.

use crate::content::{Band, Content, LootTable};
use crate::game::world::State;

/// In practice outside any dungeon, a floor's danger equals its depth, up to this.
const PRACTICE_DANGER: u16 = 20;

/// The danger of the hero's floor, which decides the monsters, items and traps that can appear on
/// it.
pub fn danger(state: &State, content: &Content) -> u8 {
    let stage = state.level.stage;
    state
        .dungeon(content)
        .map_or(stage.depth.min(PRACTICE_DANGER) as u8, |dungeon| dungeon.danger(stage))
}

/// The table of the items that can be found on the hero's floor.
pub fn finds<'a>(state: &State, content: &'a Content) -> LootTable<'a> {
    let without = state.dungeon(content).map_or(&[][..], |dungeon| &dungeon.without);
    LootTable { content, danger: danger(state, content), without }
}

/// The rank that monsters start with on the hero's floor.
pub fn rank(state: &State, content: &Content) -> u8 {
    band(state, content).map_or(0, |band| band.rank)
}

pub(super) fn band<'a>(state: &State, content: &'a Content) -> Option<&'a Band> {
    Some(state.dungeon(content)?.band(state.level.stage.depth).0)
}

pub(super) fn is_lair(state: &State, content: &Content) -> bool {
    state.dungeon(content).is_some_and(|dungeon| dungeon.lair(state.level.stage).is_some())
}
