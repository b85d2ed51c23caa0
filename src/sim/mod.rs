//! Many runs by a bot, and what they show about the game's balance.

mod play;
mod report;

mod tally;
#[cfg(test)]
mod tests;
mod text;
mod visit;

use std::sync::Arc;

use rayon::prelude::*;

pub use play::{Span, Stall, play, play_for};
pub use report::{Report, Stalled};
pub use visit::{Visit, visit};

use crate::bot::BotStyle;
use crate::content::{Content, DungeonId, KitId};
use crate::floor::Stage;
use crate::protocol::Setup;
use crate::support::problem::Result;
use crate::support::rng::Seed;
use tally::Tally;

pub enum Venue {
    Dungeon(DungeonId),
    /// Each run is one floor, and is won by leaving it alive.
    Floor {
        name: String,
        /// Such as "floor 3 of deep".
        stocked_as: String,
        /// Gives the run that comes so many after the first.
        setup: Box<dyn Fn(u64) -> Result<Setup> + Sync>,
    },
}

pub struct Trial {
    pub venue: Venue,
    pub kit: Option<KitId>,
    /// The floor that each run starts on.
    pub depth: u16,
    /// The first of consecutive seeds, one for each run.
    pub seed: Seed,
    pub runs: u64,
    pub style: BotStyle,
}

impl Trial {
    pub fn name(&self) -> &str {
        match &self.venue {
            Venue::Dungeon(id) => id.name(),
            Venue::Floor { name, .. } => name,
        }
    }

    pub fn span(&self) -> Span {
        if matches!(self.venue, Venue::Dungeon(_)) { Span::Run } else { Span::Floor }
    }

    pub fn setup(&self, offset: u64) -> Result<Setup> {
        let setup = match &self.venue {
            Venue::Dungeon(id) => Setup {
                start: Stage::down(self.depth),
                ..Setup::dungeon(*id, self.seed.plus(offset))
            },
            Venue::Floor { setup, .. } => setup(offset)?,
        };
        Ok(Setup { kit: self.kit, ..setup })
    }
}

/// Plays a trial on all cores, calling `progress` after each run. The dungeon and its floor must exist.
///
/// Tallies only add whole numbers, so the report does not depend on how the runs were shared out.
pub fn run(trial: &Trial, content: &Arc<Content>, progress: &(dyn Fn() + Sync)) -> Report {
    let runs = (0..trial.runs).into_par_iter().map(|offset| {
        let tally = Tally::of_run(trial, offset, content);
        progress();
        tally
    });
    Report::new(trial, runs.reduce(Tally::default, Tally::merged), content)
}
