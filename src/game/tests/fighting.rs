//! Stepping, striking, speed and experience.

use super::*;
use crate::mechanics::Fighter;

const CORNER: &str = "
    ####
    #@##
    #,a#
    ####";

#[test]
fn nobody_steps_across_a_corner() {
    let mut scene = Scene::new(CORNER);
    assert_eq!(scene.apply(Command::Step(SE)), Err(Refusal::Blocked(crate::floor::Terrain::Wall)));
    assert_eq!(scene.game.turn(), 0);
}

#[test]
fn nobody_strikes_across_a_corner_but_missiles_pass() {
    let mut scene = Scene::new(CORNER).with('a', "brute").carrying("dart");
    scene.the_mut("brute").statuses.push((Status::Rooted, 9));
    scene.strike(SE);
    assert_eq!((scene.wounds("brute"), scene.harms()), (0, vec![]));
    scene.throw("dart", SE);
    assert!(scene.wounds("brute") > 0);
}

#[test]
fn attack_and_damage_follow_the_formula() {
    let tuning = &Scene::new(HALL).content().tuning;
    let foe = |defence| Fighter { defence, ..Fighter::default() };
    let hero = Fighter { base: 64, weapon: 6, strength: tuning.strength + 2, ..Fighter::default() };
    assert_eq!(hero.attack(tuning), 64 + 64 * (6 + 2) / 16);
    assert_eq!(hero.damage_range(&foe(0), tuning), (96 - 12, 96 + 12));
    for defence in 0..60 {
        let exact = 96.0 * (15.0f64 / 16.0).powi(defence.into());
        assert_eq!(hero.usual_damage(&foe(defence), tuning), exact.round() as u16);
    }
    assert_eq!(hero.usual_damage(&foe(99), tuning), 1);
}

#[test]
fn blows_do_what_the_view_says_they_will() {
    let mut scene = Scene::new(HALL).with('a', "brute").wearing("tower_shield");
    let view = scene.view();
    let range = view.monsters[0].fighter.damage_range(&view.hero.fighter, &scene.content().tuning);
    scene.wait(40);
    let harms = scene.harms();
    assert!(harms.iter().all(|harm| (range.0..=range.1).contains(harm)), "{harms:?}");
    assert!(harms.iter().min() < harms.iter().max());
}

#[test]
fn blows_hit_as_often_as_the_tuning_says() {
    let mut scene = Scene::new(HALL).with('a', "gnat").retuned(|tuning| tuning.hits = (7, 8));
    scene.wait(800);
    assert!(scene.harms().len().abs_diff(700) < 30, "{}", scene.harms().len());
}

#[test]
fn speed_sets_the_blows_in_a_turn() {
    let blows_in_four_moves = |monster, area, effect| {
        let mut scene = Scene::new(HALL).with('a', monster);
        scene.cast(area, effect);
        scene.wait(4);
        scene.harms().len()
    };
    assert_eq!(blows_in_four_moves("gnat", "User", "Cure"), 4);
    assert_eq!(blows_in_four_moves("gnat", "Ahead", "Inflict(Slowed, 20)"), 2);
    assert_eq!(blows_in_four_moves("gnat", "Ahead", "Inflict(Hasted, 20)"), 7);
    assert_eq!(blows_in_four_moves("gnat", "User", "Inflict(Hasted, 20)"), 2);
    assert_eq!(blows_in_four_moves("gnat", "User", "Inflict(Slowed, 20)"), 8);
    assert_eq!(blows_in_four_moves("gnat", "User", "Inflict(Slowed, 20), Inflict(Hasted, 20)"), 2);
    assert_eq!(blows_in_four_moves("hound", "Ahead", "Inflict(Slowed, 20)"), 4);
}

#[test]
fn a_kill_gives_experience_and_experience_gives_levels() {
    let mut scene = Scene::new(HALL).with('a', "gnat");
    let (second, before) = (scene.content().tuning.levels[1], scene.hero().max_hp);
    scene.state().exp = second.exp - 1;
    scene.step(E);
    assert!(saw!(scene, Event::Killed { exp: 1, .. }) && saw!(scene, Event::LevelledUp(2)));
    assert_eq!(scene.hero().max_hp, before + second.hp);
    assert_eq!(scene.view().hero.fighter.base, second.attack);
}

#[test]
fn a_monster_that_kills_another_gains_a_rank() {
    let mut scene = Scene::new(HALL).with('b', "gnat").with('c', "brute");
    scene.cast("Bolt(5)", "Inflict(Lure, 9), Inflict(Rooted, 9)");
    scene.wait(1);
    assert_eq!((scene.count("gnat"), scene.the("brute").rank), (0, 1));
    assert_eq!(scene.view().hero.exp, 0);
}

#[test]
fn death_ends_the_run_names_its_cause_and_reveals_the_pack() {
    let mut scene = Scene::new(HALL).with('a', "brute").carrying("spark_wand").with_health(1);
    assert!(!scene.knows("spark_wand") && scene.game.score().is_none());
    scene.wait(1);
    let brute = scene.the("brute").kind.unwrap();
    assert_eq!(scene.game.ending(), Some(Ending::Died(Cause::Monster(brute, 0))));
    assert!(scene.knows("spark_wand") && scene.game.score().is_some());
    assert_eq!(scene.apply(Command::Wait), Err(Refusal::RunOver));
}

#[test]
fn a_monster_that_comes_into_sight_holds_its_blow_for_a_turn() {
    let mut scene = Scene::new(
        "
        #####
        #@,,#
        ###,#
        ###h#
        #####",
    )
    .with('h', "gnat");
    scene.cast("Floor", "Wake");
    scene.cast("User", "Inflict(Slowed, 9)");
    assert_eq!(scene.view().monsters, []);
    scene.cast("Floor", "Inflict(Hasted, 9)");
    scene.step(E);
    assert!(saw!(scene, Event::Spotted(_)) && scene.harms().is_empty());
    assert_eq!(scene.the("gnat").pos, scene.hero().pos + E);
    scene.wait(1);
    assert!(!scene.harms().is_empty());
}

#[test]
fn an_unseen_archer_cannot_shoot() {
    let mut scene = Scene::new(HALL).with('e', "quillhog");
    scene.cast("User", "Inflict(Blind, 9)");
    scene.wait(3);
    assert!(scene.harms().is_empty());
}
