//! The game can be won, skill decides it, and nothing breaks on the way.

use std::ops::Range;

use rayon::prelude::*;

use super::{content, sample};
use crate::bot::BotStyle;
use crate::content::DungeonId;
use crate::game::Game;
use crate::protocol::Setup;
use crate::session::Session;
use crate::sim::{Simulation, Stall, play, run};
use crate::support::rng::Seed;

#[test]
fn the_skilled_bot_wins_the_cellar() {
    let report = sample("cellar", BotStyle::Skilled, 20);
    assert!(report.wins >= 16 && report.stalls == 0, "{report}");
}

#[test]
fn skill_decides_the_deep() {
    let [skilled, reckless] =
        [BotStyle::Skilled, BotStyle::Reckless].map(|it| sample("deep", it, 16));
    assert!((1..16).contains(&skilled.wins) && skilled.stalls == 0, "{skilled}");
    assert!(reckless.wins == 0 && reckless.stalls == 0, "{reckless}");
}

#[test]
fn the_mazes_need_more_than_the_automatic_keys() {
    let simulation = |style| Simulation {
        scenario: crate::sim::Scenario::Dungeon(DungeonId::named("deep")),
        depth: 14,
        kit: None,
        seed: Seed(1),
        runs: 20,
        style,
    };
    let [skilled, plain] = [BotStyle::Skilled, BotStyle::Plain]
        .map(|style| run(&simulation(style), &content(), &|| ()));
    assert!((3..18).contains(&skilled.wins) && skilled.stalls == 0, "{skilled}");
    assert!(plain.wins == 0 && plain.stalls == 0, "{plain}");
}

/// Plays the dungeons in turn, every fifth run recklessly and every fifth plainly, checking the state after each command.
fn stalls_among(seeds: Range<u64>) -> Vec<(&'static str, BotStyle, u64, Stall)> {
    let content = content();
    let runs = seeds.into_par_iter().filter_map(|seed| {
        let dungeon =
            ["cellar", "deep", "labyrinth", "barehand", "abyss", "deep"][seed as usize % 6];
        let kit = content.kits.iter().map(|it| it.0).cycle().nth(seed as usize / 6 % 4);
        let setup = Setup { kit, ..Setup::dungeon(DungeonId::named(dungeon), Seed(seed)) };
        let style = [BotStyle::Reckless, BotStyle::Plain]
            .get(seed as usize % 5)
            .copied()
            .unwrap_or(BotStyle::Skilled);
        let mut before = Game::new(setup, content.clone()).unwrap().0;
        let stall = play(&mut Session::silent(before.clone()), style, |game, command, events| {
            crate::game::tests::assert_no_item_vanished(&before, events, game);
            before = game.clone();
            if let Err(problem) = game.check_invariants() {
                panic!("{dungeon}, seed {seed}, turn {}, {command:?}: {problem}", game.turn());
            }
        });
        Some((dungeon, style, seed, stall?))
    });
    runs.collect()
}

#[test]
fn a_few_runs_keep_every_invariant() {
    assert_eq!(stalls_among(0..4), []);
}

#[test]
fn neither_a_borer_behind_a_wall_nor_a_foe_that_comes_and_goes_holds_a_bot_for_ever() {
    let content = content();
    for (seed, kit, style) in
        [(1315, "wanderer", BotStyle::Skilled), (2_004_851, "thrower", BotStyle::Plain)]
    {
        let setup = Setup::dungeon(DungeonId::named("deep"), Seed(seed))
            .with_kit(content.kit(kit).ok(), &content);
        assert_eq!(
            play(&mut Session::new(setup, content.clone()).unwrap(), style, |_, _, _| {}),
            None
        );
    }
}

#[test]
#[ignore = "takes many minutes, even in a release build"]
fn ten_thousand_runs_keep_every_invariant() {
    assert_eq!(stalls_among(2_000_000..2_010_000), []);
}
