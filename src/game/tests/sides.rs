//! Who fights whom, and monsters with several abilities.

use super::*;
use crate::travel::{self, Stop};

#[test]
fn a_bystander_is_attacked_only_on_purpose_and_then_fights_back() {
    let mut scene = Scene::new(HALL).with('a', "hermit");
    assert_eq!(scene.apply(Command::Step(E)), Err(Refusal::Bystander));
    assert_eq!(travel::fight(&scene.view(), scene.content()), Err(Stop::NoEnemy));
    assert!(!scene.clone().eventually(|scene| !scene.harms().is_empty()));
    scene.strike(E);
    assert!(scene.eventually(|scene| !scene.harms().is_empty()));
}

#[test]
fn each_of_several_abilities_has_its_own_warning_and_cooldown() {
    let mut scene = Scene::new(HALL).with('c', "witch");
    scene.wait(6);
    assert_eq!(scene.harms(), [3, 7]);
    assert!(saw!(scene, Event::Acted(_, 0)) && saw!(scene, Event::Acted(_, 1)));
    scene.wait(9);
    assert_eq!(scene.harms(), [3, 7, 3, 7]);
}

#[test]
fn a_monster_keeps_its_id_when_others_die() {
    let mut scene = Scene::new(HALL).with('a', "gnat").with('z', "post");
    let id = scene.the("post").id;
    assert_ne!(scene.the("gnat").id, id);
    scene.strike(E);
    assert_eq!(scene.view().monsters.iter().map(|it| it.id).collect::<Vec<_>>(), [id]);
}
