//! The log names the cause of each thing that happens, and says nothing untrue.

use super::{E, HALL, N, Scene};
use crate::content::Status;
use crate::present::Words;
use crate::protocol::Ending;

fn story(scene: &Scene) -> String {
    let words = Words::of(scene.content());
    Vec::from_iter(scene.log.iter().filter_map(|it| Some(words.event(it)?.0))).join(" ")
}

#[test]
fn an_announced_attack_says_that_it_lands_and_whose_it_is() {
    let mut scene = Scene::new(HALL).with('a', "sourcap");
    scene.wait(2);
    assert!(
        story(&scene)
            .ends_with("The sourcap lets loose! You take 4 from the sourcap. You grow weaker."),
        "{}",
        story(&scene)
    );
}

#[test]
fn a_charge_that_misses_is_told_too() {
    let mut scene = Scene::new(HALL).with('d', "cask_hog");
    assert!(scene.eventually(|scene| !scene.view().marked.is_empty()));
    scene.step(N);
    scene.wait(1);
    assert!(story(&scene).contains("The Cask Hog charges!"), "{}", story(&scene));
}

#[test]
fn hunger_and_a_harmless_touch_are_named() {
    let mut scene = Scene::new(HALL).with('a', "brine_leech").starving();
    scene.wait(1);
    assert!(
        story(&scene).ends_with("The brine leech touches you. You take 1 from hunger."),
        "{}",
        story(&scene)
    );
}

#[test]
fn a_rooted_sleeper_that_is_shot_from_afar_is_not_said_to_wake() {
    let mut scene = Scene::new(HALL).with_sleeper('d', "post").carrying("dart");
    scene.throw("dart", E);
    assert!(scene.wounds("post") > 0 && !story(&scene).contains("wakes"));
}

#[test]
fn a_status_is_not_said_to_end_unless_it_was_seen() {
    for (turns, told) in [(1, ""), (2, " The brute is hasted. The brute is no longer hasted.")] {
        let mut scene = Scene::new("\n############\n#@,,,,m,,,,#\n############").with('m', "brute");
        let hero = scene.spot('@');
        let brute = scene.the_mut("brute");
        brute.statuses.push((Status::Hasted, turns));
        brute.mind.hunt(hero);
        let mut scene = scene.retuned(|tuning| tuning.lantern = 4);
        scene.wait(2);
        assert_eq!(story(&scene), format!("You see a brute.{told}"));
    }
}

#[test]
fn a_death_names_the_killers_rank() {
    let mut scene = Scene::new(HALL).with('a', "bailiff").with_health(1);
    scene.the_mut("bailiff").rank = 2;
    scene.wait(1);
    let (words, Some(ending @ Ending::Died(_))) = (Words::of(scene.content()), scene.game.ending())
    else {
        panic!()
    };
    assert_eq!(words.ending(ending), "killed by a sheriff");
}
