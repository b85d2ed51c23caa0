//! Finding out what an item is.

use crate::content::{Class, Trait};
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

/// The hero's ring shows itself, if it is what has just acted.
pub fn ring_acts(turn: &mut Turn, who: Who, acted: impl Fn(Trait) -> bool) {
    let hero = turn.state.hero();
    let ring = hero
        .worn(Class::Ring, turn.content)
        .map(|slot| &hero.pack[slot])
        .filter(|_| who == Who::HERO);
    let has_acted = |ring: &&Item| {
        !turn.state.lore.knows(ring.kind)
            && turn.content.items[ring.kind].traits.iter().any(|&it| acted(it))
    };
    if let Some(ring) = ring.filter(has_acted).cloned() {
        learn(turn, &ring);
    }
}
