//! Items and creatures leaving play, and telling the hero what became of them.

use super::items::{falling, pack};
use crate::content::Class;
use crate::game::Turn;
use crate::game::world::{Item, Who};
use crate::grid::Pos;
use crate::protocol::{Event, Loss};

/// Why a monster is leaving play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Departure {
    /// It was killed, and drops what it carries.
    Killed,
    /// It fell into a chasm or through the floor.
    Fell,
    /// Rock filled its tile.
    Buried,
    /// It escaped by the stairs, or is a shopkeeper who has left after a robbery.
    Fled,
}

/// Takes a monster out of play; no other code does. It stays in the list of actors with no health
/// until the command is over, so that indices hold.
pub fn remove_monster(turn: &mut Turn, who: Who, why: Departure) {
    turn.state[who].hp = 0;
    let (pos, carried) = (turn.state[who].pos, pack::empty_pockets(turn, who));
    for item in carried {
        match why {
            Departure::Killed => falling::let_fall_on_ground(turn, pos, item),
            Departure::Fell => lose_item(turn, pos, &item, Loss::FellWithCarrier),
            Departure::Buried => lose_item(turn, pos, &item, Loss::Buried),
            // `lose_item` knows the hero's things by their pack letter. Gold has none, so it is
            // reported here.
            Departure::Fled if item.class(turn.content) == Class::Gold => {
                turn.emit(Event::ItemLost(turn.seen(&item), Loss::CarriedOff))
            }
            Departure::Fled => lose_item(turn, pos, &item, Loss::CarriedOff),
        }
    }
}

/// Reports that an item at `pos` is gone for good, if the hero sees it go or knew of it.
pub fn lose_item(turn: &mut Turn, pos: Pos, item: &Item, loss: Loss) {
    let charted = &mut turn.state.level.chart.loot;
    let was_charted = charted.extract_if(.., |seen| seen.item.serial == item.serial).count() > 0;
    // An item keeps its letter after it has left the pack.
    let was_heros = item.letter.is_some() || turn.thrown.contains(&item.serial);
    if was_charted || was_heros || turn.sees(pos) {
        turn.emit(Event::ItemLost(turn.seen(item), loss));
    }
}
