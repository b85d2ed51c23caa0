//! The bot in a shop: selling junk, buying what is useful, and now and then stealing it.

use super::item_value;
use super::situation::{Situation, effects, use_item};
use crate::content::Effect;
use crate::grid::Pos;
use crate::protocol::{Command, Goal, ItemRef, ItemView};

/// The bot buys only items that it values at this much or more.
const WORTH_BUYING: i32 = 45;
/// The bot robs a shop only for goods that it values at this much or more in all.
const WORTH_STEALING: i32 = 260;
/// The bot robs a shop only with at least this percentage of its health, as it must outrun the
/// pursuers.
const FIT_TO_RUN: u32 = 90;

/// The shop's goods that the bot wants, each as its position, its price and its value to the bot.
fn tempting(now: &Situation) -> impl Iterator<Item = (Pos, u32, i32)> {
    let wares = now.view.loot.iter().filter(|it| now.view.monster_at(it.pos).is_none());
    let priced =
        wares.filter_map(|it| Some((it.pos, it.item.unpaid?, item_value::of(now, &it.item))));
    priced.filter(|&(.., worth)| worth >= WORTH_BUYING)
}

/// The item with which to escape from a shop, if the bot has one and wants more than it can pay
/// for.
fn getaway(now: &Situation) -> Option<ItemRef> {
    let view = now.view;
    let is_fit = now.health_percent() >= FIT_TO_RUN
        && view.goal == Goal::StairsDown
        && now.stairs().is_some()
        && !view.living.is_hunted();
    if !is_fit || !now.is_steady() {
        return None;
    }
    let is_way_out = |effect| matches!(effect, Effect::Warp | Effect::Fall);
    let (place, ..) = now
        .known_items()
        .find(|(.., kind)| !kind.needs_direction() && effects(&kind.on_use).any(is_way_out))?;
    let held = view.pack.iter().filter_map(|it| Some((it.unpaid?, item_value::of(now, it))));
    let haul = held.chain(tempting(now).map(|it| (it.1, it.2)));
    let (price, worth) = haul.fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
    if worth >= WORTH_STEALING && price > view.hero.gold { Some(place) } else { None }
}

/// The positions of the shop's goods that the bot should go and pick up.
pub fn shopping_list(now: &Situation) -> Vec<Pos> {
    if now.view.shop.is_none() || now.is_pack_full() {
        return Vec::new();
    }
    if getaway(now).is_some() {
        return tempting(now).map(|it| it.0).collect();
    }
    let affordable = tempting(now).filter(|it| now.view.owed() == 0 && it.1 <= now.view.hero.gold);
    affordable.max_by_key(|it| it.2).map(|it| it.0).into_iter().collect()
}

/// The next command inside a shop: to sell, pay, put something back, or escape with the goods.
pub fn deal(now: &Situation) -> Option<Command> {
    let view = now.view;
    if !view.is_shopping() {
        return None;
    }
    let is_junk = |&(place, item): &(ItemRef, ItemView)| {
        place != ItemRef::Underfoot
            && !item.worn
            && view.contents(place).next().is_none()
            && item_value::of(now, &item) < item_value::JUNK
    };
    if now.foes.is_empty()
        && let Some((place, _)) = now.own_items().find(is_junk)
    {
        return Some(Command::Sell(place));
    }
    let (unpaid, _) =
        view.items().find(|&(place, item)| item.unpaid.is_some() && place != ItemRef::Underfoot)?;
    match getaway(now) {
        Some(way_out) if shopping_list(now).is_empty() => Some(use_item(way_out)),
        Some(_) => None,
        None if view.owed() <= view.hero.gold => Some(Command::Pay),
        None => Some(Command::Drop(unpaid)),
    }
}
