//! Who fights whom, and monsters with several abilities.

use super::*;
use crate::content::Clause;
use crate::game::effects::{self, Cast};
use crate::game::rules::creatures::movement;
use crate::grid::Dir::W;
use crate::support::notation;
use crate::travel::{AutoFight, Stop};

#[test]
fn a_bystander_is_attacked_only_on_purpose_and_then_fights_back() {
    let mut scene = Scene::new(HALL).with('a', "hermit");
    assert_eq!(scene.apply(Command::Step(E)), Err(Refusal::Bystander));
    assert_eq!(AutoFight::default().next(&scene.view(), scene.content()), Err(Stop::NoEnemy));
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

/// A scene with a monster called `page` on the hero's side, and a hostile `lancer`.
fn with_an_ally() -> Scene {
    let mut scene = Scene::new(HALL).with('b', "page").with('e', "lancer");
    scene.the_mut("page").side = crate::content::Side::Hero;
    scene
}

#[test]
fn monsters_fight_the_nearest_creature_of_a_hostile_side() {
    let mut scene = with_an_ally();
    scene.wait(4);
    assert!(scene.wounds("page") > 0 && scene.wounds("lancer") > 0 && scene.harms().is_empty());
}

#[test]
fn allies_and_foes_are_those_of_whoever_acts() {
    let mut scene = with_an_ally();
    scene.cast("Allies", "Damage(3)");
    scene.cast("Foes", "Damage(5)");
    assert_eq!((scene.wounds("page"), scene.wounds("lancer")), (3, 5));
}

#[test]
fn an_event_says_which_of_two_like_monsters_was_hit() {
    let mut scene = Scene::new(HALL).with('a', "post").with('b', "post");
    let [near, far] =
        ['a', 'b'].map(|mark| scene.view().monster_at(scene.spot(mark)).unwrap().subject());
    scene.strike(E);
    assert!(near != far && saw!(scene, Event::Hit { whom, .. } if *whom == near));
}

/// Has the first monster of a kind work one clause on its own tile, in no time.
fn cast_by(scene: &mut Scene, name: &str, clause: &str) {
    let clause: Clause = notation::from_ron(clause).unwrap();
    let who = scene.game.state.occupant(scene.the(name).pos).unwrap();
    let cast = Cast::by(&scene.game.state, who);
    scene.instantly(|turn| effects::run(turn, &[clause], cast));
}

#[test]
fn an_ally_maps_unmasks_summons_loot_and_crushes_bones_as_the_hero_does_and_a_foe_does_not() {
    for (name, is_ally) in [("page", true), ("lancer", false)] {
        let mut scene = with_an_ally().with_lurker('n', "false_parcel");
        cast_by(&mut scene, name, "(area: Floor, effects: [Wake, Map])");
        assert_eq!(saw!(scene, Event::Unmasked(_)), is_ally, "{name}");
        assert_eq!(saw!(scene, Event::Notice(Notice::Mapped)), is_ally, "{name}");

        let before = scene.state().actors.len();
        cast_by(&mut scene, name, "(effects: [Summon(1)])");
        assert_eq!(scene.state().actors[before].pack.len(), usize::from(is_ally), "{name}");

        let mut scene = with_an_ally().with('a', "bone_heap");
        scene.cast("Ahead", "Perish");
        let (bones, who) =
            (scene.spot('a'), scene.game.state.occupant(scene.the(name).pos).unwrap());
        scene.instantly(|turn| movement::arrive(turn, who, bones, W));
        assert_eq!(scene.view().remains.is_empty(), is_ally, "{name}");
    }
}

#[test]
fn a_guard_that_becomes_invulnerable_stops_sealing_the_way_on() {
    let mut scene = Scene::new(HALL).with('a', "post");
    scene.the_mut("post").mind.guards = true;
    scene.wait(1);
    assert!(scene.view().guard().is_some());
    scene.cast("Ahead", r#"Become("shopkeeper")"#);
    scene.wait(1);
    assert!(scene.view().guard().is_none() && saw!(scene, Event::Notice(Notice::Unsealed)));
}
