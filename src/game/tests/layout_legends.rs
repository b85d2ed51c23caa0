//! The monsters, items and traps that a layout file's legend places, and its qualifiers such as
//! `for sale`.

use super::scene::frozen_content;
use super::*;
use crate::bot::BotStyle;
use crate::content::{Course, Id};
use crate::floor::{Heading, Plan};
use crate::formats::read_layouts;
use crate::game::Game;
use crate::game::world::Who;
use crate::protocol::{Demeanour, Identity, Setup};
use crate::support::rng::Seed;

fn playing(rows: &str, legend: &str) -> Game {
    let wall = "#".repeat(rows.len() + 2);
    let text = format!("{wall}\n#{}#\n#{rows}#\n#{0}#\n{wall}\n{legend}", ".".repeat(rows.len()));
    let plans = vec![Plan::Fixed(read_layouts(&text, None).unwrap().remove(0).into())];
    let setup = Setup::new(Course::Practice { name: "drawn".into(), plans }, Seed(1));
    Game::new(setup, frozen_content()).unwrap().0
}

fn walk(game: &mut Game, steps: usize) {
    for _ in 0..steps {
        game.apply(&Command::Step(E)).unwrap();
    }
}

#[test]
fn a_legend_places_things_as_it_qualifies_them_and_a_kit_comes_identified() {
    let legend = "a = item spark_wand, charges 2\nb = item pike, plus -1\nt = trap gong\nh = trap jaw, hidden\n\
        M = monster quillhog, asleep, rank 2, carries loaf\nn = item any\nkit: skipseed, spark_wand";
    let mut game = playing("<ab.t..h.n.M>", legend);
    walk(&mut game, 2);
    let view = game.view();
    assert!(
        view.pack.len() == 4
            && view.pack.iter().all(|it| matches!(it.identity, Identity::Known(_)))
    );
    assert!(
        view.pack.iter().any(|it| it.charges == Some(2))
            && view.pack.iter().any(|it| it.plus == Some(-1))
    );
    assert_eq!((view.traps.len(), game.state.level.traps.len(), view.loot.len()), (1, 2, 1));
    assert_eq!((view.monsters[0].rank, view.monsters[0].demeanour), (2, Demeanour::Asleep));
    assert!(game.state.actors[1].pack.iter().any(|it| it.kind == Id::named("loaf")));
}

#[test]
fn taking_one_of_several_is_a_choice_and_takes_the_others_away() {
    let mut game = playing("<abc>", "a = item loaf, one of\nb = item roll, one of\nc = item dart");
    walk(&mut game, 2);
    assert_eq!((game.view().pack.len(), game.view().loot.len()), (0, 3));
    game.apply(&Command::Use { item: ItemRef::Underfoot, aim: None, on: None }).unwrap();
    assert_eq!(game.view().loot.len(), 1);
}

#[test]
fn what_is_for_sale_is_had_only_by_paying() {
    let mut game = playing("<a>", "a = item loaf, for sale");
    walk(&mut game, 1);
    let eat = Command::Use { item: ItemRef::Underfoot, aim: None, on: None };
    for command in [Command::PickUp, eat, Command::Throw(ItemRef::Underfoot, Aim::Along(E))] {
        assert_eq!(game.apply(&command), Err(Refusal::TooDear));
    }
    game.state[Who::HERO].gold = 125;
    game.apply(&Command::PickUp).unwrap();
    assert_eq!((game.view().hero.gold, game.view().pack.len()), (5, 1));
}

#[test]
fn a_guard_seals_the_stairs_until_it_dies_and_the_bots_know_it() {
    let mut game = playing("<>.....G", "G = monster cellar_mite, asleep, guards");
    walk(&mut game, 1);
    assert_eq!(game.apply(&Command::Stairs(Heading::Down)), Err(Refusal::Guarded));
    for style in [BotStyle::Skilled, BotStyle::Reckless] {
        let (mut game, mut bot, mut events) =
            (game.clone(), crate::bot::Bot::new(style), Vec::new());
        for _ in 0..60 {
            let command = bot.choose(&game.view(), &events, &game.content);
            events = game.apply(&command).unwrap();
        }
        assert!(game.stage().depth > 1);
    }
}

#[test]
fn a_monster_starts_with_the_health_that_it_is_given_and_never_more_than_its_own() {
    let game =
        playing("<.a.b.>", "a = monster quillhog, health 2\nb = monster quillhog, health 999");
    let health: Vec<_> = game.view().monsters.iter().map(|it| (it.hp, it.max_hp)).collect();
    assert_eq!(health, [(2, 9), (9, 9)]);
}

#[test]
fn remains_are_seen_with_their_rank() {
    let mut game = playing("<a..>", "a = monster bone_heap, rank 1, health 1, asleep");
    while game.view().remains.is_empty() {
        game.apply(&Command::Strike(E)).unwrap();
    }
    let bones = game.view().remains[0];
    assert_eq!((bones.kind, bones.rank), (Id::named("bone_heap"), 1));
}
