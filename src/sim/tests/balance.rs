//! Tests that the bots' win rates are near their targets, and that the game's invariants hold as
//! they play.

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

/// How many runs a win rate is measured over: enough to notice if it is halved or doubled.
const RUNS: u64 = 40;

/// The skilled bot's target is to win 25 to 50% of runs. The bounds allow a little for chance.
#[test]
fn skill_decides_the_deep() {
    let skilled = sample("deep", BotStyle::Skilled, RUNS);
    assert!((8..=23).contains(&skilled.wins) && skilled.stalls == 0, "{skilled}");
    let reckless = sample("deep", BotStyle::Reckless, 16);
    assert!(reckless.wins == 0 && reckless.stalls == 0, "{reckless}");
}

/// The skilled bot's target, starting from floor 14, is to win 30 to 70% of runs.
#[test]
fn the_mazes_need_more_than_the_automatic_keys() {
    let simulation = |(style, runs)| Simulation {
        scenario: crate::sim::Scenario::Dungeon(DungeonId::named("deep")),
        depth: 14,
        kit: None,
        seed: Seed(1),
        runs,
        style,
    };
    let [skilled, plain] = [(BotStyle::Skilled, RUNS), (BotStyle::Plain, 20)]
        .map(|it| run(&simulation(it), &content(), &|| ()));
    assert!((9..=28).contains(&skilled.wins) && skilled.stalls == 0, "{skilled}");
    assert!(plain.wins == 0 && plain.stalls == 0, "{plain}");
}

/// Plays a run on each seed, varying the dungeon, kit and bot, and returns those that stalled. It
/// panics if any command breaks an invariant of the game.
fn stalls_among(seeds: Range<u64>) -> Vec<(&'static str, BotStyle, u64, Stall)> {
    let content = content();
    let runs = seeds.into_par_iter().filter_map(|seed| {
        let dungeon =
            ["cellar", "deep", "labyrinth", "barehand", "abyss", "deep"][seed as usize % 6];
        let kit = content.kits.iter().map(|it| it.0).cycle().nth(seed as usize / 6 % 4);
        let setup = Setup { kit, ..Setup::dungeon(DungeonId::named(dungeon), Seed(seed)) };
        let style = match seed % 5 {
            0 => BotStyle::Reckless,
            1 => BotStyle::Plain,
            _ => BotStyle::Skilled,
        };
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
#[ignore = "takes many minutes, even in a release build"]
fn ten_thousand_runs_keep_every_invariant() {
    assert_eq!(stalls_among(2_000_000..2_010_000), []);
}
