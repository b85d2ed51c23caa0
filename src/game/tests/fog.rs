//! Nothing leaks through the fog: two games that differ only in secrets look and answer alike.

use super::monkey::Monkey;
use super::random_play::play;
use super::seeds;
use crate::content::{Class, Content, Status, Trait};
use crate::floor::Terrain;
use crate::forecast;
use crate::game::Game;
use crate::game::rules::creatures::movement::random_spot;
use crate::game::rules::floors::spawning;
use crate::game::world::{Actor, Cover, Item, State, Trap, Who};
use crate::protocol::ActorId;
use crate::support::rng::{Dice, Rng};
use crate::travel::{AutoFight, Trip, TripKind};

fn change_what_is_out_of_sight(state: &mut State, content: &Content, rng: &mut Rng) {
    let sight = state.senses.sight();
    // What announces an attack is not a secret, and nor is anything that a listener hears.
    let is_heard = |actor: &Actor| actor.mind.guards || actor.has(Trait::Loud, content);
    if !state.hero().is(Status::Listening)
        && state.level.living.activity != crate::protocol::LivingState::Waking
        && state.actors.iter().all(|it| it.mind.windup.is_none())
    {
        state.actors.retain(|actor| sight.sees(actor.pos) || is_heard(actor));
        state.level.loot.retain(|loot| sight.sees(loot.pos));
        let kind = rng
            .weighted(
                content
                    .monsters
                    .iter()
                    .map(|(id, kind)| (id, (!kind.traits.contains(&Trait::Loud)).into())),
            )
            .unwrap();
        if let Some(pos) = random_spot(&state.level.tiles, rng, |pos| !sight.sees(pos)) {
            spawning::add_monster(state, Actor::monster(kind, 0, pos, content));
        }
        if !state.hero().has(Trait::SensesStairs, content) {
            let unknown = state.level.chart.tiles.all_where(|tile| tile == Terrain::Void);
            unknown.for_each(|pos| state.level.tiles[pos] = Terrain::Wall);
        }
    }
    let level = &mut state.level;
    level.house = None;
    level.traps.retain(|trap| trap.cover == Cover::Plain);
    let kind = rng.weighted(content.traps.iter().map(|(id, _)| (id, 1))).unwrap();
    let beside = state.actors[0].pos.around().into_iter().filter(|&pos| level.is_bare(pos));
    let hidden: Vec<Trap> = beside.map(|pos| Trap { pos, kind, cover: Cover::Perfect }).collect();
    level.traps.extend(hidden);
}

pub(super) fn every_item(state: &mut State, mut edit: impl FnMut(&mut Item)) {
    let mut edit = |item: &mut Item| {
        edit(item);
        item.contents.iter_mut().for_each(&mut edit);
    };
    let level = &mut state.level;
    level
        .loot
        .iter_mut()
        .chain(&mut level.chart.loot)
        .chain(&mut level.living.tombs.loot)
        .for_each(|loot| edit(&mut loot.item));
    state.actors.iter_mut().flat_map(|actor| &mut actor.pack).for_each(edit);
}

/// Swaps two unidentified kinds of each class, and changes every hidden curse and enchantment.
fn change_what_is_unidentified(state: &mut State, content: &Content, rng: &mut Rng) {
    for class in Class::DISGUISED {
        let lore = &mut state.lore;
        let places: Vec<usize> = (0..lore.looks.len())
            .filter(|&place| content.items[lore.unidentified[place]].class == class)
            .collect();
        let Some((one, other)) = rng.pick(&places).zip(rng.pick(&places)) else { continue };
        let pair = [lore.unidentified[one], lore.unidentified[other]];
        // Only a subtle ring can be worn and still unknown.
        if pair.iter().any(|&kind| content.items[kind].is_evident())
            && state.actors[0].pack.iter().any(|it| it.worn && pair.contains(&it.kind))
        {
            continue;
        }
        lore.looks.swap(one, other);
        every_item(state, |item| {
            if let Some(place) = pair.iter().position(|&kind| kind == item.kind) {
                (item.kind, item.charges) =
                    (pair[1 - place], if class == Class::Pot { item.charges } else { 0 });
            }
        });
    }
    every_item(state, |item| {
        if !item.appraised {
            (item.cursed, item.plus) = (!item.cursed, 2 - item.plus);
        }
    });
    state
        .monsters()
        .map(|(who, _)| who)
        .collect::<Vec<Who>>()
        .into_iter()
        .for_each(|who| state[who].gold += 1);
}

fn assert_alike(game: &Game, twin: &Game, monkey: &mut Monkey) {
    let (view, twin_view, content) = (game.view(), twin.view(), &game.content);
    assert_eq!(view, twin_view);
    for trip_kind in [TripKind::Explore, TripKind::Stairs(view.stage.heading), TripKind::Rest] {
        let next = |view| Trip::new(trip_kind).next(view, &[], content);
        assert_eq!(next(&view), next(&twin_view));
    }
    assert_eq!(
        AutoFight::default().next(&view, content),
        AutoFight::default().next(&twin_view, content)
    );
    for _ in 0..10 {
        let command = monkey.command(game);
        let verdict = |game: &Game| crate::game::check::command(&game.state, content, &command);
        assert_eq!(verdict(game), verdict(twin), "{command:?}");
    }
    let command = monkey.command(game);
    let forecast = |view| {
        let effect = forecast::own_effect(view, &command, content);
        let effect = effect.map(|it| (it.harm_to(ActorId::HERO), it.path, it.struck, it.warnings));
        (effect, forecast::danger(view, &command, content))
    };
    assert_eq!(forecast(&view), forecast(&twin_view), "{command:?}");
}

#[test]
fn secrets_change_neither_the_view_nor_refusals_nor_travel_nor_the_forecast() {
    for seed in seeds(20) {
        let mut monkey = Monkey::new(seed);
        play(&Content::built_in(), seed, 250, |_, _, _, game| {
            let mut twin = game.clone();
            change_what_is_out_of_sight(&mut twin.state, &game.content, &mut monkey.rng);
            change_what_is_unidentified(&mut twin.state, &game.content, &mut monkey.rng);
            twin.state.rng = monkey.rng.clone();
            assert_alike(game, &twin, &mut monkey);
        });
    }
}
