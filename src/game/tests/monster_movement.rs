//! How monsters find, follow, lose and flee the hero.

use super::*;
use crate::content::{Cue, MonsterId};
use crate::protocol::Demeanour;

const WAY_OUT: &str = "
    ################
    #m...###########
    #...@+,,,#######
    #....###,###...#
    ########,,,+.x.#
    ############...#
    ################";

#[test]
fn a_hunter_follows_through_doors_and_round_bends() {
    let mut scene = Scene::new(WAY_OUT).with('m', "gnat");
    [(E, 4), (S, 2), (E, 5)].into_iter().for_each(|(dir, steps)| scene.walk(dir, steps));
    scene.wait(4);
    assert!(scene.hero_mark() == 'x' && !scene.harms().is_empty());
}

#[test]
fn a_wanderer_goes_from_room_to_room() {
    let mut scene = Scene::new(WAY_OUT).with('x', "gnat");
    scene.wait(20);
    assert!(!scene.harms().is_empty());
}

#[test]
fn a_noise_draws_a_monster_by_a_long_way_round() {
    let mut scene = Scene::new(
        "
        ####################
        #m,,,,,,,,,,,,,,,,,#
        ##################,#
        #@,,,,,,,,,,,,,,,,,#
        ####################",
    )
    .with_sleeper('m', "gnat");
    scene.cast("Floor", "Wake");
    scene.wait(30);
    assert_eq!(scene.the("gnat").mind.goal, Some(scene.spot('@')));
    scene.wait(6);
    assert!(!scene.harms().is_empty());
}

#[test]
fn a_monster_on_a_route_goes_round_traps() {
    let mut scene = Scene::new(
        "
        ###############
        #.....#########
        #m.t..+,,,,,,@#
        #.....#########
        ###############",
    )
    .with('m', "gnat")
    .with('t', "trapdoor");
    scene.cast("Floor", "Wake");
    assert!(scene.eventually(|scene| !scene.harms().is_empty()));
}

#[test]
fn a_timid_monster_does_not_come_back_to_look() {
    let mut scene = Scene::new(
        "
        ####################
        #@,h,,,,,,,,,,,,,,,#
        ####################",
    )
    .with('h', "gilt_hare");
    scene.wait(1);
    assert_eq!(scene.view().monsters[0].demeanour, Demeanour::Fleeing);
    scene.wait(10);
    assert!(!saw!(scene, Event::Spotted(_)) && scene.view().monsters.is_empty());
}

#[test]
fn a_monster_with_reach_strikes_from_two_tiles_but_not_past_a_corner() {
    let mut scene = Scene::new(HALL).with('b', "lancer");
    scene.wait(1);
    assert_eq!((scene.harms().len(), scene.mark_of("lancer")), (1, 'b'));
    let mut scene = Scene::new(
        "
        #####
        #@###
        #...#
        #..l#
        #####",
    )
    .with('l', "lancer");
    assert!(scene.eventually(|scene| !scene.harms().is_empty()));
}

/// A monster held at the least distance that cues its ability, beside a wounded ally.
fn cued(id: MonsterId) -> Scene {
    let scene = Scene::live(HALL);
    let distance = match scene.content().monsters[id].abilities().next().map(|it| it.when) {
        Some(Cue::Lined(least, _) | Cue::Within(least, _)) => least,
        _ => 1,
    };
    let mut scene = scene.with(char::from(b'a' + distance - 1), id.name()).with('z', "post");
    scene.cast("Room", "Inflict(Rooted, 99), HalveHealth, Damage(1)");
    assert!(scene.eventually(|scene| saw!(scene, Event::Acted(..))), "{id:?} never acts");
    scene
}

#[test]
fn every_ability_is_used_and_an_announced_one_lands_on_its_marks_and_nowhere_else() {
    let mut announced = 0;
    let monsters = Scene::live(HALL).content().monsters.iter();
    for (id, _) in monsters.filter(|(_, kind)| kind.abilities().next().is_some()) {
        let mut scene = cued(id);
        if !saw!(scene, Event::Threatened) {
            continue;
        }
        announced += 1;
        let (marked, threat) = (scene.view().marked, scene.the(id.name()).pos);
        scene.the_mut(id.name()).statuses.clear();
        for pos in scene.view().sight.tiles().filter(|&pos| scene.game.state.is_vacant(pos)) {
            let mut game = scene.game.clone();
            game.state.actors[0].pos = pos;
            let mut game = random_play::resumed(&game);
            let mut events = Vec::new();
            while game
                .view()
                .monster_at(threat)
                .is_some_and(|it| it.demeanour == Demeanour::WindingUp)
            {
                events.extend(game.apply(&Command::Wait).unwrap());
            }
            let is_touched =
                events.iter().any(|event| event.is_alarming() && !event.is_new_threat());
            assert_eq!(is_touched, marked.contains(&pos), "{id:?} at {pos:?}");
        }
    }
    assert!(announced >= 5, "{announced}");
}
