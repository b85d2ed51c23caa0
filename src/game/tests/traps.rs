//! What each built-in trap does to the hero, and how it can be used against monsters.

use super::*;
use crate::floor::Terrain;
use crate::game::world::Cover;
use crate::protocol::Motion;

fn stepped_on(trap: &str) -> Scene {
    let mut scene = Scene::live(HALL).with('a', trap).wearing("tower_shield").carrying("roll");
    scene.held("tower_shield").cursed = true;
    scene.step(E);
    scene
}

#[test]
fn a_trap_is_noticed_from_beside_it_or_never() {
    let mut scene = Scene::live(HALL).with('b', "jaw").with('s', "tar");
    scene.state().level.traps[0].cover = Cover::Slight;
    scene.wait(1);
    assert_eq!(scene.view().traps, []);
    scene.step(E);
    scene.wait(50);
    assert!(matches!(scene.view().traps, &[(pos, _)] if pos == scene.spot('b')));
}

#[test]
fn a_dart_plate_hurts_weakens_and_leaves_its_dart() {
    let scene = stepped_on("dart_plate");
    assert!(scene.harms().len() == 1 && scene.hero().strength < scene.hero().max_strength);
    assert!(scene.view().traps.is_empty() && scene.lies_at("dart").is_some());
}

#[test]
fn some_traps_inflict_a_status_and_stay_in_sight() {
    for (trap, status) in
        [("jaw", Status::Rooted), ("turntable", Status::Confused), ("tar", Status::Slowed)]
    {
        let scene = stepped_on(trap);
        assert!(scene.is(status) && scene.view().traps.len() == 1, "{trap}");
    }
}

#[test]
fn a_poppy_vent_can_be_set_off_from_afar() {
    assert!(stepped_on("poppy_vent").game.turn() > 1);
    let mut scene = Scene::live(
        "
        #######
        #@...v#
        #....m#
        #######",
    )
    .with('v', "poppy_vent")
    .with('m', "brute")
    .carrying("dart");
    scene.throw("dart", E);
    assert!(scene.the("brute").is(Status::Asleep));
}

#[test]
fn brine_rusts_a_shield_and_washes_off_its_curse() {
    let shield = stepped_on("brine_drip").held("tower_shield").clone();
    assert!(shield.plus < 0 && !shield.cursed);
}

#[test]
fn a_powder_cache_halves_health_and_opens_a_maze_wall() {
    let mut scene = Scene::live(
        "
        #######
        #@p#,>#
        #######",
    )
    .with('p', "powder_cache")
    .with_health(100);
    scene.step(E);
    assert_eq!(
        (scene.harms(), scene.view().chart[scene.spot('p') + E]),
        (vec![50], Terrain::Corridor)
    );
    scene.game.check_invariants().unwrap();
}

#[test]
fn a_trapdoor_drops_the_hero_a_floor_and_is_rid_of_a_monster() {
    assert_eq!(stepped_on("trapdoor").game.stage().depth, 2);
    let mut scene =
        Scene::live(HALL).with('a', "brute").with('d', "trapdoor").carrying("gust_wand");
    scene.use_item("gust_wand", E);
    assert_eq!(scene.count("brute"), 0);
}

#[test]
fn a_blink_tile_warps_and_is_remembered() {
    let scene = stepped_on("blink_tile");
    assert!(saw!(scene, Event::Moved(Subject::Hero, Motion::Warped)) && scene.hero_mark() != 'a');
    assert!(scene.view().trap_at(scene.spot('a')).is_some());
}

#[test]
fn a_beam_carries_the_hero_onward() {
    let scene = stepped_on("swinging_beam");
    assert!(scene.hero().pos.x > scene.spot('b').x);
}

#[test]
fn a_gong_wakes_the_floor_and_brings_more() {
    let mut scene = Scene::live(HALL).with('a', "gong").with_sleeper('z', "dozing_bear");
    scene.step(E);
    assert!(!scene.the("dozing_bear").is_dormant() && scene.view().monsters.len() > 1);
}

#[test]
fn a_tripwire_scatters_all_but_what_is_worn() {
    let scene = stepped_on("tripwire");
    assert!(scene.holds("tower_shield") && scene.lies_at("roll").is_some() && !scene.holds("roll"));
}

#[test]
fn a_twin_that_is_born_on_a_trap_springs_it() {
    let mut scene = Scene::live(
        "
        #####
        #@ab#
        #####",
    )
    .with('a', "post")
    .with('b', "tar");
    scene.cast("Ahead", "Split");
    assert!(scene.all("post").any(|half| half.is(Status::Slowed)));
}
