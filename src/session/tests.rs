//! What is asked about and what is not, in scenes drawn as maps.

use super::{Intent, Outcome, Session};
use crate::content::Status;
use crate::floor::Terrain;
use crate::forecast::{self, Warning};
use crate::game::tests::Scene;
use crate::grid::Dir::{self, *};
use crate::protocol::{Aim, Command, Event, Subject};

const HALL: &str = "
    ##################
    #................#
    #@ab.c..........z#
    #................#
    ##################";

fn warnings(scene: &Scene, intent: Intent) -> Vec<Warning> {
    let mut session = Session::silent(scene.game.clone());
    match session.act(intent) {
        Outcome::Ask(question) => {
            assert_eq!(session.game().state(), scene.game.state(), "asking changed the game");
            assert_eq!(session.act(Intent::Confirm), Outcome::Done(question.command));
            question.warnings
        }
        Outcome::Done(_) => Vec::new(),
        other => panic!("{other:?}"),
    }
}

fn zap(scene: &Scene, wand: &str, dir: Dir) -> Intent {
    Intent::Do(Command::Use { item: scene.slot(wand), aim: Some(dir), on: None })
}

#[test]
fn changing_shields_over_lava_is_asked_about() {
    let mut scene =
        Scene::new("\n######\n#@&&.#\n######").wearing("kite_shield").carrying("wicker_shield");
    scene.step(E);
    let change = Intent::Do(Command::Wear(scene.slot("wicker_shield")));
    assert!(matches!(warnings(&scene, change.clone())[..], [Warning::Harm(_)]));
    assert_eq!(warnings(&scene.with_health(5), change), [Warning::Death]);
}

#[test]
fn a_known_wand_that_would_put_the_hero_in_lava_is_asked_about_and_an_unknown_one_is_not() {
    let scene = Scene::new(HALL)
        .on('c', Terrain::Lava)
        .with_sleeper('c', "tipsy_moth")
        .carrying("trading_wand");
    assert_eq!(warnings(&scene, zap(&scene, "trading_wand", E)), []);
    let scene = scene.knowing_all();
    assert!(matches!(warnings(&scene, zap(&scene, "trading_wand", E))[..], [Warning::Harm(_)]));
}

#[test]
fn a_known_trap_that_would_make_a_thief_is_asked_about() {
    let shop = "
        ##########
        #.@at#####
        #.K..#####
        ###+######
        ###,,,,,>#
        ##########";
    let mut scene = Scene::new(shop)
        .with('K', "shopkeeper")
        .with('a', "pike")
        .with_plain_trap('t', "blink_tile")
        .in_business(0);
    scene.step(E);
    scene.apply(Command::PickUp).unwrap();
    assert_eq!(warnings(&scene, Intent::Step(E)), [Warning::Theft(scene.view().owed())]);
}

#[test]
fn a_full_pot_is_asked_about_only_where_its_contents_would_be_lost() {
    let mut scene = Scene::new("\n######\n#.@.~#\n######").carrying("melding_pot").carrying("pike");
    let throw =
        |scene: &Scene, dir| Intent::Do(Command::Throw(scene.slot("melding_pot"), Aim::Along(dir)));
    assert_eq!(warnings(&scene, throw(&scene, E)), []);
    scene.use_on("melding_pot", "pike");
    assert_eq!(warnings(&scene, throw(&scene, E)), [Warning::LostContents]);
    assert_eq!(warnings(&scene, throw(&scene, W)), []);
}

#[test]
fn a_charge_that_would_plainly_reach_nothing_is_asked_about() {
    let far = Scene::new(HALL).with('z', "post").carrying("spark_wand").knowing_all();
    for dir in [W, E] {
        assert_eq!(warnings(&far, zap(&far, "spark_wand", dir)), [Warning::WastedCharge]);
    }
    let near = far.with('c', "post");
    assert_eq!(warnings(&near, zap(&near, "spark_wand", E)), []);
    let dark = Scene::new("\n##############\n#@,,,,,,,,,,,#\n##############")
        .carrying("spark_wand")
        .knowing_all();
    assert_eq!(warnings(&dark, zap(&dark, "spark_wand", E)), []);
}

#[test]
fn falls_and_known_traps_are_asked_about() {
    let brink = Scene::new(HALL).on('a', Terrain::Chasm);
    assert!(matches!(warnings(&brink, Intent::Step(E))[..], [Warning::Harm(_), Warning::Fall]));
    let on = |trap| warnings(&Scene::new(HALL).with_plain_trap('a', trap), Intent::Step(E));
    assert_eq!(on("trapdoor"), [Warning::Fall]);
    assert_eq!(on("tar"), [Warning::Ailment(Status::Slowed)]);
    assert_eq!(warnings(&Scene::new(HALL).with('a', "trapdoor"), Intent::Step(E)), []);
}

#[test]
fn nothing_is_asked_merely_because_a_monster_will_answer() {
    let scene = Scene::new(HALL).with('a', "brute").with_health(1);
    for intent in [Intent::Step(E), Intent::Step(N), Intent::Do(Command::Wait)] {
        assert_eq!(warnings(&scene, intent), []);
    }
    let thorny = Scene::new(HALL).with('a', "thistle");
    assert_eq!(warnings(&thorny, Intent::Step(E)), []);
    assert_eq!(warnings(&thorny.with_health(1), Intent::Step(E)), [Warning::Death]);
}

#[test]
fn any_other_intent_answers_no() {
    let mut session = Session::silent(Scene::new(HALL).on('a', Terrain::Chasm).game);
    assert!(matches!(session.act(Intent::Step(E)), Outcome::Ask(_)));
    assert_eq!(session.act(Intent::Step(N)), Outcome::Done(Command::Step(N)));
    assert!(matches!(session.act(Intent::Confirm), Outcome::Refused(_)));
}

#[test]
fn a_card_gives_the_true_range_of_a_great_blow() {
    let mut scene = Scene::new(HALL).with('a', "smasher");
    let view = scene.view();
    let ability = view.monsters[0].body(scene.content()).abilities().next().unwrap();
    let shown = forecast::impact(&view, &view.monsters[0], ability, scene.content()).harm;
    scene.wait(60);
    let harms = scene.harms();
    assert_eq!(*harms.iter().min().unwrap()..=*harms.iter().max().unwrap(), shown);
}

#[test]
fn aiming_covers_what_the_glow_of_lava_shows() {
    let scene = Scene::new("\n###########\n#@,,,,,,m&#\n###########")
        .with('m', "post")
        .carrying("thunder")
        .knowing_all();
    let read = Command::Use { item: scene.slot("thunder"), aim: None, on: None };
    let effect = forecast::own_effect(&scene.view(), &read, scene.content()).unwrap();
    assert!(
        effect.struck.contains(&scene.spot('m')),
        "{:?}",
        (effect.struck, scene.view().monsters.len())
    );
    let events = scene.game.clone().apply(&read).unwrap();
    assert!(
        events.iter().any(|it| matches!(it, Event::Hurt { whom: Subject::Monster { .. }, .. }))
    );
}
