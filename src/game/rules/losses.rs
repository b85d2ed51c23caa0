//! Items and creatures leaving play, and telling the hero what became of them.

use super::pack;
use crate::content::Class;
use crate::game::Turn;
use crate::game::world::{Item, Who};
use crate::grid::Pos;
use crate::protocol::{Event, Loss};

/// Why a monster is leaving play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Departure {
    /// It drops what it carries.
    Killed,
    /// Into a chasm or through the floor.
    Fell,
    /// The rock has closed on it.
    Buried,
    /// By the stairs or, for a keeper who has been robbed, by the back door.
    Fled,
}

/// The one way that a monster leaves play. Its place in the list is kept until the command is over.
pub fn remove_monster(turn: &mut Turn, who: Who, why: Departure) {
    turn.state[who].hp = 0;
    let (pos, carried) = (turn.state[who].pos, pack::empty_pockets(turn, who));
    for item in carried {
        match why {
            Departure::Killed => pack::let_fall_on_ground(turn, pos, item),
            Departure::Fell => lose_item(turn, pos, &item, Loss::FellWithCarrier),
            Departure::Buried => lose_item(turn, pos, &item, Loss::Buried),
            // Stolen gold is not lettered, as other stolen things are, but it is missed as much.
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
