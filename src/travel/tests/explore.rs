//! Exploring, and walking to a place.

use super::*;
use crate::content::Content;
use crate::floor::{Heading, Terrain};
use crate::game::tests::{Monkey, seeds};
use crate::grid::Distances;
use crate::protocol::{Goal, Setup};

const ROOMS: &str = "
    ##################
    #...r.#######...>#
    #@.t..+,,,,,+....#
    #..m..#######....#
    ##################";

const PASSAGE: &str = "
    ###############
    #@,,,,,,,sx,,>#
    ###############";

#[test]
fn explore_takes_loot_avoids_traps_and_stops_on_first_seeing_the_stairs() {
    let mut scene = Scene::new(ROOMS).with('r', "roll").with_plain_trap('t', "trapdoor");
    assert_eq!(
        go(&mut scene.game, TripKind::Stairs(Heading::Down)),
        Stop::StairsUnknown(Heading::Down)
    );
    assert_eq!(go(&mut scene.game, TripKind::Explore), Stop::Event);
    assert!(scene.holds("roll") && scene.hero_mark() == '+' && scene.view().goal_at.is_some());
    assert_eq!(go(&mut scene.game, TripKind::Explore), Stop::Explored);
    assert_eq!(
        (go(&mut scene.game, TripKind::Stairs(Heading::Down)), scene.hero_mark()),
        (Stop::Arrived, '>')
    );
}

#[test]
fn explore_leaves_what_was_dropped() {
    let mut scene = Scene::new(ROOMS).carrying("roll");
    scene.apply(Command::Drop(scene.slot("roll"))).unwrap();
    go(&mut scene.game, TripKind::Explore);
    assert_eq!(
        (go(&mut scene.game, TripKind::Explore), scene.holds("roll")),
        (Stop::Explored, false)
    );
}

#[test]
fn explore_will_not_start_with_an_awake_enemy_in_sight() {
    let mut scene = Scene::new(ROOMS).with('m', "gnat");
    assert!(matches!(go(&mut scene.game, TripKind::Explore), Stop::Enemy(_)));
    assert_eq!(scene.game.turn(), 0);
    let mut scene = Scene::new(ROOMS).with_sleeper('m', "dozing_bear");
    assert_eq!((go(&mut scene.game, TripKind::Explore), scene.hero_mark()), (Stop::Event, '+'));
}

#[test]
fn a_walk_stops_for_a_trap_that_comes_into_sight() {
    let mut scene = Scene::new(PASSAGE).with_plain_trap('x', "jaw");
    scene.cast("User", "Map");
    assert_eq!(
        (go(&mut scene.game, TripKind::Stairs(Heading::Down)), scene.hero_mark()),
        (Stop::Trapped, 's')
    );
}

#[test]
fn a_walk_never_attacks_a_sleeper_in_its_way() {
    let mut scene = Scene::new(PASSAGE).with_sleeper('x', "dozing_bear");
    scene.cast("User", "Map");
    let stairs = TripKind::To(scene.spot('>'));
    assert_eq!(go(&mut scene.game, stairs), Stop::Event);
    assert!(matches!(go(&mut scene.game, stairs), Stop::InTheWay(_)));
    assert_eq!(scene.wounds("dozing_bear"), 0);
}

#[test]
fn explore_sees_the_whole_of_any_floor() {
    let content = Content::built_in();
    for seed in seeds(150) {
        let setup = Monkey::new(seed).start(&content).setup().clone();
        let floor = setup.course.layout(setup.seed, setup.start, &content).tiles;
        let mut game = Game::new(Setup { peaceful: true, ..setup }, content.clone()).unwrap().0;
        if game.view().goal == Goal::Prize {
            continue;
        }
        if game.view().goal_at.is_none() {
            assert_eq!(go(&mut game, TripKind::Explore), Stop::Event);
            assert!(game.view().goal_at.is_some_and(|stairs| game.view().sight.sees(stairs)));
        }
        assert_eq!(go(&mut game, TripKind::Explore), Stop::Explored);
        let view = game.view();
        let open = Distances::from(&floor, view.hero.pos);
        assert!(open.reached().iter().all(|&pos| view.chart[pos] != Terrain::Void), "seed {seed}");
    }
}

#[test]
fn every_trip_ends_and_does_nothing_rash_whatever_state_the_floor_is_in() {
    for seed in seeds(60) {
        let mut monkey = Monkey::new(seed);
        let mut game = monkey.start(&Content::built_in());
        for _ in 0..30 {
            (0..6).for_each(|_| _ = game.apply(&monkey.command(&game)));
            let view = game.view();
            let (somewhere, heading) = (view.hero.pos.shifted(6, 4), view.stage.heading);
            for trip_kind in [
                TripKind::Dash(E),
                TripKind::To(somewhere),
                TripKind::Rest,
                TripKind::Stairs(heading),
            ] {
                go(&mut game.clone(), trip_kind);
            }
            go(&mut game, TripKind::Explore);
        }
    }
}

#[test]
fn explore_waits_for_a_raised_wall_to_crumble() {
    let mut scene = Scene::new(PASSAGE).carrying("mason_wand");
    scene.use_item("mason_wand", E);
    assert_eq!(scene.view().crumbling.len(), 1);
    go(&mut scene.game, TripKind::Explore);
    assert!(scene.view().goal_at.is_some() && scene.view().crumbling.is_empty());
}

#[test]
fn explore_waits_out_being_rooted() {
    let mut scene = Scene::new("\n#########\n#@t,,,,>#\n#########").with_plain_trap('t', "jaw");
    scene.apply(Command::Step(E)).unwrap();
    assert!(scene.apply(Command::Step(E)).is_err());
    go(&mut scene.game, TripKind::Explore);
    assert!(scene.view().goal_at.is_some());
}
