//! Stairs, sight, monster houses, the prize and the way out.

use super::monkey::onward;
use super::scene::frozen_content;
use super::*;
use crate::content::{Course, Id};
use crate::floor::{Heading, Stage, Terrain};
use crate::game::Game;
use crate::protocol::{Goal, Setup};
use crate::support::rng::Seed;

const STAIRS: &str = "
    ######
    #<@>.#
    ######";

const TWO_ROOMS: &str = "
    #################
    #...#######..a..#
    #.@.+,,,,,+..b.>#
    #...#######.....#
    #################";

#[test]
fn stairs_lead_down_and_the_way_back_is_sealed() {
    let mut scene = Scene::new(STAIRS);
    assert_eq!(scene.apply(Command::Stairs(Heading::Down)), Err(Refusal::NoStairs));
    scene.step(E);
    scene.apply(Command::Stairs(Heading::Down)).unwrap();
    assert_eq!(scene.game.stage(), Stage::down(2));
    assert_eq!(scene.apply(Command::Stairs(Heading::Up)), Err(Refusal::Sealed(Heading::Up)));
}

#[test]
fn the_prize_turns_the_run_round_and_daylight_wins_it() {
    let mut scene = Scene::new(STAIRS).on_last_floor();
    let dungeon = scene.game.setup().course.dungeon(scene.content()).unwrap();
    assert_eq!(scene.view().goal, Goal::Prize);
    scene.step(E);
    assert!(saw!(scene, Event::TookPrize));
    assert_eq!((scene.view().goal, scene.view().goal_at), (Goal::StairsUp, Some(scene.spot('<'))));

    scene.state().rules = crate::protocol::Ruleset::PEACEFUL;
    scene.walk(W, 2);
    scene.apply(Command::Stairs(Heading::Up)).unwrap();
    assert_eq!(scene.game.stage().depth, dungeon.depth() - dungeon.climb);
    assert_eq!(scene.apply(Command::Stairs(Heading::Down)), Err(Refusal::Sealed(Heading::Down)));
    while scene.game.ending().is_none() {
        scene.apply(onward(&scene.game)).unwrap();
    }
    assert_eq!(scene.game.ending(), Some(Ending::Won));
}

#[test]
fn in_the_abyss_the_prize_wins_at_once_and_outranks_any_loss() {
    let mut scene = Scene::new(STAIRS);
    scene.state().setup.course = Course::Dungeon(Id::named("abyss"));
    let mut scene = scene.on_last_floor();
    let mut rich_quitter = scene.game.clone();
    rich_quitter.state.actors[0].gold = u32::MAX;
    rich_quitter.apply(&Command::Abandon).unwrap();
    scene.step(E);
    assert_eq!(scene.game.ending(), Some(Ending::Won));
    assert!(scene.game.score() > rich_quitter.score());
}

#[test]
fn a_lit_room_shows_from_its_doorway_and_is_remembered() {
    let mut scene = Scene::new(TWO_ROOMS).with('a', "roll");
    let (stairs, roll) = (scene.spot('>'), scene.spot('a'));
    scene.walk(E, 7);
    assert_eq!((scene.view().chart[stairs], scene.view().loot_at(roll)), (Terrain::Void, None));
    scene.step(E);
    assert!(saw!(scene, Event::Sighted(Goal::StairsDown)));
    scene.walk(W, 8);
    let view = scene.view();
    assert!(
        !view.sight.sees(stairs) && view.goal_at == Some(stairs) && view.loot_at(roll).is_some()
    );
}

#[test]
fn a_monster_house_wakes_all_at_once_and_only_once() {
    let mut scene = Scene::new(TWO_ROOMS)
        .with_sleeper('a', "gnat")
        .with_sleeper('b', "brute")
        .wearing("tiptoe_ring");
    let level = &mut scene.state().level;
    level.house = Some(level.rooms[1].bounds);
    scene.walk(E, 7);
    assert!(scene.the("gnat").is_dormant() && scene.the("brute").is_dormant());
    scene.step(E);
    assert!(saw!(scene, Event::EnteredHouse(_)));
    assert!(!scene.the("gnat").is_dormant() && !scene.the("brute").is_dormant());
    assert_eq!(scene.state().level.house, None);
}

#[test]
fn the_queens_maze_hungers_as_the_other_mazes_do() {
    let drained = |depth| {
        let setup =
            Setup { start: Stage::down(depth), ..Setup::dungeon(Id::named("deep"), Seed(1)) };
        let mut game = Game::new(setup, frozen_content()).unwrap().0;
        game.state.actors[0].pack.clear();
        let before = game.state.belly;
        game.apply(&Command::Wait).unwrap();
        before - game.state.belly
    };
    assert!(drained(20) == drained(19) && drained(20) < drained(13));
}

#[test]
fn a_deep_start_brings_no_wand_that_only_helps_monsters() {
    let mut wands = 0;
    for seed in 0..60 {
        let setup =
            Setup { start: Stage::down(14), ..Setup::dungeon(Id::named("deep"), Seed(seed)) };
        let game = Game::new(setup, frozen_content()).unwrap().0;
        let pack = &game.state.hero().pack;
        assert!(pack.iter().all(|item| item.kind != Id::named("goad_wand")), "seed {seed}");
        wands += pack.iter().filter(|item| item.kind.name().ends_with("wand")).count();
    }
    assert!(wands > 100);
}

#[test]
fn one_seed_gives_other_looks_in_another_dungeon() {
    let look = |dungeon| {
        let setup = Setup::dungeon(Id::named(dungeon), Seed(1));
        let lore = Game::new(setup, frozen_content()).unwrap().0.state.lore;
        ["goad_wand", "exile_wand", "hook_wand"]
            .map(|id| lore.look(Id::named(id), crate::content::Class::Wand).unwrap())
    };
    assert_ne!(look("deep"), look("labyrinth"));
}
