//! Effects on what a creature carries or wears.

use super::Cast;
use crate::content::{Class, Trait};
use crate::game::Turn;
use crate::game::rules::creatures::remains;
use crate::game::rules::items::{falling, identify, pack, pots};
use crate::game::rules::losses;
use crate::game::world::{Item, Mood, Who};
use crate::grid::Pos;
use crate::protocol::{Change, Event, Loss, MOST_PLUS, lot};
use crate::support::rng::Dice;

/// A monster that carries this many items cannot steal more.
const MOST_STOLEN: usize = 8;

/// Whether a creature's gear protects it from theft and curses. If so, the player is told that it
/// resisted.
fn is_latched(turn: &mut Turn, who: Who) -> bool {
    let latched = turn.state[who].has(Trait::Latched, turn.content);
    if latched {
        turn.tell(who, Event::Resisted);
        identify::ring_acts(turn, who, |it| it == Trait::Latched);
    }
    latched
}

fn random_slot(turn: &mut Turn, who: Who, wanted: impl Fn(&Item) -> bool) -> Option<usize> {
    let slots: Vec<usize> = (0..turn.state[who].pack.len())
        .filter(|&slot| {
            turn.state[who].pack[slot].unpaid.is_none() && wanted(&turn.state[who].pack[slot])
        })
        .collect();
    turn.state.rng.pick(&slots)
}

fn take_loose(turn: &mut Turn, who: Who, wanted: impl Fn(&Item) -> bool) -> Option<Item> {
    let slot = random_slot(turn, who, |item| !item.worn && wanted(item))?;
    let (state, content) = (&mut *turn.state, turn.content);
    let item = &mut state.actors[who.0].pack[slot];
    let taken = item.split(lot(item.class(content), item.count), &mut state.serials);
    state[who].pack.retain(|item| item.count > 0);
    Some(taken)
}

/// Knocks off a creature's worn item of a class, which lands a few tiles behind it.
pub(super) fn disarm(turn: &mut Turn, who: Who, class: Class, cast: Cast) {
    if let Some(slot) = turn.state[who].worn(class, turn.content)
        && !turn.state[who].pack[slot].cursed
        && !is_latched(turn, who)
    {
        let item = Item { worn: false, ..turn.state[who].pack.remove(slot) };
        let pos = turn.state[who].pos;
        let seen = turn.seen(&item);
        turn.tell(who, |subject| Event::Dropped(subject, seen));
        let tiles = &turn.state.level.tiles;
        let end = tiles.flight(pos, cast.dir, 3).take_while(|&at| tiles.is_walkable(at)).last();
        falling::let_fall(turn, end.unwrap_or(pos), item);
    }
}

pub(super) fn smash(turn: &mut Turn, who: Who) {
    let content = turn.content;
    if let Some(pot) = take_loose(turn, who, |item| item.class(content) == Class::Pot) {
        pots::smash(turn, pot, turn.state[who].pos);
    }
}

pub(super) fn drain(turn: &mut Turn, who: Who) {
    let content = turn.content;
    if let Some(slot) = random_slot(turn, who, |item| item.class(content) == Class::Wand) {
        alter(turn, who, slot, Change::Drained, |item| {
            item.charges = item.charges.saturating_sub(1)
        });
    }
}

/// The user of a stealing effect, if it is able to steal from this victim.
fn thief(turn: &mut Turn, victim: Who, cast: Cast) -> Option<Who> {
    let thief = cast.user?;
    let has_room = thief == Who::HERO || turn.state[thief].pack.len() < MOST_STOLEN;
    if thief == victim || turn.state[thief].hp == 0 || !has_room || is_latched(turn, victim) {
        return None;
    }
    Some(thief)
}

/// Hands a stolen item to the thief. A monster then runs for the stairs.
fn make_off(turn: &mut Turn, thief: Who, victim: Who, item: Item) {
    if turn.state.shows(victim) {
        turn.emit(Event::Stole(turn.subject(thief), turn.seen(&item)));
    }
    if thief != Who::HERO {
        turn.state[thief].pack.push(item);
        turn.state[thief].mind.mood = Mood::Escaping;
    } else if turn.state.has_room_for(&item, turn.content) {
        turn.state.stow(item, turn.content);
    } else {
        falling::let_fall(turn, turn.state.hero().pos, item);
    }
}

pub(super) fn steal_gold(turn: &mut Turn, who: Who, cast: Cast) {
    if let Some(thief) = thief(turn, who, cast)
        && turn.state[who].gold > 0
    {
        let purse = pack::purse(turn, turn.state[who].gold.div_ceil(2));
        turn.state[who].gold -= u32::from(purse.count);
        make_off(turn, thief, who, purse);
    }
}

pub(super) fn steal_item(turn: &mut Turn, who: Who, cast: Cast) {
    if let Some(thief) = thief(turn, who, cast)
        && let Some(item) = take_loose(turn, who, |_| true)
    {
        make_off(turn, thief, who, item);
    }
}

pub(super) fn devour(turn: &mut Turn, who: Who, cast: Cast) {
    let content = turn.content;
    if let Some(eater) = thief(turn, who, cast)
        && let Some(food) = take_loose(turn, who, |item| item.class(content) == Class::Food)
    {
        if turn.state.shows(who) {
            turn.emit(Event::Devoured(turn.subject(eater), turn.seen(&food)));
        } else {
            losses::lose_item(turn, turn.state[who].pos, &food, Loss::Digested);
        }
    }
}

pub(super) fn scatter(turn: &mut Turn, who: Who, count: u8) {
    for _ in 0..count {
        let Some(item) = take_loose(turn, who, |_| true) else { return };
        let seen = turn.seen(&item);
        turn.tell(who, |subject| Event::Dropped(subject, seen));
        falling::let_fall(turn, turn.state[who].pos, item);
    }
}

fn alter(turn: &mut Turn, who: Who, slot: usize, change: Change, edit: impl FnOnce(&mut Item)) {
    edit(&mut turn.state[who].pack[slot]);
    turn.tell_change(who, &turn.state[who].pack[slot].clone(), change);
}

/// Raises or lowers the enchantment of a creature's worn weapon or shield. Raising it also lifts a
/// curse.
pub(super) fn enchant(turn: &mut Turn, who: Who, class: Class, change: i8) {
    let Some(slot) = turn.state[who].worn(class, turn.content) else { return };
    let item = &turn.state[who].pack[slot];
    if change < 0 && (item.rustproof || item.has(Trait::Rustproof, turn.content)) {
        return turn.tell(who, Event::Resisted);
    }
    let worst = -(turn.content.items[item.kind].power as i8);
    let plus = item.plus.saturating_add(change).min(MOST_PLUS).max(worst.min(item.plus));
    if plus != item.plus {
        let told = if change > 0 { Change::Enchanted } else { Change::Corroded };
        alter(turn, who, slot, told, |item| {
            item.plus = plus;
            item.cursed &= change < 0;
        });
    }
}

pub(super) fn rustproof(turn: &mut Turn, who: Who) {
    if let Some(slot) = turn.state[who].worn(Class::Shield, turn.content) {
        alter(turn, who, slot, Change::Rustproofed, |item| item.rustproof = true);
    }
}

pub(super) fn curse(turn: &mut Turn, who: Who) {
    if !is_latched(turn, who)
        && let Some(slot) = random_slot(turn, who, |item| item.worn && !item.cursed)
    {
        alter(turn, who, slot, Change::Cursed, |item| item.cursed = true);
    }
}

pub(super) fn uncurse(turn: &mut Turn, who: Who) {
    while let Some(slot) =
        turn.state[who].pack.iter().position(|item| item.cursed && item.unpaid.is_none())
    {
        alter(turn, who, slot, Change::Uncursed, |item| item.cursed = false);
    }
}

/// Applies fire to the things on a tile: it toasts bread there or in the occupant's pack, and
/// destroys bones that would rise.
pub fn scorch(turn: &mut Turn, pos: Pos) {
    let content = turn.content;
    let toasted = |item: &Item| {
        let toast = item.turned_into(content.items[item.kind].toasts_into?, content);
        let is_whole = item.unpaid.is_none()
            && item.contents.is_empty()
            && (item.count == 1 || toast.class(content).stacks());
        if is_whole { Some(Item { count: item.count, ..toast }) } else { None }
    };
    remains::crush(turn, pos);
    if let Some(index) = turn.state.level.loot_at(pos) {
        let item = &mut turn.state.level.loot[index].item;
        if let Some(toast) = toasted(item) {
            *item = toast;
        }
    }
    let Some(who) = turn.state.occupant(pos) else { return };
    let first = turn.state[who]
        .pack
        .iter()
        .enumerate()
        .find_map(|(slot, item)| Some((slot, toasted(item)?)));
    if let Some((slot, toast)) = first {
        alter(turn, who, slot, Change::Toasted, |item| *item = toast);
        turn.state.restack(content);
    }
}
