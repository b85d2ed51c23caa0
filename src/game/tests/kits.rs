//! What each starting kit and each dungeon is sure to offer.

use std::sync::Arc;

use super::scene::frozen_content;
use crate::content::{Class, Content, Id};
use crate::floor::{Stage, Style};
use crate::game::Game;
use crate::protocol::{Identity, Setup};
use crate::support::rng::Seed;

fn start(dungeon: &str, depth: u16, seed: u64, kit: &str) -> Game {
    start_with(Content::built_in(), dungeon, depth, seed, kit)
}

fn start_with(content: Arc<Content>, dungeon: &str, depth: u16, seed: u64, kit: &str) -> Game {
    let setup = Setup {
        start: Stage::down(depth),
        kit: Some(Id::named(kit)),
        ..Setup::dungeon(Id::named(dungeon), Seed(seed))
    };
    Game::new(setup, content).unwrap().0
}

#[test]
fn a_kit_comes_identified_with_its_gear_on() {
    for (kit, worn) in [
        ("wanderer", None),
        ("thrower", Some("marksman_ring")),
        ("trapper", Some("poacher_ring")),
        ("digger", Some("mattock")),
    ] {
        let pack = start("deep", 1, 1, kit).view().pack;
        assert!(pack.iter().all(|item| matches!(item.identity, Identity::Known(_))), "{kit}");
        assert_eq!(
            pack.iter().find(|it| it.worn).map(|it| it.identity),
            worn.map(|it| Identity::Known(Id::named(it)))
        );
    }
}

#[test]
fn barehand_has_no_weapon_or_shield_and_labyrinth_only_mazes() {
    for (seed, depth) in (0..60).zip((1..=12).cycle()) {
        let Game { state, content } = start("barehand", depth, seed, "digger");
        let items = state
            .actors
            .iter()
            .flat_map(|it| &it.pack)
            .chain(state.level.loot.iter().map(|it| &it.item));
        assert!(
            items
                .into_iter()
                .all(|it| !matches!(it.class(&content), Class::Weapon | Class::Shield))
        );
    }
    assert!(
        (1..=10).all(|depth| start("labyrinth", depth, 1, "wanderer").view().style == Style::Maze)
    );
}

#[test]
fn the_cellar_always_has_a_shop_and_the_deep_on_about_one_floor_in_four() {
    let wares = |game: Game| {
        game.state
            .level
            .shop
            .map(|_| game.state.level.loot.iter().filter(|it| it.item.unpaid.is_some()).count())
    };
    assert!((0..100).all(|seed| wares(start("cellar", 3, seed, "wanderer")).is_some()));
    let shops: Vec<usize> = (0..200)
        .zip((1..=20).cycle())
        .filter_map(|(seed, depth)| {
            wares(start_with(frozen_content(), "deep", depth, seed, "wanderer"))
        })
        .collect();
    assert!(
        (38..=62).contains(&shops.len()) && shops.iter().all(|goods| (6..=9).contains(goods)),
        "{shops:?}"
    );
}
