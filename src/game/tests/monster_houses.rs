//! Monster houses, monsters' ranks, and the limits on healing while chased and on throwing.

use super::scene::frozen_content;
use super::{HALL, Scene, seeds};
use crate::content::{Content, Id};
use crate::floor::Stage;
use crate::game::Game;
use crate::grid::Dir;
use crate::protocol::{Command, Event, Setup, Subject};
use crate::support::rng::Seed;

#[test]
fn a_house_sends_monsters_round_by_its_other_door() {
    let mut scene = Scene::new(
        "
        ############
        #mmm.#######
        #....+@b,,,#
        #....#####,#
        #....+,,,,,#
        ############",
    )
    .with('m', "door_warden");
    scene.state().actors[1..].iter_mut().for_each(|it| it.mind.flanks = true);
    scene.step(Dir::W);
    assert!(scene.eventually(|scene| scene.all("door_warden").any(|it| it.pos == scene.spot('@'))));
}

#[test]
fn some_houses_have_a_theme_and_arriving_in_one_gives_a_turns_grace() {
    let (mut arrivals, mut themes) = (0, 0);
    for seed in seeds(250) {
        let setup =
            Setup { start: Stage::down(25), ..Setup::dungeon(Id::named("abyss"), Seed(seed)) };
        let (mut game, events) = Game::new(setup, frozen_content()).unwrap();
        let Some(theme) = events
            .iter()
            .find_map(|it| if let Event::EnteredHouse(theme) = it { Some(theme) } else { None })
        else {
            continue;
        };
        arrivals += 1;
        themes += u32::from(theme.is_some());
        let answer = game.apply(&Command::Wait).unwrap();
        assert!(
            !answer
                .iter()
                .any(|it| matches!(it, Event::Hit { whom: Subject::Hero, .. } | Event::Threatened)),
            "seed {seed}"
        );
    }
    assert!(0 < themes && themes < arrivals, "{themes} of {arrivals}");
}

#[test]
fn every_common_monster_has_three_named_ranks_and_each_is_sharper() {
    let content = Content::built_in();
    for (id, kind) in
        content.monsters.iter().filter(|(_, kind)| !kind.is_boss() && !kind.keeps_shop())
    {
        let forms: Vec<_> = kind
            .forms()
            .map(|it| {
                (
                    &it.name,
                    format!("{:?}", (it.speed, &it.traits, &it.on_hit, it.abilities().next())),
                )
            })
            .collect();
        assert!(
            forms.len() == 4 && forms.windows(2).all(|it| it[0].0 != it[1].0 && it[0].1 != it[1].1),
            "{id:?}"
        );
    }
}

#[test]
fn a_higher_rank_uses_its_own_ability() {
    let mut scene = Scene::new(HALL).with('b', "sourcap");
    scene.wait(6);
    assert!(scene.harms().is_empty());
    scene.the_mut("sourcap").rank = 1;
    assert!(scene.eventually(|scene| scene.harms() == [9]));
}

#[test]
fn walking_away_from_a_monster_heals_nothing() {
    let mut scene = Scene::new(HALL).with('w', "door_warden").with_health(100);
    scene.walk(Dir::E, 6);
    assert_eq!(scene.hero().hp, 100);
}

#[test]
fn a_throw_is_weaker_than_a_blow_unless_one_is_a_marksman() {
    let wounds = |scene: Scene| {
        let mut scene = scene.carrying("short_sword").with_sleeper('c', "gorge_slug");
        scene.state().exp = 5000;
        scene.throw("short_sword", Dir::E);
        scene.wounds("gorge_slug")
    };
    assert!(4 * wounds(Scene::new(HALL)) < 3 * wounds(Scene::new(HALL).wearing("marksman_ring")));
}
