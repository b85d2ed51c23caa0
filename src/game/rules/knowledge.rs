//! Finding out what an item is.

use crate::game::Turn;
use crate::game::world::{Item, Who};
use crate::protocol::Change;

/// Identifies an item's kind, and says so if that is news.
pub fn learn(turn: &mut Turn, item: &Item) {
    if learn_quietly(turn, item) {
        turn.tell_change(Who::HERO, item, Change::Identified);
    }
}

pub fn learn_quietly(turn: &mut Turn, item: &Item) -> bool {
    turn.state.lore.identify(item.kind, item.class(turn.content))
}
