//! Many runs by a bot, and what they show about the game's balance.

mod play;
mod report;
mod tally;
#[cfg(test)]
mod tests;
mod text;

use std::sync::Arc;

use rayon::prelude::*;

pub use play::{Stall, play};
pub use report::{Report, Stalled};
use tally::Tally;

use crate::bot::Style;
use crate::content::{Content, DungeonId};
use crate::rng::Seed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trial {
    pub dungeon: DungeonId,
    pub kit: Option<crate::content::KitId>,
    /// The floor that each run starts on.
    pub depth: u16,
    /// The first of consecutive seeds, one for each run.
    pub seed: Seed,
    pub runs: u64,
    pub style: Style,
}

impl Trial {
    pub fn setup(&self, seed: Seed) -> crate::protocol::Setup {
        crate::protocol::Setup {
            start: crate::floor::Stage::down(self.depth),
            kit: self.kit,
            ..crate::protocol::Setup::dungeon(self.dungeon, seed)
        }
    }
}

/// Plays a trial on all cores, calling `progress` after each run. The dungeon and its floor must exist.
///
/// Tallies only add whole numbers, so the report does not depend on how the runs were shared out.
pub fn run(trial: &Trial, content: &Arc<Content>, progress: &(dyn Fn() + Sync)) -> Report {
    let runs = (0..trial.runs).into_par_iter().map(|offset| {
        let tally = Tally::of_run(trial, trial.seed.plus(offset), content);
        progress();
        tally
    });
    Report::new(trial, runs.reduce(Tally::default, Tally::merged), content)
}
