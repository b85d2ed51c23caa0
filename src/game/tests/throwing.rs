//! What each class of item does when it is thrown.

use super::*;

fn thrown_at(monster: &str, item: &str) -> Scene {
    let mut scene = Scene::new(HALL).with('d', monster).carrying(item);
    scene.throw(item, E);
    scene
}

#[test]
fn a_dart_is_spent_on_a_hit_and_a_sword_falls_to_the_floor() {
    let (dart, sword) = (thrown_at("post", "dart"), thrown_at("post", "short_sword"));
    assert!(dart.wounds("post") > 0 && dart.lies_at("dart").is_none());
    assert!(sword.wounds("post") > 0 && sword.lies_at("short_sword") == Some(sword.spot('d')));
}

#[test]
fn a_herb_or_a_wand_works_on_what_it_hits_and_so_is_identified() {
    for (item, status) in [("nodweed", Status::Asleep), ("treacle_wand", Status::Slowed)] {
        let scene = thrown_at("brute", item);
        assert!(scene.the("brute").is(status) && scene.knows(item) && !scene.is(status), "{item}");
    }
}

#[test]
fn a_herb_that_hits_nothing_can_be_picked_up_and_stays_unknown() {
    let mut scene = Scene::new(HALL).carrying("nodweed");
    scene.throw("nodweed", E);
    assert!(scene.lies_at("nodweed") == Some(scene.spot('z')) && !scene.knows("nodweed"));
}

#[test]
fn a_monster_stops_to_eat() {
    assert!(thrown_at("brute", "roll").the("brute").is(Status::Feasting));
}

#[test]
fn a_scroll_works_where_it_lands() {
    let mut scene =
        Scene::new(HALL).with('z', "quickmint").carrying("appraisal").carrying("muster");
    scene.throw("appraisal", E);
    assert!(scene.knows("quickmint") && scene.lies_at("appraisal").is_none());
    scene.throw("muster", E);
    let view = scene.view();
    assert!(view.threat().is_some_and(|nearest| nearest.pos.distance(view.hero.pos) > 3));
}

#[test]
fn whatever_lands_on_a_trap_sets_it_off() {
    for item in ["dart", "roll", "pike", "survey", "spark_wand"] {
        let mut scene = Scene::new(HALL).with('z', "jaw").carrying(item);
        scene.throw(item, E);
        assert!(saw!(scene, Event::Sprang(_, None)), "{item}");
    }
}

#[test]
fn bolas_root_and_a_harpoon_pulls() {
    assert!(thrown_at("brute", "bolas").the("brute").is(Status::Rooted));
    assert_eq!(thrown_at("post", "harpoon").mark_of("post"), 'a');
}

#[test]
fn only_a_sling_stone_is_lobbed_over_walls() {
    let mut scene = Scene::new(
        "
        #######
        #@,#a,#
        #######",
    )
    .with('a', "post")
    .carrying("sling_stone")
    .carrying("dart");
    let aim = Aim::At(scene.spot('a'));
    assert_eq!(scene.apply(Command::Throw(scene.slot("dart"), aim)), Err(Refusal::BadAim));
    scene.apply(Command::Throw(scene.slot("sling_stone"), aim)).unwrap();
    assert!(scene.wounds("post") > 0 && !saw!(scene, Event::Hit { .. }));
}
