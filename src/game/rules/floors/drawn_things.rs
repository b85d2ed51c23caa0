//! Placing the monsters, items and traps that are drawn in a layout, vault or lair.

use super::{difficulty, spawning};
use crate::content::{Class, Content, HIGHEST_RANK, LARGEST_POT};
use crate::floor::{Qualifier, Thing, ThingKind};
use crate::game::rules::items::shop;
use crate::game::world::{Actor, Cover, Item, Loot, State, Trap};
use crate::protocol::{Goal, Payment};
use crate::support::rng::{Dice, Purpose, Rng};

/// A drawn monster carries no more items than this.
const MOST_CARRIED: usize = 8;

/// Places each drawn thing on the level, and opens a shop if one of them is a shopkeeper.
pub fn furnish(state: &mut State, content: &Content, things: &[Thing]) {
    let rng = &mut state.level.stage.stream(state.setup.seed, Purpose::Things);
    for thing in things {
        match thing.kind {
            ThingKind::Monster => monster(state, content, thing, rng),
            ThingKind::Item => loot(state, content, thing, rng),
            ThingKind::Trap => trap(state, content, thing, rng),
        }
    }
    shop::open(state, content);
}

fn monster(state: &mut State, content: &Content, thing: &Thing, rng: &mut Rng) {
    let kind = match &thing.id {
        Some(id) => content.monsters.find(id),
        None => spawning::draw_kind(state, content, rng, &|kind| !spawning::lives_in_water(kind)),
    };
    let Some(kind) = kind else { return };
    let raise = |rank: u8, it: &Qualifier| {
        if let Qualifier::Rank(more) = it { rank.saturating_add(*more) } else { rank }
    };
    let rank =
        thing.qualifiers.iter().fold(difficulty::rank(state, content), raise).min(HIGHEST_RANK);
    let mut monster = Actor::monster(kind, rank, thing.pos, content);
    spawning::outfit(&mut monster, thing.is(&Qualifier::Asleep), state, content, rng);
    monster.mind.guards = thing.is(&Qualifier::Guards);
    if !state.rules.luck {
        monster.pack.clear();
    }
    for qualifier in &thing.qualifiers {
        match qualifier {
            Qualifier::Carries(id) => {
                if let Some(item) = item(state, content, id.as_deref(), rng)
                    && monster.pack.len() < MOST_CARRIED
                {
                    monster.pack.push(item);
                }
            }
            &Qualifier::Health(health) => monster.hp = health.clamp(1, monster.max_hp),
            _ => {}
        }
    }
    spawning::add_monster(state, monster);
}

fn item(state: &mut State, content: &Content, id: Option<&str>, rng: &mut Rng) -> Option<Item> {
    let (serial, finds) = (state.serials.item(), difficulty::finds(state, content));
    let Some(kind) = id.and_then(|id| content.items.find(id)).filter(|&kind| finds.allows(kind))
    else {
        return Some(Item::found(serial, rng.weighted(finds.goods())?, finds.danger, content, rng));
    };
    Some(Item::full_stack(serial, kind, content))
}

fn loot(state: &mut State, content: &Content, thing: &Thing, rng: &mut Rng) {
    let Some(item) = item(state, content, thing.id.as_deref(), rng) else { return };
    let mut loot = Loot::at(thing.pos, item);
    let kind = &content.items[loot.item.kind];
    for qualifier in &thing.qualifiers {
        match *qualifier {
            Qualifier::Charges(charges) if kind.charges.is_some() => {
                loot.item.charges =
                    if kind.class == Class::Pot { charges.min(LARGEST_POT) } else { charges }
            }
            Qualifier::Plus(plus) if kind.class.is_enchantable() => loot.item.plus = plus,

            Qualifier::OneOf(group) => loot.terms = Payment::OneOf(group),
            _ => {}
        }
    }
    if thing.is(&Qualifier::ForSale) {
        loot.terms = Payment::Price(state.price(&loot.item, content));
    }
    if state.level.is_bare(thing.pos) {
        state.level.loot.push(loot);
    }
}

fn trap(state: &mut State, content: &Content, thing: &Thing, rng: &mut Rng) {
    let kind =
        match &thing.id {
            Some(id) => content
                .traps
                .find(id)
                .filter(|&id| state.level.goal != Goal::Prize || !content.traps[id].drops()),
            None => rng.weighted(content.trap_table(
                difficulty::danger(state, content),
                state.level.goal == Goal::StairsDown,
            )),
        };
    let Some(kind) = kind else { return };
    let cover =
        if thing.is(&Qualifier::Hidden) && state.rules.fog { Cover::Slight } else { Cover::Plain };
    if state.level.is_bare(thing.pos) {
        state.level.traps.push(Trap { pos: thing.pos, kind, cover });
    }
}
