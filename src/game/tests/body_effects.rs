//! Effects on health, strength and shape, and every status.

use super::*;
use crate::protocol::Demeanour;

/// A scene in which the hero has just used some effects on a monster to the east.
fn after(monster: &str, effects: &str) -> Scene {
    let mut scene = Scene::new(HALL).with('a', monster);
    scene.cast("Ahead", effects);
    scene
}

#[test]
fn harms() {
    assert_eq!(after("post", "Damage(7), Burn(20), Blast(100)").wounds("post"), 127);
    assert_eq!(after("post", "HalveHealth, HalveHealth").wounds("post"), 150);
    assert_eq!(after("gnat", "HalveHealth").count("gnat"), 1);
    assert_eq!(after("post", "Perish").count("post"), 0);
    assert_eq!(after("kiln_wyrm", "Damage(2), Burn(20), Blast(10)").wounds("kiln_wyrm"), 17);
}

#[test]
fn a_strike_is_a_share_of_the_users_blow() {
    let scene = after("post", "Strike(300)");
    let view = scene.view();
    let (least, most) =
        view.hero.fighter.damage_range(&view.monsters[0].fighter, &scene.content().tuning);
    assert!((3 * least..=3 * most).contains(&scene.wounds("post")));
}

#[test]
fn healing_mends_the_living_toughens_the_whole_and_hurts_the_undead() {
    assert_eq!(after("post", "Damage(30), Heal(20)").wounds("post"), 10);
    assert_eq!(after("post", "Heal(20)").the("post").max_hp, 201);
    assert_eq!(after("bone_heap", "Heal(20)").wounds("bone_heap"), 20);
}

#[test]
fn strength_is_sapped_restored_and_raised() {
    let usual = Scene::new(HALL).hero().strength;
    assert_eq!(after("post", "Strength(-2)").the("post").strength, usual - 2);
    assert_eq!(after("post", "Strength(-100)").the("post").strength, 1);
    assert_eq!(after("post", "Strength(1), Strength(-3), Restore").the("post").strength, usual + 1);
}

#[test]
fn restoring_kills_a_fungus_and_digging_chips_stone() {
    assert_eq!(after("sourcap", "Restore").count("sourcap"), 0);
    assert_eq!(after("cobble_snail", "Dig, Dig").count("cobble_snail"), 0);
    assert_eq!(after("post", "Dig").wounds("post"), 0);
}

#[test]
fn curing_lifts_ills_and_dispelling_lifts_boons() {
    let left = |lifter| {
        let scene = after("post", &format!("Inflict(Blind, 9), Inflict(Hasted, 9), {lifter}"));
        scene.the("post").statuses.clone()
    };
    assert_eq!(left("Cure"), [(Status::Hasted, 9)]);
    assert_eq!(left("Dispel"), [(Status::Blind, 9)]);
}

#[test]
fn splitting_shares_health_and_so_comes_to_an_end() {
    let scene = after("post", "Split");
    assert_eq!(scene.all("post").map(|half| half.hp).collect::<Vec<_>>(), [100, 100]);
    assert_eq!(after("gnat", "Split").count("gnat"), 1);
}

#[test]
fn morphing_changes_the_kind_and_keeps_the_loot() {
    let mut scene = Scene::new(HALL).with('a', "post");
    let roll = scene.new_item("roll");
    scene.the_mut("post").pack.push(roll);
    scene.cast("Ahead", "Morph");
    assert_eq!((scene.count("post"), scene.view().monsters.len()), (0, 1));
    scene.cast("Ahead", "Perish");
    assert_eq!(scene.lies_at("roll"), Some(scene.spot('a')));
}

#[test]
fn promotion_makes_a_monster_tougher_and_worth_more_and_gives_the_hero_a_level() {
    let mut scene = after("post", "Promote");
    assert_eq!(scene.the("post").hp, scene.content().tuning.ranked(200, 1));
    scene.cast("Ahead", "Perish");
    assert_eq!(scene.view().hero.exp, 2);
    scene.cast("User", "Promote");
    assert_eq!(scene.view().hero.level, 2);
}

#[test]
fn sleep_outlasts_a_blow_but_frost_and_a_feast_do_not() {
    for (effect, outlasts) in
        [("Inflict(Asleep, 5)", true), ("Inflict(Frozen, 5)", false), ("Feed(10)", false)]
    {
        let mut scene = after("brute", effect);
        scene.wait(2);
        assert!(scene.harms().is_empty(), "{effect}");
        scene.strike(E);
        assert_eq!(scene.harms().is_empty(), outlasts, "{effect}");
        assert!(scene.eventually(|scene| !scene.harms().is_empty()), "{effect}");
    }
}

#[test]
fn a_sleeping_hero_loses_turns_and_cannot_be_kept_asleep() {
    let mut scene = Scene::new(HALL).with('a', "gnat");
    scene.cast("User", "Inflict(Asleep, 5), Inflict(Asleep, 99)");
    scene.wait(1);
    assert_eq!((scene.game.turn(), scene.harms().len(), scene.is(Status::Asleep)), (5, 5, false));
}

#[test]
fn confusion_sends_steps_astray() {
    let mut scene = Scene::new(HALL);
    scene.cast("User", "Inflict(Confused, 20)");
    scene.walk(E, 5);
    assert_ne!(scene.hero_mark(), 'e');
}

#[test]
fn the_blind_know_only_what_they_touch() {
    let mut scene = Scene::new(HALL).with('a', "post").with('c', "post");
    scene.cast("User", "Inflict(Blind, 1)");
    assert_eq!(scene.view().monsters.len(), 1);
    scene.wait(1);
    assert_eq!(scene.view().monsters.len(), 2);
}

#[test]
fn the_rooted_can_strike_but_not_walk() {
    let mut scene = Scene::new(HALL).with('a', "post");
    scene.cast("User", "Inflict(Rooted, 2)");
    assert_eq!(scene.apply(Command::Step(W)), Err(Refusal::Rooted));
    scene.walk(E, 2);
    scene.step(W);
    assert!(scene.wounds("post") > 0 && scene.hero_mark() == 'w');
}

#[test]
fn a_veil_hides_the_hero_until_the_first_blow() {
    let mut scene = Scene::new(HALL).with('a', "brute");
    scene.cast("User", "Inflict(Veiled, 20)");
    scene.wait(3);
    assert_eq!((scene.harms(), scene.view().monsters[0].demeanour), (vec![], Demeanour::Wandering));
    scene.strike(E);
    assert!(!scene.is(Status::Veiled) && scene.harms().len() == 1);
}

#[test]
fn sealing_and_blinding_stop_a_shooter() {
    for status in ["Sealed", "Blind"] {
        let mut scene = Scene::new(HALL).with('e', "quillhog");
        scene.cast("Bolt(9)", &format!("Inflict({status}, 20), Inflict(Rooted, 20)"));
        scene.wait(10);
        assert!(scene.harms().is_empty(), "{status}");
    }
}

#[test]
fn a_lure_draws_blows_away_from_the_hero() {
    let mut scene = Scene::new(HALL).with('a', "post").with('n', "brute");
    scene.cast("Ahead", "Inflict(Lure, 9)");
    scene.wait(3);
    assert!(scene.wounds("post") > 0 && scene.harms().is_empty());
}

#[test]
fn a_listener_hears_monsters_and_items_beyond_sight() {
    let mut scene = Scene::new(
        "
        ##########
        #@.###a,b#
        ##########",
    )
    .with('a', "post")
    .with('b', "roll");
    scene.cast("User", "Inflict(Listening, 9)");
    let view = scene.view();
    assert_eq!((view.monsters.len(), view.loot.len(), view.threat()), (1, 1, None));
}
