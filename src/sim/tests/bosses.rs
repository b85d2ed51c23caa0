//! Tests that each boss can be beaten by a hero of the usual strength who dodges, and not by one
//! who stands still.

use rayon::prelude::*;

use super::content;
use crate::bot::{Bot, BotStyle};
use crate::content::DungeonId;
use crate::floor::Stage;
use crate::game::Game;
use crate::protocol::{Command, Setup, View};
use crate::support::rng::Seed;

const LAIRS: [(&str, u16); 7] = [
    ("cellar", 6),
    ("deep", 10),
    ("deep", 20),
    ("abyss", 20),
    ("abyss", 40),
    ("abyss", 60),
    ("abyss", 80),
];
const RUNS: u64 = 12;

/// How many heroes kill the boss. `instead` may overrule the skilled bot.
fn wins((dungeon, depth): (&str, u16), instead: fn(&View) -> Option<Command>) -> usize {
    let content = content();
    let wins = |&seed: &u64| {
        let setup = Setup {
            start: Stage::down(depth),
            ..Setup::dungeon(DungeonId::named(dungeon), Seed(seed))
        };
        let (mut game, mut events) = Game::new(setup, content.clone()).unwrap();
        let mut bot = Bot::new(BotStyle::Skilled);
        for _ in 0..1500 {
            let view = game.view();
            if view.guard().is_none() || view.ending.is_some() {
                return view.ending.is_none();
            }
            let chosen = bot.choose(&view, &events, &content);
            events = game.apply(&instead(&view).unwrap_or(chosen)).unwrap_or_default();
        }
        false
    };
    (0..RUNS).into_par_iter().filter(wins).count()
}

fn stand_and_strike(view: &View) -> Option<Command> {
    let boss = view.guard().filter(|it| it.in_sight && it.hp < it.max_hp || it.is_threat())?;
    let here = view.hero.pos;
    match here.toward(boss.pos) {
        Some(dir) if here.distance(boss.pos) == 1 => Some(Command::Strike(dir)),
        _ => Some(Command::Wait),
    }
}

#[test]
fn footwork_beats_each_boss_and_standing_still_does_not() {
    let results = LAIRS.map(|lair| (lair, wins(lair, |_| None), wins(lair, stand_and_strike)));
    assert!(results.iter().all(|&(_, skilled, still)| skilled >= 4 && still == 0), "{results:?}");
}
