//! The shortest way through a puzzle, by trying every command. It knows no rule of the game.

use std::collections::HashSet;
use std::time::Duration;

use rayon::prelude::*;

use crate::game::Game;
use crate::present::counted;
use crate::protocol::{Command, Ending};
use crate::session::Session;
use crate::support::clock::Stopwatch;

/// Positions are expanded so many at a time, between looks at the limits.
const BATCH: usize = 256;
/// No batch takes longer than this, unless the process is suspended.
const LONGEST_BATCH: Duration = Duration::from_secs(2);
/// The bytes that it takes to remember having been in a position.
const BYTES_PER_SEEN_POSITION: usize = 64;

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    Found(Vec<Command>),
    /// Every position that can be reached has been tried.
    NoWay,
    NoWayWithin(usize),
    /// There is no way of up to so many moves, and beyond that nothing is known.
    GaveUp(usize, Shortage),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortage {
    Time,
    Memory,
    /// Whoever asked no longer wants to know.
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
    /// The name of its outcome in JSON.
    pub fn key(&self) -> &'static str {
        match self {
            Self::Found(_) => "solved",
            Self::NoWay => "no_way",
            Self::NoWayWithin(_) => "no_way_within_moves",
            Self::GaveUp(..) => "gave_up",
        }
    }
}

/// Breadth first. `goes_on` is told the moves and positions tried so far, and can stop the search.
pub fn solve(start: &Game, limits: Limits, goes_on: &dyn Fn(usize, usize) -> bool) -> Solution {
    let mut stopwatch = Stopwatch::start(LONGEST_BATCH);
    let mut seen = HashSet::from([start.fingerprint()]);
    // For each position but the first: the one before it, and the command between.
    let mut steps: Vec<(usize, Command)> = vec![(0, Command::Wait)];
    let mut frontier = vec![(0, start.clone())];
    for tried in 0..limits.moves {
        let mut next = Vec::new();
        // Those that stand on stairs first, as one of them may spare expanding all the rest.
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
