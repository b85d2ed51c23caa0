//! How much the bot values an item, judged by its effects. For scale, a sure escape from a fight is
//! about 60.

use super::situation::{Situation, effects};
use crate::content::{Area, Class, Clause, Effect, Status, Trait};
use crate::floor::Terrain;
use crate::protocol::{ItemRef, ItemView, melded};

/// The bot sells or sacrifices items that it values below this.
pub const JUNK: i32 = 20;
/// An item valued at this or more is kept even by a hungry hero who could turn it into food.
pub const PRECIOUS: i32 = 70;
/// The value of any unidentified item.
pub const UNKNOWN: i32 = 35;
const IN_USE: i32 = 200;
const FOR_MELDING: i32 = 22;
/// What a point of attack or defence is worth.
const POINT: i32 = 10;

/// The value of an item or stack. A pot is worth as much as the best thing in it, if that is more.
pub fn of(now: &Situation, item: &ItemView) -> i32 {
    let count = if item.class.is_heaped() { 1 } else { item.count.min(3) };
    let mut worth = of_one(now, item) * i32::from(count);
    if item.class == Class::Pot
        && let Some(letter) = item.letter
    {
        for held in now.view.contents(ItemRef::Pack(letter)) {
            worth = worth.max(of(now, &held));
        }
    }
    worth
}

fn of_one(now: &Situation, item: &ItemView) -> i32 {
    let Some(kind) = item.kind(now.content) else { return UNKNOWN };
    match item.class {
        Class::Gold => 1,
        Class::Key => {
            if now.view.chart.cells().contains(&Terrain::LockedDoor) {
                PRECIOUS
            } else {
                UNKNOWN
            }
        }
        Class::Weapon | Class::Shield | Class::Ring if item.worn || gain(now, item) > 0 => IN_USE,
        Class::Weapon | Class::Shield | Class::Ring => {
            let gain =
                now.view.worn(item.class).map_or(0, |worn| gain_by_melding(now, &worn, item));
            if gain >= POINT { FOR_MELDING + gain.min(20) } else { 0 }
        }
        Class::Pot if item.fill.is_some_and(|(held, most)| held >= most) => 0,
        Class::Pot if kind.does(Effect::Meld) => PRECIOUS - 10,
        Class::Missile => 20 + i32::from(item.count.min(10)) * (2 + i32::from(kind.power) / 2),
        _ => {
            let uses = item.charges.map_or(2, |charges| 1 + i32::from(charges.min(4)));
            let on_use = Clause::flatten(&kind.on_use).map(|(area, effect)| match area {
                Area::Target | Area::User => on_hero(effect),
                _ => on_foe(effect),
            });
            on_use.chain(effects(kind.on_throw()).map(on_foe)).max().unwrap_or(0) * uses / 2
        }
    }
}

/// The item in the pack that would be missed least, and its worth.
pub fn least(now: &Situation) -> Option<(ItemRef, i32)> {
    let carried =
        now.own_items().filter(|&(place, item)| place != ItemRef::Underfoot && !item.worn);
    carried.map(|(place, item)| (place, of(now, &item))).min_by_key(|&(_, worth)| worth)
}

/// How much better an item would be to wear than what the hero wears now.
pub fn gain(now: &Situation, item: &ItemView) -> i32 {
    merit(now, item) - now.view.worn(item.class).map_or(0, |worn| merit(now, &worn))
}

/// How much better `base` would be with `spare` melded into it. An unknown enchantment is taken to
/// be none.
pub fn gain_by_melding(now: &Situation, base: &ItemView, spare: &ItemView) -> i32 {
    let [base, spare] = [base, spare].map(|it| ItemView {
        plus: it.plus.or(Some(0)),
        cursed: it.cursed.or(Some(false)),
        worn: false,
        ..*it
    });
    melded(&base, &spare, now.content).map_or(0, |result| merit(now, &result) - merit(now, &base))
}

/// The value of wearing an item, compared with wearing nothing.
pub fn merit(now: &Situation, item: &ItemView) -> i32 {
    let Some(kind) = item.kind(now.content) else { return 0 };
    let power = POINT * (i32::from(kind.power) + i32::from(item.plus.unwrap_or(0)));
    let traits: i32 = item
        .kinds_with_runes(now.content)
        .flat_map(|it| &it.traits)
        .map(|&each| of_trait(now, each))
        .sum();
    let on_hit = item.kinds_with_runes(now.content).flat_map(|it| &it.on_hit).map(|clause| {
        clause.effects.iter().map(|&effect| on_foe(effect)).sum::<i32>() * i32::from(clause.chance)
    });
    // Gear with an effect of its own each turn, such as warping its wearer, does more harm than
    // good.
    let whims = if kind.each_turn.is_empty() { 0 } else { 100 };
    let curse = if item.cursed == Some(true) && !item.worn { 3 * POINT } else { 0 };
    power + traits + on_hit.sum::<i32>() / 100 - whims - curse
}

fn of_trait(now: &Situation, each: Trait) -> i32 {
    match each {
        Trait::Hunger(percent) if now.is_short_of_food() => 100 - i32::from(percent),
        Trait::Hunger(percent) => (100 - i32::from(percent)) / 5,
        Trait::Regeneration(percent) => (i32::from(percent) - 100) * 2 / 5,
        Trait::Thorns(percent) => i32::from(percent) * 2 / 3,
        Trait::Reach | Trait::Stealthy | Trait::Marksman => 2 * POINT,
        Trait::SensesStairs | Trait::SeesTraps | Trait::Fireproof | Trait::Backstab => POINT,
        _ => POINT / 2,
    }
}

fn on_hero(effect: Effect) -> i32 {
    match effect {
        Effect::Feed(points) => 60 + i32::from(points) / 2,
        Effect::Heal(amount) => 35 + i32::from(amount.min(100)) / 2,
        Effect::Strength(1..) | Effect::Enchant(_, 1..) => 80,
        Effect::Warp | Effect::Inflict(Status::Veiled, _) => 60,
        Effect::Transmute(_) | Effect::Recharge(_) | Effect::Map => 50,
        Effect::Identify | Effect::Inflict(Status::Hasted, _) => 35,
        Effect::Restore | Effect::Uncurse => 25,
        _ => 0,
    }
}

fn on_foe(effect: Effect) -> i32 {
    match effect {
        Effect::Inflict(status, _) if status.disables() => 60,
        Effect::Warp => 60,
        Effect::Inflict(Status::Confused, _) => 50,
        Effect::Inflict(Status::Slowed, _) | Effect::Push(_) => 35,
        Effect::Dig => 15,
        _ => effect.fixed_damage().map_or(0, |damage| 15 + i32::from(damage.min(60))),
    }
}
