//! Times the solver on every puzzle and the review on many deaths, and checks how often the
//! review's advice really saves the hero.

use std::sync::Arc;

use undermaze::bot::BotStyle;
use undermaze::content::Content;
use undermaze::floor::Stage;
use undermaze::game::Game;
use undermaze::protocol::{Command, Ending, Setup};
use undermaze::store::Run;
use undermaze::support::rng::Seed;
use undermaze::teach::review::{self, MOMENTS};
use undermaze::teach::solver::{Limits, Solution, solve};

use crate::report;
use crate::support::time;

const DEATHS: usize = 200;

fn game(setup: Setup, content: &Arc<Content>) -> Game {
    Run::unsaved(setup, content.clone()).unwrap().game().clone()
}

pub fn puzzles(content: &Arc<Content>) {
    let all = || {
        for puzzle in content.puzzles() {
            let start = game(Setup::puzzle(puzzle.floor.clone()).unwrap(), content);
            assert!(matches!(solve(&start, Limits::default(), &|_, _| true), Solution::Found(_)));
        }
    };
    report("solving every puzzle", &[(); 3].map(|()| time(all)));
}

/// The last moments of a run of the plain bot, if it died. One run in five starts among the living floors.
fn death(seed: u64, content: &Arc<Content>) -> Option<Vec<(Game, Command)>> {
    let start = Stage::down(if seed.is_multiple_of(5) { 14 } else { 1 });
    let first =
        game(Setup { start, ..Setup::dungeon(content.main_dungeon(), Seed(seed)) }, content);
    let (mut played, mut commands) =
        (undermaze::session::Session::silent(first.clone()), Vec::new());
    undermaze::sim::play(&mut played, BotStyle::Plain, |_, command, _| {
        commands.push(command.clone())
    });
    let (mut again, mut moments) = (first, Vec::new());
    for (time, command) in commands.iter().enumerate() {
        if time + MOMENTS >= commands.len() {
            moments.push((again.clone(), command.clone()));
        }
        again.apply(command).unwrap();
    }
    matches!(again.ending(), Some(Ending::Died(_))).then_some(moments)
}

pub fn reviews(content: &Arc<Content>) {
    let (mut times, mut advised, mut claimed, mut lived) = (Vec::new(), 0, 0.0, 0);
    for moments in (9_100_000..).filter_map(|seed| death(seed, content)).take(DEATHS) {
        let mut advice = None;
        times.push(time(|| advice = review::advise(&moments)));
        if let Some(advice) = advice {
            advised += 1;
            claimed += advice.survival;
            // In the game as it really was, secrets and all.
            lived += u32::from(review::survives(moments[advice.moment].0.clone(), &advice.command));
        }
    }
    report("review of a death of the plain bot", &times);
    println!("advice for {advised} of {DEATHS}; it claims to save {claimed:.0}, and saves {lived}");
}
