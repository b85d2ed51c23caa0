//! Finding the shortest solution to a puzzle, by a breadth-first search over every legal command.
//! It plays the real game, so it needs no knowledge of the rules.

use std::collections::HashSet;
use std::time::Duration;

use rayon::prelude::*;

use crate::game::Game;
use crate::present::counted;
use crate::protocol::{Command, Ending};
use crate::session::Session;
use crate::support::clock::Stopwatch;

/// The most positions that are expanded between checks of the time and memory limits.
const BATCH: usize = 256;
/// A batch that seems to take longer than this means that the process was suspended, and the excess
/// does not count against the time limit.
const LONGEST_BATCH: Duration = Duration::from_secs(2);
/// An estimate of the memory needed to remember a position that has been reached.
const BYTES_PER_SEEN_POSITION: usize = 64;

/// How many moves deep, for how long and in how much memory the solver may search.
#[derive(Clone, Copy)]
pub struct Limits {
    pub moves: usize,
    pub time: Duration,
    pub bytes: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { moves: 40, time: Duration::from_secs(60), bytes: 512 << 20 }
    }
}

/// The result of searching for a way through a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// A shortest list of commands that wins.
    Found(Vec<Command>),
    /// The puzzle cannot be won: every reachable position has been tried.
    NoWay,
    /// There is no solution of up to this many moves, which was the limit asked for.
    NoWayWithin(usize),
    /// The search stopped early. There is no solution of up to this many moves, but there may be a
    /// longer one.
    GaveUp(usize, Shortage),
}

/// What made the solver stop before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortage {
    Time,
    Memory,
    /// The caller cancelled the search.
    Interest,
}

impl std::fmt::Display for Solution {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let moves = |count: usize| counted(count as u64, "move");
        match *self {
            Self::Found(ref way) => {
                write!(f, "It can be done in {}, and no fewer.", moves(way.len()))
            }
            Self::NoWay => write!(f, "There is no way: every position has been tried."),
            Self::NoWayWithin(most) => write!(f, "There is no way within {}.", moves(most)),
            Self::GaveUp(tried, shortage) => {
                let limit = if shortage == Shortage::Memory { "memory" } else { "time" };
                write!(
                    f,
                    "The search gave up at its limit of {limit}. There is no way within {}, but there may be a longer one.",
                    moves(tried)
                )
            }
        }
    }
}

impl Solution {
    /// The word for this result in JSON output.
    pub fn key(&self) -> &'static str {
        match self {
            Self::Found(_) => "solved",
            Self::NoWay => "no_way",
            Self::NoWayWithin(_) => "no_way_within_moves",
            Self::GaveUp(..) => "gave_up",
        }
    }
}

/// Searches for the shortest way to win from `start`. `goes_on` is called with the number of moves
/// and of positions tried so far, and cancels the search by returning false.
pub fn solve(start: &Game, limits: Limits, goes_on: &dyn Fn(usize, usize) -> bool) -> Solution {
    let mut stopwatch = Stopwatch::start(LONGEST_BATCH);
    let mut seen = HashSet::from([start.fingerprint()]);
    // For each position but the first: the one before it, and the command between.
    let mut steps: Vec<(usize, Command)> = vec![(0, Command::Wait)];
    let mut frontier = vec![(0, start.clone())];
    for tried in 0..limits.moves {
        let mut next = Vec::new();
        // Positions on stairs go first: one of them may win at once, and save expanding the rest.
        frontier
            .sort_by_cached_key(|(_, game)| !game.view().chart[game.view().hero.pos].is_stairs());
        let mut left = frontier.into_iter();
        while left.len() > 0 {
            let bytes = (left.len() + next.len()) * start.footprint()
                + steps.len() * BYTES_PER_SEEN_POSITION;
            if bytes > limits.bytes {
                return Solution::GaveUp(tried, Shortage::Memory);
            }
            if stopwatch.elapsed() > limits.time {
                return Solution::GaveUp(tried, Shortage::Time);
            }
            if !goes_on(tried, steps.len()) {
                return Solution::GaveUp(tried, Shortage::Interest);
            }
            // A position has some fifty successors, and all of a batch's are held at once.
            let size = (limits.bytes / 500 / start.footprint()).clamp(1, BATCH);
            let batch: Vec<_> =
                left.by_ref().take(if next.is_empty() { size.min(8) } else { size }).collect();
            let found: Vec<_> = batch.par_iter().map(|(_, game)| successors(game, &seen)).collect();
            for ((from, _), successors) in batch.iter().zip(found) {
                for (command, fingerprint, game) in successors {
                    if game.ending() == Some(Ending::Won) {
                        return Solution::Found(way_to(*from, command, &steps));
                    }
                    if seen.insert(fingerprint) {
                        next.push((steps.len(), game));
                        steps.push((*from, command));
                    }
                }
            }
        }
        if next.is_empty() {
            return Solution::NoWay;
        }
        frontier = next;
    }
    Solution::NoWayWithin(limits.moves)
}

/// Solves from the position that a player has reached.
pub fn solve_from(
    session: &Session,
    limits: Limits,
    goes_on: &dyn Fn(usize, usize) -> bool,
) -> Solution {
    solve(session.game(), limits, goes_on)
}

fn successors(game: &Game, seen: &HashSet<u64>) -> Vec<(Command, u64, Game)> {
    let mut found: Vec<(Command, u64, Game)> = Vec::new();
    for command in game.view().choices(game.content()).into_iter().filter(|it| game.allows(it)) {
        let mut after = game.clone();
        _ = after.apply(&command);
        let fingerprint = after.fingerprint();
        let is_new = !seen.contains(&fingerprint) && found.iter().all(|it| it.1 != fingerprint);
        let is_worth_keeping = match after.ending() {
            Some(ending) => ending == Ending::Won,
            None => is_new,
        };
        if is_worth_keeping {
            found.push((command, fingerprint, after));
        }
    }
    found
}

fn way_to(mut position: usize, last: Command, steps: &[(usize, Command)]) -> Vec<Command> {
    let mut way = vec![last];
    while position > 0 {
        way.push(steps[position].1.clone());
        position = steps[position].0;
    }
    way.reverse();
    way
}
