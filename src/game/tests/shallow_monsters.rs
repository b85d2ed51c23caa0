//! The built-in monsters of the first floors: what each does, and how it is countered.

use std::collections::BTreeSet;

use super::*;
use crate::content::{Content, Id};
use crate::game::Game;
use crate::protocol::Setup;
use crate::support::rng::Seed;

fn first_floor_monsters(seed: u64, name: &str) -> usize {
    let setup = Setup::dungeon(Id::named("deep"), Seed(seed));
    let inhabitants = Game::inhabitants(setup, &Content::built_in()).unwrap();
    inhabitants.iter().filter(|it| it.id.as_deref() == Some(name)).count()
}

#[test]
fn mites_come_in_groups() {
    let least = Content::built_in().monsters[Id::named("cellar_mite")].group.0;
    assert!(least > 1, "a group is more than one");
    let counts = (0..20).map(|seed| first_floor_monsters(seed, "cellar_mite"));
    let fewest = counts.filter(|&count| count > 0).min().expect("some floor has mites");
    assert!(fewest >= least.into(), "{fewest}");
}

#[test]
fn a_moth_flutters_off_instead_of_pressing_its_attack() {
    let tiles_and_blows = |name| {
        let mut scene = Scene::live(HALL).with('a', name);
        let mut tiles = BTreeSet::new();
        for _ in 0..40 {
            scene.wait(1);
            tiles.insert(scene.the(name).pos);
        }
        (tiles.len(), scene.harms().len())
    };
    assert_eq!(tiles_and_blows("gnat"), (1, 40));
    let (tiles, blows) = tiles_and_blows("tipsy_moth");
    assert!(tiles > 1 && (1..40).contains(&blows), "{tiles} tiles, {blows} blows");
}

#[test]
fn a_snail_never_touches_a_hero_who_strikes_and_steps_back() {
    let mut scene = Scene::live(HALL).with('w', "cobble_snail");
    scene.the_mut("cobble_snail").toughen(100);
    for _ in 0..4 {
        scene.step(E);
        scene.strike(W);
    }
    assert!(scene.harms().is_empty() && scene.wounds("cobble_snail") > 0);
}

#[test]
fn a_yapper_wakes_its_neighbours() {
    let mut scene = Scene::live(HALL).with('d', "yapper").with_sleeper('z', "dozing_bear");
    assert!(scene.eventually(|scene| !scene.the("dozing_bear").is_dormant()));
}

#[test]
fn a_quillhog_shoots_along_lines_and_its_misses_can_be_picked_up() {
    let mut scene = Scene::live(HALL).with('e', "quillhog");
    scene.step(N);
    assert!(scene.harms().is_empty());
    scene.cast("Room", "Inflict(Rooted, 255)");
    scene.step(if scene.the("quillhog").pos.y == scene.hero().pos.y { W } else { S });
    let mut scene = scene.retuned(|tuning| tuning.hits = (1, 2));
    assert!(scene.eventually(|scene| scene.lies_at("dart").is_some() && !scene.harms().is_empty()));
}

#[test]
fn a_bear_sleeps_until_it_is_hit_and_wakes_hasted() {
    let mut scene = Scene::live(HALL).with_sleeper('a', "dozing_bear");
    assert!(!scene.eventually(|scene| saw!(scene, Event::Woke(_))));
    scene.strike(E);
    assert!(scene.the("dozing_bear").is(Status::Hasted));
}

#[test]
fn a_hoarder_starts_with_loot() {
    let floors = (0..300).map(|seed| monkey::Monkey::new(seed).start(&Content::built_in()));
    let mut bears: Vec<_> = floors.flat_map(|game| game.state.actors).collect();
    bears.retain(|actor| actor.kind == Some(Id::named("dozing_bear")));
    assert!(
        !bears.is_empty() && bears.iter().all(|bear| bear.is_dormant() && !bear.pack.is_empty())
    );
}

#[test]
fn a_magpie_warps_off_with_gold_that_its_death_gives_back() {
    let mut scene = Scene::live(
        "
        ###########
        #@a.#,,,,,#
        ###########",
    )
    .with('a', "purse_magpie");
    scene.hero_mut().gold = 100;
    scene.wait(1);
    assert!(scene.hero().gold < 100 && scene.view().monsters.is_empty());
    scene.cast("Floor", "Perish");
    assert_eq!(u32::from(scene.state().level.loot[0].item.count) + scene.hero().gold, 100);
}

#[test]
fn a_sourcap_saps_only_a_hero_who_stays_beside_it() {
    let strength_lost = |second_move| {
        let mut scene = Scene::live(HALL).with_sleeper('b', "sourcap");
        scene.step(E);
        assert!(scene.view().marked.contains(&scene.spot('a')));
        scene.apply(second_move).unwrap();
        assert_eq!(scene.mark_of("sourcap"), 'b');
        scene.hero().strength < scene.hero().max_strength
    };
    assert!(strength_lost(Command::Wait) && !strength_lost(Command::Step(W)));
}

#[test]
fn a_whippet_moves_twice_but_bites_once() {
    let mut scene = Scene::live(HALL).with('e', "whippet");
    scene.wait(3);
    assert_eq!(scene.mark_of("whippet"), 'a');
    scene.log.clear();
    scene.wait(5);
    assert_eq!(scene.harms().len(), 5);
}

#[test]
fn a_beetle_charges_the_hero_or_whoever_is_left_on_its_line() {
    let charged = |answer| {
        let mut scene = Scene::live(HALL).with('c', "ram_beetle").with('w', "post");
        scene.wait(1);
        scene.apply(answer).unwrap();
        scene
    };
    let stood = charged(Command::Wait);
    assert!(!stood.harms().is_empty() && stood.mark_of("ram_beetle") == 'a');
    let dodged = charged(Command::Step(N));
    assert!(dodged.harms().is_empty() && dodged.wounds("post") > 0);
}

#[test]
fn a_wisp_blows_the_hero_into_a_wall() {
    let mut scene = Scene::live(HALL).with('b', "draught_wisp");
    scene.wait(2);
    assert_eq!((scene.hero_mark(), scene.harms()), ('w', vec![scene.content().tuning.collision]));
}

#[test]
fn a_masons_wall_stops_darts() {
    let mut scene = Scene::live(HALL).with('c', "grout_mason").carrying("dart");
    scene.wait(1);
    scene.throw("dart", E);
    assert_eq!((scene.wounds("grout_mason"), scene.lies_at("dart")), (0, Some(scene.spot('a'))));
}
