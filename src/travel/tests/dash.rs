//! Dashing and resting.

use super::*;
use crate::grid::Dir;

/// Where each dash in turn ends.
fn stops(mut scene: Scene, dirs: &[Dir]) -> String {
    let dash = |&dir| {
        go(&mut scene.game, TripKind::Dash(dir));
        scene.hero_mark()
    };
    dirs.iter().map(dash).collect()
}

#[test]
fn a_dash_follows_bends_and_stops_at_junctions_and_doors() {
    let scene = Scene::new(
        "
        ##############
        #@,,,#########
        ####,#####...#
        ####,,j,,+..w#
        ######,###...#
        ##############",
    );
    assert_eq!(stops(scene, &[E, E, E]), "j+w");
}

#[test]
fn in_a_room_a_dash_stops_level_with_a_door_and_on_loot() {
    let scene = Scene::new(
        "
        ####+#######
        #@..d..r..w#
        #..........#
        ############",
    );
    assert_eq!(stops(scene.with('r', "roll"), &[E, E, E]), "drw");
}

#[test]
fn a_dash_round_a_ring_ends_where_it_began() {
    let scene = Scene::new(
        "
        #####
        #,@,#
        #,#,#
        #,,,#
        #####",
    );
    assert_eq!(stops(scene, &[E]), "@");
}

const PASSAGE: &str = "
    ##############
    #@,,,,,,,sx,,#
    ##############";

#[test]
fn a_dash_never_steps_on_a_known_trap() {
    assert_eq!(stops(Scene::new(PASSAGE).with_plain_trap('x', "jaw"), &[E, E]), "ss");
}

#[test]
fn a_dash_stops_for_a_new_monster_and_never_attacks() {
    let mut scene = Scene::new(PASSAGE).with_sleeper('x', "dozing_bear");
    assert_eq!((go(&mut scene.game, TripKind::Dash(E)), scene.hero_mark()), (Stop::Event, ','));
    assert_eq!((go(&mut scene.game, TripKind::Dash(E)), scene.hero_mark()), (Stop::Landmark, 's'));
    assert!(matches!(go(&mut scene.game, TripKind::Dash(E)), Stop::InTheWay(_)));
}

#[test]
fn a_rest_lasts_until_healed_or_until_something_comes() {
    let mut alone = Scene::new(PASSAGE).with_health(1);
    assert_eq!(go(&mut alone.game, TripKind::Rest), Stop::Rested);
    assert_eq!(alone.view().hero.hp, alone.view().hero.max_hp);

    let mut hunted = Scene::new(PASSAGE).with_health(1).with('x', "brute");
    assert_eq!(go(&mut hunted.game, TripKind::Rest), Stop::Event);
    assert!(hunted.view().threat().is_some_and(|it| it.pos.distance(hunted.spot('@')) > 1));
}
