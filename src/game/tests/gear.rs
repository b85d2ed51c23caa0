//! What weapons, shields and rings do for whoever wears them.

use super::*;
use crate::content::{Id, Trait};

fn first_trait(item: &str) -> Trait {
    Scene::live(HALL).content().items[Id::named(item)].traits[0]
}

#[test]
fn a_pike_reaches_two_tiles() {
    let mut scene = Scene::live(HALL).with('b', "post").wearing("pike");
    scene.strike(E);
    assert!(scene.wounds("post") > 0);
}

#[test]
fn a_scythe_hits_an_arc() {
    let scene = "nasw".chars().fold(Scene::live(HALL), |scene, mark| scene.with(mark, "gnat"));
    let mut scene = scene.wearing("scythe");
    scene.strike(E);
    assert_eq!((scene.count("gnat"), scene.mark_of("gnat")), (1, 'w'));
}

#[test]
fn a_maul_knocks_a_monster_onto_a_trap() {
    let mut scene = Scene::live(HALL).with('a', "brute").with('b', "jaw").wearing("maul");
    scene.strike(E);
    assert!(scene.mark_of("brute") == 'b' && scene.the("brute").is(Status::Rooted));
}

#[test]
fn a_stiletto_does_more_to_the_helpless() {
    let wounds = |mut scene: Scene| {
        scene.strike(E);
        scene.wounds("brute")
    };
    let armed = || Scene::live(HALL).wearing("stiletto");
    assert!(
        wounds(armed().with_sleeper('a', "brute")) > wounds(armed().with('a', "brute")) * 3 / 2
    );
}

#[test]
fn a_mattock_digs_until_it_is_blunt() {
    let mut scene = Scene::live(
        "
        #######
        #@###,#
        #######",
    )
    .wearing("mattock");
    scene.held("mattock").charges = 1;
    scene.strike(E);
    scene.step(E);
    scene.strike(E);
    assert!(saw!(scene, Event::Changed(_, Change::Blunted)));
    assert_eq!(scene.apply(Command::Step(E)), Err(Refusal::Blocked(crate::floor::Terrain::Wall)));
}

#[test]
fn brambles_return_a_share_of_each_blow() {
    let mut scene = Scene::live(HALL).with('a', "brute").wearing("bramble_shield");
    let Trait::Thorns(percent) = first_trait("bramble_shield") else { panic!("no thorns") };
    scene.wait(1);
    assert_eq!(scene.wounds("brute"), (scene.harms()[0] * u16::from(percent)).div_ceil(100));
}

#[test]
fn shields_ward_off_fire_rust_and_curses() {
    let mut scene = Scene::live(HALL).wearing("kiln_shield");
    scene.cast("User", "Burn(10), Blast(10), Damage(10)");
    assert_eq!(scene.harms(), [5, 5, 10]);
    for (shield, effect) in [("wicker_shield", "Enchant(Shield, -1)"), ("latch_shield", "Curse")] {
        let mut scene = Scene::live(HALL).wearing(shield);
        scene.cast("User", effect);
        assert_eq!(scene.log, [Event::Resisted(Subject::Hero)], "{shield}");
    }
}

#[test]
fn a_latch_stops_thieves() {
    let mut scene =
        Scene::live(HALL).with('a', "pocket_marten").wearing("latch_shield").carrying("roll");
    assert!(scene.eventually(|scene| saw!(scene, Event::Resisted(Subject::Hero))));
    assert!(scene.holds("roll"));
}

#[test]
fn rings_change_the_rates_of_hunger_and_healing() {
    let after_waiting = |ring| {
        let mut scene = Scene::live(HALL).wearing(ring).with_health(1);
        scene.wait(40);
        (scene.view().hero.belly, scene.hero().hp)
    };
    let [plain, thrift, mending] = ["vigil_ring", "thrift_ring", "mending_ring"].map(after_waiting);
    assert!(thrift.0 > plain.0 && thrift.1 == plain.1);
    assert!(mending.0 < plain.0 && mending.1 > plain.1);
}

#[test]
fn sleepers_wake_to_all_but_a_tiptoe() {
    let wakes = |ring| {
        let mut scene = Scene::live(HALL).with_sleeper('a', "gnat").wearing(ring);
        scene.eventually(|scene| saw!(scene, Event::Woke(_)))
    };
    assert!(wakes("vigil_ring") && !wakes("tiptoe_ring"));
}

#[test]
fn vigil_keeps_off_sleep_and_confusion() {
    let mut scene = Scene::live(HALL).wearing("vigil_ring");
    scene.cast("User", "Inflict(Asleep, 5), Inflict(Confused, 5), Inflict(Slowed, 5)");
    assert_eq!(scene.hero().statuses, [(Status::Slowed, 5)]);
}

#[test]
fn a_draught_points_along_the_route_and_not_at_the_stairs() {
    let scene = Scene::live(
        "
        #####
        #@#>#
        #,,,#
        #####",
    );
    assert_eq!(scene.view().draught, None);
    assert_eq!(scene.wearing("draughts_ring").view().draught, Some(S));
}

#[test]
fn a_long_arm_throws_through_monsters() {
    let mut scene = Scene::live(HALL)
        .with('b', "gnat")
        .with('d', "gnat")
        .wearing("long_arm_ring")
        .carrying("dart");
    scene.throw("dart", E);
    assert_eq!(scene.count("gnat"), 0);
}

#[test]
fn a_poacher_sees_traps_and_monsters_blunder_into_them() {
    let chased = |ring| {
        let mut scene = Scene::live(HALL).with('c', "jaw").with('e', "brute").wearing(ring);
        let seen = scene.view().traps.len();
        scene.wait(4);
        (seen, saw!(scene, Event::Sprang(..)))
    };
    assert_eq!((chased("vigil_ring"), chased("poacher_ring")), ((0, false), (1, true)));
}

#[test]
fn hiccups_warp_the_wearer_now_and_then() {
    let mut scene = Scene::live(HALL).wearing("hiccups_ring");
    assert!(scene.eventually(|scene| scene.hero_mark() != '@'));
}
