//! Who fights whom, monsters with several abilities, and things that a blueprint places.

use super::*;
use crate::content::{Content, Id};
use crate::floor::{Thing, ThingKind, read_layouts};
use crate::game::Game;
use crate::protocol::{Inhabitant, Setup};
use crate::rng::Seed;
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

#[test]
fn what_a_blueprint_places_is_there_and_what_it_misnames_is_refused() {
    let opening = |things: &[(i16, ThingKind, &str)]| {
        let mut floor = read_layouts("#########\n#<.....>#\n#########", None).unwrap().remove(0);
        let thing =
            |&(x, kind, id): &(i16, _, &str)| Thing { pos: (x, 1).into(), kind, id: id.into() };
        floor.things = things.iter().map(thing).collect();
        Setup { opening: Some(floor.into()), ..Setup::dungeon(Id::named("deep"), Seed(1)) }
    };
    let setup = opening(&[
        (3, ThingKind::Item, "pike"),
        (4, ThingKind::Trap, "jaw"),
        (5, ThingKind::Monster, "quillhog"),
    ]);
    let found = Game::inhabitants(setup, &Content::built_in()).unwrap();
    for (x, inhabitant) in [
        (3, Inhabitant::Item(Id::named("pike"))),
        (4, Inhabitant::Trap(Id::named("jaw"))),
        (5, Inhabitant::Monster(Id::named("quillhog"))),
    ] {
        assert!(found.contains(&((x, 1).into(), inhabitant)), "{inhabitant:?}");
    }
    let problem =
        Game::new(opening(&[(3, ThingKind::Item, "pyke")]), Content::built_in()).unwrap_err();
    assert!(problem.message.contains("did you mean `pike`"));
}
