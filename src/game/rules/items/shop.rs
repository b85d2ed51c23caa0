//! Buying, selling and theft.
//!
//! A ware that is picked up carries its price until it is paid for, put back or stolen. Nothing else
//! can touch it meanwhile, so what is owed is always the sum of those prices.

use crate::content::{Class, Content, HIGHEST_RANK, Status};
use crate::game::Turn;
use crate::game::rules::creatures::movement;
use crate::game::rules::floors::{difficulty, spawning};
use crate::game::rules::losses::{self, Departure};
use crate::game::world::{Actor, Item, Loot, Shop, State, Who};
use crate::grid::Pos;
use crate::protocol::{Clue, Event, ItemRef, Loss, Notice, Payment, lot};

const FIRST_PURSUERS: usize = 2;
const MOST_PURSUERS: usize = 6;

/// A robbed shop's pursuers gain one rank for each this much of the floor's danger.
const DANGER_A_RANK: u8 = 3;

fn ware(pos: Pos, item: Item, price: u32) -> Loot {
    Loot { terms: Payment::Ware(price), ..Loot::at(pos, Item { unpaid: Some(price), ..item }) }
}

/// If the floor has a shopkeeper, makes a shop of the room that it stands in.
pub fn open(state: &mut State, content: &Content) {
    let Some((_, keeper)) = state.monsters().find(|(_, it)| it.keeps_shop(content)) else { return };
    let post = keeper.pos;
    let level = &mut state.level;
    let Some(carpet) = level.walled_round(post) else { return };
    let door = carpet
        .rim()
        .filter(|&pos| level.tiles.is_walkable(pos))
        .min_by_key(|pos| pos.distance(post));
    let Some(door) = door else { return };
    level.shop = Some(Shop { carpet, door, post, robbed: None, is_known: false });
    // Gold could not be put back, so it is paid for as it is taken.
    for index in 0..level.loot.len() {
        let Loot { pos, ref item, terms, .. } = state.level.loot[index];
        if carpet.contains(pos)
            && matches!(terms, Payment::Price(_))
            && item.class(content) != Class::Gold
        {
            state.level.loot[index] = ware(pos, item.clone(), state.price(item, content));
        }
    }
}

/// Puts an item on sale on the shop's floor, near the hero. If there is no room, the item is lost
/// to the back room.
pub fn shelve(turn: &mut Turn, item: Item) {
    let (state, hero) = (&*turn.state, turn.state.hero().pos);
    let Some(shop) = state.level.shop else { return };
    let is_free = |&pos: &Pos| {
        state.level.is_bare(pos)
            && pos.distance(shop.door) > 1
            && (pos == hero || state.occupant(pos).is_none())
    };
    if let Some(pos) =
        shop.carpet.positions().filter(is_free).min_by_key(|pos| pos.distance_squared(hero))
    {
        let price = turn.state.price(&item, turn.content);
        turn.state.level.loot.push(ware(pos, item, price));
    } else {
        turn.emit(Event::ItemLost(turn.seen(&item), Loss::BackRoom));
    }
}

pub fn sell(turn: &mut Turn, place: ItemRef) {
    let count = turn.state.item(place).map_or(0, |item| lot(item.class(turn.content), item.count));
    let Some(item) = turn.state.take(place, count) else { return };
    let worth = turn.state.worth(&item, turn.content);
    turn.state[Who::HERO].gold = turn.state.hero().gold.saturating_add(worth);
    turn.emit(Event::Sold(turn.seen(&item), worth));
    shelve(turn, item);
}

pub fn pay(turn: &mut Turn) {
    let owed = turn.state.owed();
    turn.state[Who::HERO].gold -= owed;
    turn.emit(Event::Paid(owed));
    own_unpaid_goods(turn);
}

fn unpaid(state: &mut State) -> Vec<Item> {
    state[Who::HERO].pack.extract_if(.., |item| item.unpaid.is_some()).collect()
}

/// Makes the unpaid goods the hero's own.
fn own_unpaid_goods(turn: &mut Turn) {
    for item in unpaid(turn.state) {
        turn.state.stow(Item { unpaid: None, ..item }, turn.content);
    }
}

fn has_left_owing(turn: &Turn) -> bool {
    turn.state.carries_unpaid() && (turn.falling || !turn.state.is_shopping())
}

/// Treats leaving the shop with unpaid goods as a robbery. It is called after moves that the player
/// meant to make.
pub fn catch_thief(turn: &mut Turn) {
    if has_left_owing(turn) {
        rob(turn);
    }
}

/// Returns unpaid goods to the shop if the hero has left it by accident, as through a hidden trap.
pub fn keep_goods(turn: &mut Turn) {
    if has_left_owing(turn) {
        turn.notice(Notice::GoodsStayed);
        unpaid(turn.state).into_iter().for_each(|item| shelve(turn, item));
    }
}

/// Makes the hero a thief: the unpaid goods become theirs, the keeper leaves with the rest, and
/// pursuers appear.
pub fn rob(turn: &mut Turn) {
    turn.emit(Event::Robbed(turn.state.owed()));
    own_unpaid_goods(turn);
    let (now, level) = (turn.state.turn, &mut turn.state.level);
    level.loot.retain(|loot| loot.item.unpaid.is_none());
    level.chart.loot.retain(|loot| loot.item.unpaid.is_none());
    if let Some(shop) = &mut level.shop {
        shop.robbed = Some(now);
    }
    let keepers = turn.state.monsters().filter(|(_, it)| it.keeps_shop(turn.content));
    for keeper in Vec::from_iter(keepers.map(|(who, _)| who)) {
        losses::remove_monster(turn, keeper, Departure::Fled);
    }
    for _ in 0..FIRST_PURSUERS {
        send_pursuer(turn);
    }
}

/// Sends another pursuer at regular intervals after a robbery.
pub fn tick(turn: &mut Turn) {
    let Some(Shop { robbed: Some(robbed), .. }) = turn.state.level.shop else { return };
    let since = turn.state.turn.saturating_sub(robbed);
    if since.is_multiple_of(turn.content.tuning.guards_every.into()) {
        send_pursuer(turn);
    }
}

fn send_pursuer(turn: &mut Turn) {
    let (content, kind) = (turn.content, turn.content.tuning.shop_guard);
    let on_duty = turn.state.monsters().filter(|(_, it)| it.kind == Some(kind)).count();
    if content.monsters.get(kind).is_some_and(|it| !it.is_boss())
        && on_duty < MOST_PURSUERS
        && let Some(pos) = spawning::free_spot(turn, spawning::is_far_from_hero)
    {
        let rank = (difficulty::danger(turn.state, content) / DANGER_A_RANK
            + difficulty::rank(turn.state, content))
        .min(HIGHEST_RANK);
        let mut pursuer = Actor::monster(kind, rank, pos, content);
        pursuer.mind.hunt(turn.state.hero().pos);
        spawning::add_monster(turn.state, pursuer);
    }
}

/// Moves a shopkeeper into the doorway while the hero owes anything, and out of it otherwise. If
/// that takes more than one step, it gives the tile to walk to.
pub fn mind_the_door(turn: &mut Turn, who: Who) -> Option<Pos> {
    let (state, shop) = (&*turn.state, turn.state.level.shop?);
    let is_owed = state.carries_unpaid();
    let here = state[who].pos;
    // Either side of the door will do, since a customer may be standing on one.
    let is_aside = |&pos: &Pos| {
        shop.carpet.contains(pos)
            && pos.distance_squared(shop.door) == 2
            && (pos == here || state.is_vacant(pos))
    };
    let aside = [here].into_iter().chain(shop.door.around()).find(is_aside).unwrap_or(shop.post);
    let place = if is_owed { shop.door } else { aside };
    if place == here {
        return None;
    }
    // The keeper may cut the corner of his own door. If he was warped away he jumps straight back,
    // so as not to block a passage.
    let is_astray = !is_owed && !shop.front().serves(here);
    if here.distance(place) > 1 && !is_astray
        || !state.is_vacant(place)
        || state[who].is(Status::Rooted)
    {
        return Some(place);
    }
    movement::put(turn, who, place);
    None
}

/// Greets a hero who enters the shop, and records prices as clues to unidentified items, both on
/// sale and in the pack.
pub fn quote(turn: &mut Turn) {
    let (is_inside, content) = (turn.state.is_shopping(), turn.content);
    let State { level, lore, actors, .. } = &mut *turn.state;
    let Some(shop) = &mut level.shop else { return };
    let wares = level.chart.loot.iter().map(|loot| &loot.item).filter(|item| item.unpaid.is_some());
    let carried = if is_inside { &actors[0].pack[..] } else { &[] };
    for item in wares.chain(carried) {
        lore.note(item.kind, item.class(content), Clue::Worth(content.items[item.kind].worth));
    }
    if is_inside && !std::mem::replace(&mut shop.is_known, true) {
        turn.notice(Notice::Welcomed);
    }
}
