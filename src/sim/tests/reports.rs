//! Tests of the report on a batch of bot runs: its totals, its JSON and its text.

use std::sync::atomic::{AtomicU64, Ordering};

use rayon::ThreadPoolBuilder;

use super::{content, sample};
use crate::bot::BotStyle;
use crate::content::DungeonId;
use crate::sim::{Simulation, Stall, StalledRun, run};
use crate::support::rng::Seed;

#[test]
fn the_number_of_threads_makes_no_difference() {
    let [one, two] = [1, 2].map(|threads| {
        let pool = ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| sample("cellar", BotStyle::Skilled, 8))
    });
    assert_eq!(one, two);
}

#[test]
fn every_run_is_counted_once() {
    let dungeon = DungeonId::named("deep");
    let simulation = Simulation {
        depth: 1,
        kit: None,
        scenario: crate::sim::Scenario::Dungeon(dungeon),
        seed: Seed(u64::MAX - 2),
        runs: 6,
        style: BotStyle::Reckless,
    };
    let calls = AtomicU64::new(0);
    let report = run(&simulation, &content(), &|| _ = calls.fetch_add(1, Ordering::Relaxed));
    assert_eq!(calls.into_inner(), 6);
    assert_eq!(report.wins + report.deaths + report.stalls, 6);
    assert_eq!(report.deaths_by_cause.values().sum::<u64>(), report.deaths);
}

#[test]
fn the_json_has_counts_and_maps_of_counts() {
    let json = serde_json::to_value(sample("deep", BotStyle::Reckless, 3)).unwrap();
    for field in ["runs", "wins", "deaths", "stalls", "turns"] {
        assert!(json[field].is_u64(), "{field}");
    }
    for field in ["deaths_by_floor", "deaths_by_cause"] {
        let total: Option<u64> =
            json[field].as_object().unwrap().values().map(|n| n.as_u64()).sum();
        assert_eq!(total, json["deaths"].as_u64(), "{field}");
    }
}

#[test]
fn the_text_fits_80_columns_and_names_the_seed_of_a_stall() {
    let mut report = sample("deep", BotStyle::Reckless, 6);
    report.stalled.push(StalledRun {
        seed: Seed(u64::MAX),
        floor: 99,
        turn: 9,
        why: Stall::Refused,
    });
    let text = report.to_string();
    assert!(text.lines().all(|line| line.chars().count() <= 80), "{text}");
    assert!(text.contains('█') && text.contains(&format!("seed {}, floor 99", u64::MAX)), "{text}");
}
