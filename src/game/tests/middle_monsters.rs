//! The built-in monsters of the middle floors: what each does, and how it is countered.

use super::*;

#[test]
fn a_leech_rusts_a_shield_and_does_no_other_harm() {
    let mut scene = Scene::live(HALL).with('a', "brine_leech").wearing("tower_shield");
    assert!(scene.eventually(|scene| scene.hero().pack[0].plus < 0));
    assert!(scene.harms().is_empty());
}

#[test]
fn a_mould_splits_when_hurt_if_it_has_room() {
    let moulds_after_a_blow = |map| {
        let mut scene = Scene::live(map).with('a', "twinning_mould");
        scene.strike(E);
        scene.count("twinning_mould")
    };
    assert_eq!(moulds_after_a_blow(HALL), 2);
    assert_eq!(
        moulds_after_a_blow(
            "
        #####
        #,@a#
        #####"
        ),
        1
    );
}

#[test]
fn a_weevil_eats_only_food() {
    let mut scene = Scene::live(HALL).with('a', "pantry_weevil").carrying("roll").carrying("dart");
    assert!(scene.eventually(|scene| saw!(scene, Event::Devoured(..))));
    assert!(!scene.holds("roll") && scene.holds("dart"));
}

#[test]
fn a_wounded_crab_lights_its_fuse_and_can_be_pushed_into_a_crowd() {
    let mut scene = Scene::live(HALL).with('a', "keg_crab").with('e', "post");
    scene.cast("Ahead", "HalveHealth, Damage(1)");
    scene.wait(1);
    assert!(scene.view().marked.contains(&scene.spot('@')));
    scene.cast("Ahead", "Push(3)");
    assert!(scene.eventually(|scene| scene.count("keg_crab") == 0));
    assert!(scene.harms().is_empty() && scene.wounds("post") > 0);
}

#[test]
fn a_nurse_heals_the_living_that_it_can_see_and_keeps_away() {
    let tends = |patient, effects| {
        let mut scene = Scene::live(HALL).with('a', patient).with('d', "candle_nurse");
        scene.cast("Ahead", effects);
        scene.wait(5);
        assert!(scene.the("candle_nurse").pos.x > scene.spot('d').x);
        scene.wounds(patient) != 5
    };
    assert!(tends("post", "Damage(5)"));
    assert!(!tends("post", "Damage(5), Inflict(Veiled, 9), Inflict(Asleep, 9)"));
    assert!(!tends("bone_heap", "Damage(5)"));
}

#[test]
fn a_parcel_passes_for_an_item_until_it_is_touched_and_then_roots() {
    let mut scene = Scene::live(HALL).with_lurker('a', "false_parcel");
    let mut honest = Scene::live(HALL).with('a', "roll");
    scene.wait(3);
    honest.wait(3);
    assert_eq!(scene.view(), honest.view());
    scene.step(E);
    assert!(saw!(scene, Event::Unmasked(_)) && scene.harms().is_empty());
    assert!(scene.eventually(|scene| scene.is(Status::Rooted)));
}

#[test]
fn a_throw_or_a_bolt_tests_a_parcel() {
    let parcel = || Scene::live(HALL).with_lurker('d', "false_parcel").carrying("dart");
    let (mut pelted, mut zapped) = (parcel(), parcel());
    pelted.throw("dart", E);
    zapped.cast("Bolt(9)", "Inflict(Slowed, 5)");
    assert!(saw!(pelted, Event::Unmasked(_)) && saw!(zapped, Event::Unmasked(_)));
}

fn robbed() -> Scene {
    let mut scene = Scene::live(
        "
        ###########
        #@a.+,,,,>#
        ###########",
    )
    .with('a', "pocket_marten")
    .carrying("roll")
    .wearing("pike");
    assert!(scene.eventually(|scene| !scene.holds("roll")));
    scene
}

#[test]
fn a_marten_escapes_down_the_stairs_with_what_it_stole() {
    let mut scene = robbed();
    assert!(scene.eventually(|scene| scene.count("pocket_marten") == 0));
    assert!(scene.holds("pike") && scene.lies_at("roll").is_none());
}

#[test]
fn a_thief_that_is_killed_drops_what_it_stole() {
    let mut scene = robbed();
    scene.cast("Bolt(9)", "Damage(999)");
    assert_eq!(scene.lies_at("roll"), Some(scene.spot('a')));
}

#[test]
fn a_toad_pulls_the_hero_to_it() {
    let mut scene = Scene::live(HALL).with('d', "angler_toad");
    scene.wait(1);
    assert_eq!((scene.hero_mark(), scene.harms().len()), ('c', 1));
}

#[test]
fn a_hare_takes_one_point_from_anything_and_bites_only_when_cornered() {
    let mut scene = Scene::live(
        "
        ######
        #@a,,#
        ######",
    )
    .with('a', "gilt_hare");
    scene.cast("Ahead", "Damage(999)");
    scene.wait(3);
    assert_eq!((scene.wounds("gilt_hare"), scene.harms()), (1, vec![]));
    scene.walk(E, 2);
    assert_eq!(scene.harms().len(), 1);
}

#[test]
fn a_warden_parries_missiles_until_it_has_swung() {
    let mut scene = Scene::live(HALL).with('b', "door_warden").carrying("dart").carrying("dart");
    scene.throw("dart", E);
    assert!(saw!(scene, Event::Parried(_)) && scene.view().monsters[0].fighter.is_parrying);
    scene.wait(1);
    scene.throw("dart", E);
    assert!(scene.wounds("door_warden") > 0);
}

#[test]
fn a_tinker_lays_traps_in_plain_sight() {
    let mut scene = Scene::live(HALL).with('d', "snare_tinker");
    scene.wait(1);
    assert!(scene.view().trap_at(scene.spot('c')).is_some());
}

#[test]
fn a_snuffer_darkens_its_room_and_blinds() {
    let mut scene = Scene::live(HALL).with('z', "wick_snuffer");
    scene.wait(1);
    assert_eq!(scene.view().monsters, []);
    scene.walk(E, 3);
    assert!(scene.eventually(|scene| scene.is(Status::Blind)));
}
