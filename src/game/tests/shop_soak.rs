//! Random play in a shop never creates wealth, reveals an unidentified item, or makes the hero a
//! thief by accident.

use super::fog::every_item;
use super::random_play::play;
use super::shops::SHOP;
use super::{Monkey, Scene, seeds};
use crate::content::{Class, Content, Effect, ItemId, ItemKind};
use crate::game::Game;
use crate::game::world::Item;
use crate::grid::Dir;
use crate::protocol::{Aim, Command, Event};
use crate::support::rng::Dice;
use crate::travel::{AutoFight, Trip, TripKind};

/// Whether an item can create or transform other things, and so may honestly leave the hero richer.
fn is_a_gamble(kind: &ItemKind) -> bool {
    kind.does(Effect::Exchange)
        || kind
            .on_use
            .iter()
            .flat_map(|it| &it.effects)
            .any(|it| matches!(it, Effect::Transmute(_) | Effect::Summon(_) | Effect::LayTrap))
}

fn stocked(monkey: &mut Monkey) -> Game {
    let content = Scene::new(SHOP).content();
    let weight = |kind: &ItemKind| match kind.class {
        _ if is_a_gamble(kind) => 0,
        Class::Gold => 0,
        Class::Pot => 8,
        _ => 1,
    };
    let mut any = || {
        monkey
            .rng
            .weighted(content.items.iter().map(|(id, kind)| (id, weight(kind))))
            .unwrap()
            .name()
    };
    let mut scene = "abcd"
        .chars()
        .fold(Scene::new(SHOP).with('K', "shopkeeper"), |scene, mark| scene.with(mark, any()));
    for _ in 0..8 {
        let name = any();
        scene = scene.carrying(name).carrying(name);
    }
    scene.in_business(700).game
}

fn dealing(monkey: &mut Monkey, game: &Game) -> Command {
    let (item, other, dir) = (monkey.item(game), monkey.item(game), Dir::ALL[monkey.rng.below(8)]);
    match monkey.rng.below(16) {
        0..=2 => Command::PickUp,
        3 => Command::Drop(item),
        4 => Command::Swap(item),
        5 => Command::Sell(item),
        6 if monkey.rng.percent(30) => Command::Pay,
        6 => Command::Wear(item),
        7 => Command::Throw(item, Aim::Along(dir)),
        8..=10 => Command::Use { item, aim: Some(dir), on: Some(other) },
        11 => Command::TakeOut(item, 0),
        _ => Command::Step(dir),
    }
}

/// Shows `check` the game before and after each of many dealings, until the shop is robbed or left.
fn deal(seed: u64, mut check: impl FnMut(&Game, &Command, &[Event], &Game)) {
    let mut monkey = Monkey::new(seed);
    let mut game = stocked(&mut monkey);
    for _ in 0..150 {
        let (before, command) = (game.clone(), dealing(&mut monkey, &game));
        let Ok(events) = game.apply(&command) else { continue };
        game.check_state().unwrap();
        if game.stage().depth > 1 || game.view().is_thief() {
            return;
        }
        check(&before, &command, &events, &game);
    }
}

fn everything(game: &Game) -> impl Iterator<Item = &Item> {
    let carried = game.state.actors.iter().flat_map(|actor| &actor.pack);
    carried.chain(game.state.level.loot.iter().map(|loot| &loot.item)).flat_map(Item::with_contents)
}

#[test]
fn nothing_comes_from_nothing_and_no_ware_is_had_for_less_than_its_price() {
    let own = |game: &Game| {
        everything(game)
            .filter(|it| it.unpaid.is_none())
            .map(|it| game.state.worth(it, &game.content))
            .sum::<u32>()
    };
    let wealth = |game: &Game| game.state.hero().gold + own(game);
    let pieces = |game: &Game| everything(game).map(|it| u32::from(it.count)).sum::<u32>();
    let mut seen = [0; 4];
    for seed in seeds(60) {
        deal(seed, |before, command, events, after| {
            let toasts =
                everything(before).any(|it| after.content.items[it.kind].toasts_into.is_some());
            assert!(pieces(after) <= pieces(before), "seed {seed}: {command:?}");
            assert!(toasts || wealth(after) <= wealth(before), "seed {seed}: {command:?}");
            for event in events {
                match *event {
                    Event::Paid(price) => {
                        assert_eq!(after.state.hero().gold + price, before.state.hero().gold);
                        assert_eq!((own(after) - own(before)) * 3, price, "seed {seed}");
                        seen[0] += 1;
                    }
                    Event::Sold(..) => seen[1] += 1,
                    Event::Potted(..) => seen[2] += 1,
                    Event::Smashed(_) => seen[3] += 1,
                    _ => {}
                }
            }
        });
    }
    assert!(seen.iter().all(|&count| count >= 10), "{seen:?}");
}

#[test]
fn dealing_cannot_tell_apart_two_unknown_kinds_of_one_price() {
    let mut compared = 0;
    for seed in seeds(30) {
        deal(seed, |before, command, events, after| {
            let (lore, items) = (&before.state.lore, &before.content.items);
            let tag = |id: ItemId| (items[id].class, items[id].worth, items[id].is_evident());
            let is_in_play = |id: &ItemId| everything(before).any(|it| it.kind == *id && !it.worn);
            let pair = lore.unidentified.iter().copied().filter(is_in_play).find_map(|one| {
                Some([
                    one,
                    *lore
                        .unidentified
                        .iter()
                        .find(|&&other| other != one && tag(other) == tag(one))?,
                ])
            });
            let is_a_trial = matches!(
                command,
                Command::Use { .. } | Command::Throw(..) | Command::Wear(_) | Command::TakeOut(..)
            );
            let wears_one = |pair: &[ItemId; 2]| {
                everything(before).any(|it| it.worn && pair.contains(&it.kind))
            };
            let Some(pair) = pair.filter(|pair| !is_a_trial && !wears_one(pair)) else { return };
            let mut twin = before.clone();
            let [one, other] =
                pair.map(|kind| lore.unidentified.iter().position(|&it| it == kind).unwrap());
            twin.state.lore.looks.swap(one, other);
            every_item(&mut twin.state, |item| {
                item.kind = pair
                    .iter()
                    .position(|&it| it == item.kind)
                    .map_or(item.kind, |place| pair[1 - place]);
            });
            assert_eq!(twin.apply(command).unwrap(), events, "seed {seed}");
            assert_eq!(twin.view(), after.view(), "seed {seed}");
            compared += 1;
        });
    }
    assert!(compared > 300, "{compared}");
}

fn assert_clues_are_true(game: &Game) {
    let (view, lore) = (game.view(), &game.state.lore);
    for &kind in &lore.unidentified {
        let look = lore.look(kind, game.content.items[kind].class).unwrap();
        if view.clues_to(look).next().is_some() {
            assert!(
                view.candidates(look, &game.content).contains(&kind),
                "{kind:?}: {:?}",
                view.clues
            );
        }
    }
}

#[test]
fn no_clue_ever_rules_out_the_truth() {
    for seed in seeds(10) {
        deal(seed, |_, _, _, game| assert_clues_are_true(game));
        play(&Content::built_in(), seed, 200, |_, _, _, game| assert_clues_are_true(game));
    }
}

#[test]
fn the_automatic_keys_never_take_goods_or_make_a_thief() {
    let mut owing = 0;
    for seed in seeds(30) {
        deal(seed, |_, _, _, game| {
            let (owed, exit) = (game.view().owed(), game.state.level.exit);
            if game.turn() % 4 > 0 {
                return;
            }
            owing += u32::from(owed > 0);
            let door = game.state.level.shop.unwrap().door;
            let errands = [
                TripKind::Explore,
                TripKind::Stairs(game.stage().heading),
                TripKind::To(exit),
                TripKind::To(door + Dir::S),
                TripKind::Dash(Dir::S),
                TripKind::Dash(Dir::E),
            ];
            for trip_kind in errands.map(Some).into_iter().chain([None]) {
                let (mut game, mut trip) = (game.clone(), trip_kind.map(Trip::new));
                for _ in 0..8 {
                    let view = game.view();
                    let next = trip.as_mut().map_or_else(
                        || AutoFight::default().next(&view, &game.content),
                        |trip| trip.next(&view, &[], &game.content),
                    );
                    if next.map(|command| game.apply(&command)).is_err() {
                        break;
                    }
                    assert!(
                        !game.view().is_thief() && game.view().owed() <= owed,
                        "seed {seed}: {trip_kind:?}"
                    );
                }
            }
        });
    }
    assert!(owing > 50, "{owing}");
}
