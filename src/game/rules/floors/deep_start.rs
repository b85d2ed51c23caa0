//! Gives a hero who starts on a deep floor the levels and items that the floors above would have
//! given.

use std::cmp::Reverse;

use crate::content::{Class, Clause, Content, Dungeon, Effect, ItemId, ItemKind};
use crate::floor::{Heading, Stage, ThingKind};
use crate::game::Turn;
use crate::game::rules::creatures::experience;
use crate::game::world::{Item, State, Who};
use crate::support::rng::{Dice, Purpose, Rng};

/// How many late arrivals are assumed to be killed on each floor, besides the monsters that it
/// starts with.
const NEWCOMERS: u16 = 2;

/// Consumable items are taken only from this many floors above the start. Older ones count as used
/// up.
const LAST_FLOORS: u16 = 9;

/// This many slots of the pack are left empty.
const FREE_SLOTS: usize = 2;

/// The floors that a hero would have cleared before reaching the starting floor.
fn past(state: &State, dungeon: &Dungeon) -> impl Iterator<Item = Stage> + use<> {
    let Stage { depth, heading } = state.setup.start;
    (1..if heading == Heading::Up { dungeon.depth() + 1 } else { depth }).map(Stage::down)
}

pub fn earn_levels(state: &mut State, content: &Content) {
    let (start, levels) = (state.setup.start, &content.tuning.levels);
    let exp = match state.dungeon(content) {
        Some(dungeon) => past(state, dungeon)
            .map(|stage| exp_of(stage, dungeon, content))
            .fold(0, u32::saturating_add),
        None => levels[usize::from(start.depth).min(levels.len()) - 1].exp,
    };
    experience::gain(&mut Turn::new(state, content), exp);
}

/// The average experience for clearing one floor.
fn exp_of(stage: Stage, dungeon: &Dungeon, content: &Content) -> u32 {
    let (band, plan) = (dungeon.band(stage.depth).0, dungeon.plan(stage, content));
    if dungeon.lair(stage).is_some() {
        let things = plan.drawings().into_iter().take(1).flat_map(|floor| &floor.things);
        let named = things
            .filter(|it| it.kind == ThingKind::Monster)
            .filter_map(|it| content.monsters.find(it.id.as_ref()?));
        return named.map(|id| u32::from(content.monsters[id].exp)).sum();
    }
    let table = content.monster_table(dungeon.danger(stage), plan.style());
    let (sum, weights) = table.fold((0u64, 0u64), |(sum, weights), (id, weight)| {
        (sum + u64::from(content.monsters[id].exp) * u64::from(weight), weights + u64::from(weight))
    });
    let kills = u32::from((band.monsters.0 + band.monsters.1) / 2 + NEWCOMERS.min(band.monsters.1));
    (sum / weights.max(1)) as u32 * kills * (1 + u32::from(band.rank))
}

/// Rolls the items of the floors above. The hero gets the best weapon and shield, enchanted by the
/// scrolls among them, and the best recent consumables.
pub fn gather_gear(state: &mut State, content: &Content) {
    let Some(dungeon) = state.dungeon(content) else { return };
    let rng = &mut state.setup.start.stream(state.setup.seed, Purpose::Past);
    let floors: Vec<Vec<ItemId>> =
        past(state, dungeon).map(|stage| finds(stage, dungeon, content, rng)).collect();
    let (all, kind) = (floors.concat(), |id: ItemId| &content.items[id]);
    let effects = || all.iter().flat_map(|&id| Clause::flatten(&kind(id).on_use)).map(|it| it.1);
    for class in [Class::Weapon, Class::Shield] {
        let best = all
            .iter()
            .copied()
            .filter(|&id| kind(id).class == class)
            .max_by_key(|&id| kind(id).power);
        let plus = effects()
            .filter(|&it| {
                it == Effect::Meld || matches!(it, Effect::Enchant(of, 1..) if of == class)
            })
            .count()
            .min(20) as i8;
        if let Some(id) = best {
            state[Who::HERO]
                .pack
                .iter_mut()
                .filter(|it| it.class(content) == class)
                .for_each(|it| it.worn = false);
            let gear =
                Item { plus, worn: true, ..Item::plain(state.serials.item(), id, 1, content) };
            carry(state, gear, content, 0);
        }
    }
    let hero = &mut state[Who::HERO];
    hero.strength +=
        effects().filter(|it| matches!(it, Effect::Strength(1..))).count().min(20) as u8;
    hero.max_strength = hero.strength;

    let is_lasting = |(_, effect)| {
        matches!(
            effect,
            Effect::Enchant(..) | Effect::Strength(_) | Effect::Identify | Effect::Meld
        )
    };
    let is_supply = |&id: &ItemId| {
        !kind(id).class.is_worn()
            && kind(id).class != Class::Pot
            && !Clause::flatten(&kind(id).on_use).any(is_lasting)
            && !only_helps_foes(kind(id))
    };
    let mut supplies: Vec<ItemId> =
        floors.iter().rev().take(LAST_FLOORS.into()).flatten().copied().filter(is_supply).collect();
    // What a full pack keeps: a meal or two, healing, and then the dearest.
    let heals = |id| Clause::flatten(&kind(id).on_use).any(|it| matches!(it.1, Effect::Heal(_)));
    let meal = supplies
        .iter()
        .position(|&id| kind(id).class == Class::Food)
        .map(|place| supplies.remove(place));
    supplies.sort_by_cached_key(|&id| {
        Reverse((heals(id) || kind(id).class.is_heaped(), kind(id).worth))
    });
    for id in meal.into_iter().chain(supplies) {
        let item = Item::found(state.serials.item(), id, 1, content, rng);
        carry(state, item, content, FREE_SLOTS);
    }
    for &id in &all {
        state.lore.identify(id, kind(id).class);
    }
}

/// Whether it is a wand or the like that does nothing but good to whoever it is aimed at.
fn only_helps_foes(kind: &ItemKind) -> bool {
    let helps = |(_, effect)| match effect {
        Effect::Inflict(status, _) => status.is_boon(),
        _ => matches!(effect, Effect::Promote | Effect::Split),
    };
    kind.needs_direction() && Clause::flatten(&kind.on_use).all(helps)
}

fn finds(stage: Stage, dungeon: &Dungeon, content: &Content, rng: &mut Rng) -> Vec<ItemId> {
    let count = rng.between(dungeon.band(stage.depth).0.items);
    let gifts = dungeon.gifts.iter().filter(|it| it.0 == stage.depth).map(|it| it.1);
    gifts
        .chain((0..count).filter_map(|_| rng.weighted(dungeon.finds(stage, content).table())))
        .collect()
}

fn carry(state: &mut State, item: Item, content: &Content, room: usize) {
    if state.hero().pack.len() + room < content.tuning.pack_size.into() {
        state.stow(item, content);
    }
}
