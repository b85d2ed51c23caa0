//! Identifying items: how the hero learns what an unknown kind is.

use crate::content::{Class, Trait};
use crate::game::Turn;
use crate::game::world::{Item, Who};
use crate::protocol::{Change, Event};

/// Identifies an item's kind, and says so if that is news.
pub fn learn(turn: &mut Turn, item: &Item) {
    if learn_quietly(turn, item) {
        turn.tell_change(Who::HERO, item, Change::Identified);
    }
}

pub fn learn_quietly(turn: &mut Turn, item: &Item) -> bool {
    turn.state.lore.identify(item.kind, item.class(turn.content))
}

/// Identifies the ring that the hero wears, if it has a trait for which `acted` is true. It is
/// called when that trait has visibly done something.
pub fn ring_acts(turn: &mut Turn, who: Who, acted: impl Fn(Trait) -> bool) {
    if who != Who::HERO {
        return;
    }
    let Some(slot) = turn.state.hero().worn(Class::Ring, turn.content) else { return };
    let ring = &turn.state.hero().pack[slot];
    let has_acted = turn.content.items[ring.kind].traits.iter().any(|&it| acted(it));
    if has_acted && !turn.state.lore.knows(ring.kind) {
        let ring = ring.clone();
        turn.events.push(Event::GearActed(turn.seen(&ring)));
        learn(turn, &ring);
    }
}
