//! Tests that have bots play the built-in content.

mod balance;
mod bosses;
mod habits;
mod reports;
mod stalemates;

use std::sync::Arc;

use super::{Report, Simulation, run};
use crate::bot::BotStyle;
use crate::content::{Content, DungeonId};
use crate::game::Game;
use crate::protocol::Setup;
use crate::support::rng::Seed;

fn content() -> Arc<Content> {
    Content::load(None).unwrap()
}

fn start(dungeon: &str, seed: u64, content: &Arc<Content>) -> Game {
    let setup = Setup::dungeon(DungeonId::named(dungeon), Seed(seed));
    Game::new(setup, Arc::clone(content)).unwrap().0
}

fn sample(dungeon: &str, style: BotStyle, runs: u64) -> Report {
    let simulation = Simulation {
        scenario: crate::sim::Scenario::Dungeon(DungeonId::named(dungeon)),
        depth: 1,
        kit: None,
        seed: Seed(1),
        runs,
        style,
    };
    run(&simulation, &content(), &|| ())
}
