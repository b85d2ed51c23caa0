//! Using items (eating, reading and zapping), and giving nicknames to unidentified ones.

use super::identify;
use crate::content::{Class, Status};
use crate::game::Turn;
use crate::game::effects::{self, Cast};
use crate::game::rules::action;
use crate::game::rules::creatures::status;
use crate::game::world::{Item, Who};
use crate::grid::Dir;
use crate::protocol::{Cause, Change, Clue, Event, ItemRef, Missile, Notice};

pub fn use_item(turn: &mut Turn, place: ItemRef, aim: Option<Dir>, on: Option<ItemRef>) {
    let Some(item) = &turn.state.item(place).cloned() else { return };
    let kind = &turn.content.items[item.kind];
    turn.emit(Event::Used(turn.seen(item)));
    if kind.needs_item() && on.is_none() {
        // Asking for a target beforehand would have revealed the scroll, so this reading identifies
        // it and does not spend it.
        identify::learn_quietly(turn, item);
        return turn.tell_change(Who::HERO, item, Change::Recognised);
    }
    if kind.charges.is_some() && item.charges == 0 {
        return turn.notice(Notice::Nothing);
    }
    let chosen = on.and_then(|place| turn.state.item(place)).map(|chosen| chosen.serial);
    if kind.charges.is_none() {
        turn.state.take(place, 1);
    } else if let Some(charged) = turn.state.item_mut(place) {
        charged.charges -= 1;
    }
    if kind.class == Class::Wand {
        status::lift(turn, Who::HERO, |status| status == Status::Veiled);
    } else {
        identify::learn(turn, item);
    }
    let dir = action::face(turn, Who::HERO, aim.unwrap_or(turn.state.hero().facing));
    let cast =
        Cast { dir, chosen, cause: Cause::Item(item.kind), ..Cast::by(turn.state, Who::HERO) };
    let before = turn.events.len();
    if effects::run_and_watch(turn, &kind.on_use, cast) {
        let charges = item.charges.saturating_sub(1);
        identify::learn(turn, &Item { charges, ..item.clone() });
    } else {
        if turn.events[before..].iter().any(|it| matches!(it, Event::Flew(Missile::Bolt, _))) {
            turn.state.lore.note(item.kind, kind.class, Clue::Bolt);
        }
        turn.notice(Notice::Nothing);
    }
}

pub fn nickname(turn: &mut Turn, place: ItemRef, name: &str) {
    let item = turn.state.item(place);
    let Some(look) =
        item.and_then(|item| turn.state.lore.look(item.kind, item.class(turn.content)))
    else {
        return;
    };
    let nicknames = &mut turn.state.lore.nicknames;
    nicknames.retain(|&(named, _)| named != look);
    if !name.trim().is_empty() {
        nicknames.push((look, name.trim().to_owned()));
    }
}
