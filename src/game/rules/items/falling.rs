//! Where an item comes to rest when it is dropped, thrown or spilled on the floor.

use super::shop;
use crate::content::Content;
use crate::game::Turn;
use crate::game::rules::losses;
use crate::game::world::{Item, Level, Loot, State};
use crate::grid::{Distances, Pos};
use crate::protocol::{Loss, Payment};

/// A floor holds at most this many items, and further ones are lost, so that no mod can fill memory
/// with them. It is more than a layout can draw.
const MOST_LOOT: usize = 2400;

/// Lets an item fall at `pos`, or roll to the nearest place for it.
pub fn let_fall(turn: &mut Turn, pos: Pos, item: Item) {
    set_down(turn, Loot::at(pos, Item { worn: false, ..item }));
}

/// Lets an item fall at `pos` or, over a gulf, on the nearest edge that the hero can walk to.
pub fn let_fall_on_ground(turn: &mut Turn, pos: Pos, item: Item) {
    let level = &turn.state.level;
    if !level.tiles.at(pos).is_gulf() {
        return let_fall(turn, pos, item);
    }
    let hero = turn.state.hero().pos;
    let start = if level.tiles.is_walkable(hero) { hero } else { level.exit };
    let ground = Distances::from(&level.tiles, start);
    let edge = ground.reached().iter().copied().min_by_key(|it| it.distance_squared(pos));
    let_fall(turn, edge.unwrap_or(pos), item);
}

/// The index of a stack on the floor at `pos` that an item would join.
fn pile(state: &State, content: &Content, pos: Pos, item: &Item) -> Option<usize> {
    state
        .level
        .loot_at(pos)
        .filter(|&index| state.level.loot[index].terms == Payment::Free)
        .filter(|&index| state.level.loot[index].item.stacks_with(item, content))
}

/// Where an item that is let go at `pos` comes to rest, unless the floor can hold no more.
pub fn resting_place(state: &State, content: &Content, pos: Pos, item: &Item) -> Option<Pos> {
    let level = &state.level;
    let has_lurker = |pos| state.occupant(pos).is_some_and(|who| state[who].disguise().is_some());
    let is_free = |pos| level.loot.len() < MOST_LOOT && level.is_bare(pos) && !has_lurker(pos);
    let suits = |pos| pile(state, content, pos, item).is_some() || is_free(pos);
    let near = level.nearest_spot(pos, Level::NEARBY, suits);
    if near.is_some() || level.loot.len() >= MOST_LOOT {
        return near;
    }
    level.nearest_spot(pos, i32::MAX, suits)
}

/// Puts loot on the floor as near to its position as there is room, and gives where. It gives
/// `None` if the item sank, found no room or went back to its shop.
pub fn set_down(turn: &mut Turn, loot: Loot) -> Option<Pos> {
    if loot.item.unpaid.is_some() {
        shop::shelve(turn, loot.item);
        return None;
    }
    let under = turn.state.level.tiles.at(loot.pos);
    if under.is_gulf() {
        turn.is_unsettled = true;
        losses::lose_item(turn, loot.pos, &loot.item, Loss::Sank(under));
        return None;
    }
    let Some(pos) = resting_place(turn.state, turn.content, loot.pos, &loot.item) else {
        losses::lose_item(turn, loot.pos, &loot.item, Loss::NoRoom);
        return None;
    };
    match pile(turn.state, turn.content, pos, &loot.item) {
        Some(index) => {
            let pile = &mut turn.state.level.loot[index].item;
            pile.count = pile.count.saturating_add(loot.item.count);
        }
        None => turn.state.level.loot.push(Loot { pos, ..loot }),
    }
    Some(pos)
}
