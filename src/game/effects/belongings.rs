//! Effects on what a creature carries or wears.

use super::Cast;
use crate::content::{Class, Effect, Trait};
use crate::game::Turn;
use crate::game::rules::{knowledge, pack, remains};
use crate::game::world::{Item, Mood, Who};
use crate::grid::Pos;
use crate::protocol::{Change, Event};
use crate::rng::Dice;

const MOST_PLUS: i8 = 30;
const MOST_CHARGES: u8 = 99;
/// A thief's pockets are only so deep.
const MOST_STOLEN: usize = 8;

/// Says so, if a creature's gear keeps thieves and curses off.
fn is_latched(turn: &mut Turn, who: Who) -> bool {
    let latched = turn.state[who].has(Trait::Latched, turn.content);
    if latched {
        turn.tell(who, Event::Resisted);
    }
    latched
}

fn random_slot(turn: &mut Turn, who: Who, wanted: impl Fn(&Item) -> bool) -> Option<usize> {
    let slots: Vec<usize> = (0..turn.state[who].pack.len())
        .filter(|&slot| wanted(&turn.state[who].pack[slot]))
        .collect();
    turn.state.rng.pick(&slots)
}

fn take_loose(turn: &mut Turn, who: Who, wanted: impl Fn(&Item) -> bool) -> Option<Item> {
    let slot = random_slot(turn, who, |item| !item.worn && wanted(item))?;
    Some(turn.state[who].pack.remove(slot))
}

fn thief(turn: &mut Turn, victim: Who, cast: Cast) -> Option<Who> {
    let is_able = |&user: &Who| user != victim && turn.state[user].hp > 0;
    let thief = cast
        .user
        .filter(is_able)
        .filter(|&user| user == Who::HERO || turn.state[user].pack.len() < MOST_STOLEN)?;
    (!is_latched(turn, victim)).then_some(thief)
}

fn make_off(turn: &mut Turn, thief: Who, victim: Who, item: Item) {
    if turn.state.shows(victim) {
        turn.emit(Event::Stole(turn.subject(thief), turn.seen(&item)));
    }
    if thief == Who::HERO {
        return pack::let_fall(turn, turn.state.hero().pos, item);
    }
    turn.state[thief].pack.push(item);
    turn.state[thief].mind.mood = Mood::Escaping;
}

pub(super) fn steal_gold(turn: &mut Turn, who: Who, cast: Cast) {
    if let Some(thief) = thief(turn, who, cast).filter(|_| turn.state[who].gold > 0) {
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
        && turn.state.shows(who)
    {
        turn.emit(Event::Devoured(turn.subject(eater), turn.seen(&food)));
    }
}

pub(super) fn scatter(turn: &mut Turn, who: Who, count: u8) {
    for _ in 0..count {
        let Some(item) = take_loose(turn, who, |_| true) else { return };
        let seen = turn.seen(&item);
        turn.tell(who, |subject| Event::Dropped(subject, seen));
        pack::let_fall(turn, turn.state[who].pos, item);
    }
}

fn alter(turn: &mut Turn, who: Who, slot: usize, change: Change, edit: impl FnOnce(&mut Item)) {
    edit(&mut turn.state[who].pack[slot]);
    turn.tell_change(who, &turn.state[who].pack[slot].clone(), change);
}

/// Improving gear also lifts its curse.
pub(super) fn enchant(turn: &mut Turn, who: Who, class: Class, change: i8) {
    let Some(slot) = turn.state[who].worn(class, turn.content) else { return };
    let item = &turn.state[who].pack[slot];
    if change < 0
        && (item.rustproof || turn.content.items[item.kind].traits.contains(&Trait::Rustproof))
    {
        return turn.tell(who, Event::Resisted);
    }
    let worst = -(turn.content.items[item.kind].power as i8);
    let plus = item.plus.saturating_add(change).min(MOST_PLUS).max(worst.min(item.plus));
    if plus != item.plus {
        alter(
            turn,
            who,
            slot,
            if change > 0 { Change::Enchanted } else { Change::Corroded },
            |item| {
                item.plus = plus;
                item.cursed &= change < 0;
            },
        );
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
    while let Some(slot) = turn.state[who].pack.iter().position(|item| item.cursed) {
        alter(turn, who, slot, Change::Uncursed, |item| item.cursed = false);
    }
}

/// Works on the item that the hero chose or, for a thrown scroll, on those where it lands.
pub(super) fn on_chosen(turn: &mut Turn, effect: Effect, cast: Cast) {
    let near = turn
        .state
        .level
        .loot
        .iter()
        .filter(|loot| cast.landed && loot.pos.distance(cast.at) <= 1 && turn.sees(loot.pos));
    let serials: Vec<_> =
        cast.chosen.into_iter().chain(near.map(|loot| loot.item.serial)).collect();
    for serial in serials {
        if let Some(changed) =
            turn.state.find_mut(serial).cloned().and_then(|item| rework(turn, effect, item))
            && let Some(item) = turn.state.find_mut(serial)
        {
            *item = changed;
        }
    }
    if cast.chosen.is_some() {
        turn.state[Who::HERO].pack.sort_by_key(|item| item.class(turn.content));
    }
}

fn rework(turn: &mut Turn, effect: Effect, item: Item) -> Option<Item> {
    let (changed, change) = match effect {
        Effect::Identify => {
            knowledge::learn_quietly(turn, &item);
            (Item { appraised: true, ..item }, Change::Identified)
        }
        Effect::Transmute(kind) => (item.turned_into(kind, turn.content), Change::Transmuted),
        Effect::Recharge(more) if turn.content.items[item.kind].charges.is_some() => (
            Item { charges: item.charges.saturating_add(more).min(MOST_CHARGES), ..item },
            Change::Recharged,
        ),
        _ => return None,
    };
    turn.tell_change(Who::HERO, &changed, change);
    Some(changed)
}

/// Fire toasts bread on the floor or in a pack, and leaves no bones to rise.
pub fn scorch(turn: &mut Turn, pos: Pos) {
    let content = turn.content;
    let toasted =
        |item: &Item| Some(item.turned_into(content.items[item.kind].toasts_into?, content));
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
    }
}
