//! Putting things into pots, taking them out, and smashing them.

use super::{falling, identify};
use crate::game::Turn;
use crate::game::effects::{self, Cast};
use crate::game::rules::losses;
use crate::game::world::{Item, Who};
use crate::grid::Pos;
use crate::protocol::{Cause, Clue, Event, ItemRef, Loss, Notice, lot};

pub fn put(turn: &mut Turn, pot: ItemRef, place: ItemRef) {
    let content = turn.content;
    let Some(pot) = turn.state.item(pot).cloned() else { return };
    let Some(item) = turn.state.item(place) else { return };
    let Some(item) = turn.state.take(place, lot(item.class(content), item.count)) else { return };
    turn.emit(Event::Potted(turn.seen(&item), turn.seen(&pot)));
    let chosen = Some(item.serial);
    if let Some(pot) = turn.state.find_mut(pot.serial) {
        pot.contents.push(item);
    }
    let cast = Cast {
        chosen,
        pot: Some(pot.serial),
        cause: Cause::Item(pot.kind),
        ..Cast::by(turn.state, Who::HERO)
    };
    if effects::run_and_watch(turn, &content.items[pot.kind].on_use, cast) {
        let pot = turn.state.find_mut(pot.serial).cloned().unwrap_or(pot);
        identify::learn(turn, &pot);
    } else if !turn.is_spent() {
        turn.state.lore.note(pot.kind, pot.class(content), Clue::Inert);
    }
}

pub fn take_out(turn: &mut Turn, place: ItemRef, index: u8) {
    let Some(pot) = turn.state.item_mut(place) else { return };
    if !turn.content.items[pot.kind].opens {
        return turn.notice(Notice::Stoppered);
    }
    let item = pot.contents.remove(index.into());
    let pot = pot.clone();
    turn.emit(Event::TookOut(turn.seen(&item)));
    turn.state.stow(item, turn.content);
    identify::learn(turn, &pot);
}

/// Breaks a pot that has already been taken out of the pack, and spills its contents at `at`.
pub fn smash(turn: &mut Turn, mut pot: Item, at: Pos) {
    if turn.sees(at) || turn.thrown.contains(&pot.serial) {
        turn.emit(Event::Smashed(turn.seen(&pot)));
    } else {
        losses::lose_item(turn, at, &pot, Loss::BrokenUnseen);
    }
    for item in std::mem::take(&mut pot.contents) {
        falling::let_fall(turn, at, item);
    }
}
