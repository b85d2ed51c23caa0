//! Automatic walking and fighting never make a move that could kill the hero.

use super::*;
use crate::bot::{Bot, BotStyle};
use crate::content::Id;
use crate::floor::{Heading, Stage};
use crate::forecast::Danger;
use crate::game::tests::seeds;
use crate::grid::cheapest_route;
use crate::protocol::{Setup, Subject};
use crate::support::rng::{Dice, Purpose, Seed};

#[test]
fn tab_will_not_strike_when_the_answer_could_kill_at_any_health() {
    let mut scene = Scene::new(ROOM).with('a', "brute").with_most_health(30);
    let brute = scene.view().monsters[0].subject();
    assert_eq!(fight(&scene.view(), scene.content()), Err(Stop::Deadly(Danger::Monster(brute))));
    scene = scene.with_most_health(40);
    assert_eq!(fight(&scene.view(), scene.content()), Ok(Command::Strike(E)));
}

#[test]
fn tab_does_not_wake_a_sleeper_that_would_win() {
    let scene = Scene::new(ROOM).with_sleeper('a', "dozing_bear").with_most_health(20);
    assert!(matches!(fight(&scene.view(), scene.content()), Err(Stop::Outmatched(_))));
}

#[test]
fn tab_leaves_every_announced_attack_to_the_player() {
    for (mark, monster) in [('e', "witch"), ('a', "sourcap"), ('a', "cask_hog")] {
        let mut scene = Scene::new(ROOM).with(mark, monster);
        assert!(scene.eventually(|scene| scene.view().marked.contains(&scene.spot('@'))));
        assert_eq!(fight(&scene.view(), scene.content()), Err(Stop::UnderAttack), "{monster}");
    }
}

#[test]
fn at_low_health_the_foe_is_named_and_not_a_trap() {
    let scene = Scene::new("\n########\n#>..@b.#\n########").with('b', "hound").with_health(1);
    let hound = scene.view().monsters[0].subject();
    let step = Trip::new(TripKind::Stairs(Heading::Down)).next(&scene.view(), &[], scene.content());
    assert_eq!(step, Err(Stop::Deadly(Danger::Monster(hound))));
    let mut alone = Scene::new(ROOM).with_health(1);
    let trip_kind = TripKind::To(alone.spot('e'));
    assert_eq!(go(&mut alone.game, trip_kind), Stop::Deadly(Danger::HiddenTrap));
}

#[test]
fn a_walk_with_a_foe_in_sight_takes_one_step_and_goes_freely_when_veiled() {
    let map = "\n############\n#>....@...e#\n############";
    let mut scene = Scene::new(map).with('e', "brute");
    let (brute, mut veiled) = (scene.view().monsters[0].subject(), scene.clone());
    assert_eq!(
        (go(&mut scene.game, TripKind::Stairs(Heading::Down)), scene.game.turn()),
        (Stop::Wary(brute), 1)
    );
    veiled.cast("User", "Inflict(Veiled, 20)");
    assert_eq!(go(&mut veiled.game, TripKind::Stairs(Heading::Down)), Stop::Arrived);
}

#[test]
fn explore_ignores_what_can_do_no_harm() {
    let cage = "
    ############
    #@.........#
    #..|||||...#
    #..|.m.|..g#
    #..|||||...#
    ############";
    for (monster, is_ignored) in [("yapper", true), ("brute", true), ("witch", false)] {
        let mut scene = Scene::new(cage).with('m', monster).with('g', "roll");
        let stop = go(&mut scene.game, TripKind::Explore);
        assert_eq!(
            stop == Stop::Explored && scene.holds("roll"),
            is_ignored,
            "{monster}: {stop:?}"
        );
    }
}

#[test]
fn explore_passes_over_an_item_that_a_monster_sits_on() {
    let mut scene = Scene::new(ROOM).with('e', "roll").with_sleeper('e', "post");
    assert_eq!((go(&mut scene.game, TripKind::Explore), scene.game.turn()), (Stop::Explored, 0));
}

#[test]
fn explore_leaves_numbered_tiles_by_the_quickest_way_or_not_at_all() {
    let map = "\n############\n#w,@abcde,,#\n############";
    for (turns, can_get_clear) in [(4, true), (1, false)] {
        let mut scene = Scene::new(map);
        for mark in "@abcde".chars() {
            scene = scene.filling(mark, turns);
        }
        if !can_get_clear {
            scene = scene.filling(',', turns);
        }
        let step = Trip::new(TripKind::Explore).next(&scene.view(), &[], scene.content());
        assert_eq!(step, if can_get_clear { Ok(Command::Step(W)) } else { Err(Stop::Doomed) });
    }
}

#[test]
fn with_an_enemy_behind_a_sleeper_either_tab_or_explore_has_a_move() {
    let scene = Scene::new("\n#########\n#@,s,e,>#\n#########");
    let scene = scene.with_sleeper('s', "post").with('e', "gnat");
    let explores = Trip::new(TripKind::Explore).next(&scene.view(), &[], scene.content());
    assert!(explores.is_ok() || fight(&scene.view(), scene.content()).is_ok());
}

#[test]
fn explore_with_a_full_pack_says_so() {
    let mut scene = Scene::new(ROOM).with('e', "loaf");
    while !scene.view().is_pack_full(scene.content()) {
        scene = scene.carrying("pike");
    }
    assert_eq!(go(&mut scene.game, TripKind::Explore), Stop::PackFull);
}

#[test]
fn explore_does_not_walk_a_starving_hero_to_death() {
    let corridor = format!("\n{0}\n#@{1}>#\n{0}", "#".repeat(204), ",".repeat(200));
    let mut scene = Scene::new(&corridor).with_most_health(30).starving();
    while go(&mut scene.game, TripKind::Explore) == Stop::Event {
        assert_eq!(scene.game.ending(), None);
    }
    assert_eq!(go(&mut scene.game, TripKind::Explore), Stop::Starving);
}

#[test]
fn a_route_takes_a_costly_tile_only_when_going_round_costs_more() {
    let scene = Scene::new("\n#######\n#@,x,e#\n#,###,#\n#,,,,,#\n#######");
    let (toll, end) = (scene.spot('x'), scene.spot('e'));
    let chart = &scene.true_tiles();
    let length = |price| {
        let cost = |pos| chart.is_walkable(pos).then_some(if pos == toll { price } else { 1 });
        cheapest_route(chart, scene.spot('@'), cost, |pos| pos == end).unwrap().len()
    };
    assert_eq!([1, 4, 6].map(length), [4, 4, 8]);
}

/// Whether a hidden trap had a part in it, which the hero could not have known of.
fn was_taken_unawares(events: &[Event]) -> bool {
    events.iter().any(|event| matches!(event, Event::Sprang(_, Some(Subject::Hero))))
}

#[test]
fn no_turn_that_travel_or_tab_takes_is_fatal_by_the_odds_shown() {
    let content = Content::built_in();
    let (mut turns, mut refusals, mut ambushes) = (0, 0, 0);
    for seed in seeds(160) {
        let rng = &mut Stage::FIRST.stream(Seed(seed), Purpose::Play);
        let start = Stage::down(rng.between((1, 16)));
        let setup = Setup { start, ..Setup::dungeon(Id::named("deep"), Seed(seed)) };
        let mut game = Game::new(setup, content.clone()).unwrap().0;
        let mut by_hand = Bot::new(BotStyle::Reckless);
        while game.ending().is_none() && game.turn() < 1500 {
            let errands = [
                TripKind::Explore,
                TripKind::Explore,
                TripKind::Rest,
                TripKind::Stairs(start.heading),
            ];
            let trip_kind = rng.pick(&errands).unwrap();
            let mut trip = if rng.percent(50) { Some(Trip::new(trip_kind)) } else { None };
            let mut events = Vec::new();
            let stop = loop {
                let choice = match &mut trip {
                    Some(trip) => trip.next(&game.view(), &events, &content),
                    None => fight(&game.view(), &content),
                };
                let Ok(Ok(news)) = choice.clone().map(|command| game.apply(&command)) else {
                    break choice.err();
                };
                events = news;
                turns += 1;
                if matches!(game.ending(), Some(crate::protocol::Ending::Died(_))) {
                    assert!(was_taken_unawares(&events), "seed {seed}: {choice:?}: {events:?}");
                    ambushes += 1;
                }
                if trip.is_none() {
                    break None;
                }
            };
            refusals += u32::from(matches!(stop, Some(Stop::Deadly(_) | Stop::TooHurt)));
            if stop.is_some() && rng.percent(50) {
                let command = by_hand.choose(&game.view(), &events, &content);
                _ = game.apply(&command).or_else(|_| game.apply(&Command::Wait));
            }
        }
    }
    assert!(turns > 20_000 && refusals > 200, "{turns} turns, {refusals} refusals");
    assert!(ambushes < refusals / 100, "{ambushes} deaths in {turns} turns, {refusals} refusals");
}
