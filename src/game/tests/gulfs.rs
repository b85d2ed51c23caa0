//! Water, chasms, lava, bars and locked doors.

use super::*;
use crate::floor::Terrain;
use crate::game::rules::ground::terrain;
use crate::game::world::ExitAccess;
use crate::protocol::{Goal, Motion};
use crate::travel::{Trip, TripKind};

/// A room with the hero, a spot `a`, two tiles of the terrain drawn as `gulf`, and a spot `e`
/// beyond that can be walked round to.
fn shore(gulf: char) -> Scene {
    let map = "
        ############
        #..........#
        #w@a--e...>#
        #..........#
        ############";
    Scene::new(&map.replace('-', &gulf.to_string()))
}

#[test]
fn nobody_walks_into_a_gulf_but_the_fireproof_onto_lava() {
    for (mark, gulf) in
        [('~', Terrain::Water), (':', Terrain::Chasm), ('&', Terrain::Lava), ('|', Terrain::Bars)]
    {
        let mut scene = shore(mark);
        scene.step(E);
        assert_eq!(scene.apply(Command::Step(E)), Err(Refusal::Blocked(gulf)));
    }
    let mut scene = shore('&').wearing("kiln_shield");
    scene.walk(E, 2);
    assert_eq!((scene.hero_mark(), scene.harms()), ('&', vec![]));
    scene.apply(Command::TakeOff(scene.slot("kiln_shield"))).unwrap();
    assert!(scene.hero_mark() != '&' && scene.harms() == [450]);
}

#[test]
fn a_push_washes_up_drops_or_burns_a_monster_and_carries_a_flier_across() {
    let pushed = |gulf, name| {
        let mut scene = shore(gulf).with('a', name);
        scene.cast("Ahead", "Push(3)");
        scene
    };
    let scene = pushed('~', "brute");
    assert!(saw!(scene, Event::Moved(_, Motion::Washed)) && scene.mark_of("brute") != '~');
    assert_eq!(pushed(':', "brute").count("brute"), 0);
    let scene = pushed('&', "brute");
    assert!(scene.wounds("brute") == 100 && scene.mark_of("brute") != '&');
    assert_eq!(pushed(':', "tipsy_moth").mark_of("tipsy_moth"), 'e');
    assert_eq!(pushed('~', "mud_skipper").mark_of("mud_skipper"), 'e');
}

#[test]
fn a_pull_reels_a_monster_across_and_a_swap_can_put_the_hero_in() {
    let mut scene = shore(':').with('e', "brute");
    scene.cast("First(9)", "Pull");
    assert_eq!(scene.mark_of("brute"), 'a');

    let mut scene = shore('.').on('e', Terrain::Water).with('e', "cistern_eel");
    scene.cast("Bolt(9)", "Swap");
    assert!(
        saw!(scene, Event::Moved(Subject::Hero, Motion::Washed))
            && scene.mark_of("cistern_eel") == '@'
    );
}

#[test]
fn a_flier_that_is_sealed_over_a_chasm_falls() {
    let mut scene =
        shore('.').on('e', Terrain::Chasm).with_sleeper('e', "gale_owl").wearing("tiptoe_ring");
    scene.wait(2);
    scene.cast("Bolt(9)", "Inflict(Sealed, 9)");
    scene.wait(1);
    assert_eq!(scene.count("gale_owl"), 0);
}

#[test]
fn a_jump_lands_a_floor_down_hurt_but_alive() {
    for (hp, left) in [(900, 675), (3, 1)] {
        let mut scene = shore(':');
        scene.step(E);
        let mut scene = scene.with_health(hp);
        scene.apply(Command::Jump(E)).unwrap();
        assert_eq!((scene.game.stage().depth, scene.hero().hp), (2, left));
    }
    let mut scene = shore(':').on_last_floor();
    scene.step(E);
    assert_eq!(scene.apply(Command::Jump(E)), Err(Refusal::NothingBelow));
}

#[test]
fn missiles_pass_gulfs_and_bars_and_what_falls_in_is_lost() {
    for gulf in ['~', ':', '&', '|'] {
        let mut scene = shore(gulf).with('e', "post").carrying("dart");
        scene.throw("dart", E);
        assert!(scene.wounds("post") > 0, "{gulf}");
    }
    let mut scene = Scene::new("\n######\n#@..~#\n######").carrying("pike");
    scene.throw("pike", E);
    assert!(saw!(scene, Event::ItemLost(..)) && scene.lies_at("pike").is_none());
}

#[test]
fn lightning_runs_through_a_pool_to_all_beside_it() {
    let map = "
        ###########
        #....n..f.#
        #@.a~~~...#
        #.....~s..#
        ###########";
    let mut scene =
        Scene::new(map).with('a', "post").with('n', "brute").with('s', "hound").with('f', "lancer");
    scene.cast("Bolt(9)", "Shock(9)");
    assert_eq!(["post", "brute", "hound", "lancer"].map(|name| scene.wounds(name)), [9, 9, 9, 0]);
    assert!(scene.harms().is_empty());
}

#[test]
fn swimmers_and_fliers_cross_and_walkers_go_round() {
    let map = "
        #########
        #@~~~~~m#
        #.~~~~~.#
        #.~~~~~.#
        #.~~~~~.#
        #.......#
        #########";
    let turns = |name| {
        let mut scene = Scene::new(map).with('m', name);
        (1..30).find(|_| {
            scene.wait(1);
            scene.the(name).pos.distance(scene.spot('@')) == 1
        })
    };
    assert_eq!([turns("mud_skipper"), turns("brute")], [Some(5), Some(11)]);
    let mut scene = shore('.').on('e', Terrain::Water).with('e', "cistern_eel");
    scene.wait(9);
    assert_eq!(scene.mark_of("cistern_eel"), 'e');
}

const CELL: &str = "
    ##########
    #k.@.|..t#
    #>...X...#
    ##########";

#[test]
fn a_door_takes_a_key_and_neither_it_nor_bars_can_be_dug() {
    let mut scene = Scene::new(CELL);
    scene.cast("Burst(5)", "Dig");
    scene.step(SE);
    assert_eq!(scene.apply(Command::Step(E)), Err(Refusal::Blocked(Terrain::LockedDoor)));
    assert_eq!(scene.true_tiles()[scene.spot('|')], Terrain::Bars);
    let mut scene = scene.carrying("key");
    scene.walk(E, 2);
    assert!(scene.hero_mark() == 'X' && !scene.holds("key"));
}

fn explore(scene: &mut Scene) {
    for _ in 0..4 {
        let mut trip = Trip::new(TripKind::Explore);
        while let Ok(command) = trip.next(&scene.view(), &[], scene.content()) {
            scene.apply(command).unwrap();
        }
    }
}

#[test]
fn explore_goes_back_for_a_door_once_it_has_the_key_and_ignores_what_is_caged() {
    let mut scene = Scene::new(CELL).with('t', "loaf").with('k', "key");
    explore(&mut scene);
    assert!(scene.holds("loaf"));
    let mut scene = Scene::new(CELL).with('t', "brute").with('k', "roll");
    explore(&mut scene);
    assert!(scene.holds("roll"));
}

#[test]
fn a_hero_who_is_shut_in_is_told_so_and_gets_out() {
    let mut scene = Scene::new(CELL).with('t', "post").carrying("trading_wand");
    scene.use_item("trading_wand", E);
    assert!(saw!(scene, Event::Notice(Notice::CutOff)) && scene.view().stranded.is_some());
    explore(&mut scene);
    assert!(scene.hero().pos.x < scene.spot('|').x && scene.view().stranded.is_none());
}

#[test]
fn a_way_that_opens_out_of_sight_is_charted_if_the_hero_remembers_none_there() {
    let map = "
        ##################
        #,@,,,,,,,,,a#~,>#
        ##################";
    let mut scene = Scene::new(map);
    scene.cast("User", "Map");
    let (digger, wall) = (scene.spot('a'), scene.spot('a') + E);
    assert!(!scene.view().sight.sees(wall));
    scene.instantly(|turn| {
        terrain::dig(turn, digger, &[wall]);
        terrain::lay(turn, wall + E, Terrain::Bridge);
    });
    let remembered = [wall, wall + E].map(|pos| scene.view().chart[pos]);
    assert_eq!(remembered, [Terrain::Corridor, Terrain::Bridge]);
}

#[test]
fn a_hero_who_scrambles_onto_the_prize_is_not_left_there() {
    let map = "
        #########
        #<.a>b@.#
        #########";
    let mut scene = Scene::new(map).on_last_floor();
    for bridge in [scene.spot('a'), scene.spot('b')] {
        scene.state().level.reshape(bridge, Terrain::Lava);
    }
    scene.state().level.way = ExitAccess::Cut(1);
    scene.wait(1);
    assert!(scene.view().goal == Goal::StairsUp && scene.view().stranded.is_some());
    scene.wait(usize::from(scene.content().tuning.stranded_turns));
    assert!(scene.hero().pos.x < scene.spot('a').x && scene.view().stranded.is_none());
}

#[test]
fn a_monster_marooned_on_the_stairs_does_not_keep_the_hero_off_them() {
    let mut scene =
        Scene::new("\n#########\n#@..~a~>#\n#########").with_sleeper('a', "dozing_bear");
    let stairs = scene.state().level.exit;
    scene.state().actors[1].pos = stairs;
    scene.state().level.way = ExitAccess::Cut(1);
    scene.wait(1);
    assert!(scene.hero().pos == stairs && scene.view().stranded.is_none());
    assert_eq!(scene.count("dozing_bear"), 1);
}

#[test]
fn a_hunter_beyond_a_gulf_does_not_stop_the_hero_healing() {
    let healed = |ground| {
        let map = "\n#######\n#@ga..#\n#######".replace('g', ground);
        let mut scene = Scene::new(&map).with('a', "cobble_snail").with_health(1);
        scene.cast("Floor", "Inflict(Rooted, 99)");
        scene.wait(40);
        scene.hero().hp > 1
    };
    assert_eq!([healed(".."), healed("::")], [false, true]);
}

#[test]
fn lava_shows_from_afar_in_the_dark() {
    let far = |end: char| {
        let scene = Scene::new(&format!("\n###########\n#@,,,,,e{end},#\n###########"));
        scene.view().sight.sees(scene.spot('e'))
    };
    assert_eq!([far('~'), far('&')], [false, true]);
}
