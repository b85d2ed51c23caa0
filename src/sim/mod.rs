//! Having a bot play many runs, and reporting what they show about the game's balance.

mod play;
mod report;
mod report_text;
mod single_floor;
#[cfg(test)]
mod tests;
mod totals;

use std::sync::Arc;

use rayon::prelude::*;

pub use play::{PlayUntil, Stall, play, play_until};
pub use report::{Report, StalledRun};
pub use single_floor::{FloorOutcome, play_floor};

use crate::bot::BotStyle;
use crate::content::{Content, DungeonId, KitId};
use crate::floor::Stage;
use crate::protocol::Setup;
use crate::support::problem::Result;
use crate::support::rng::Seed;
use totals::Totals;

/// What each run of a [`Simulation`] is played on: a whole dungeon, or a single floor.
pub enum Scenario {
    Dungeon(DungeonId),
    /// Each run is one floor, and is won by leaving it alive.
    Floor {
        name: String,
        /// The dungeon floor whose monsters and hero are borrowed, such as "floor 3 of deep".
        stocked_as: String,
        /// Gives the settings of each run from its index, counting from 0.
        setup: Box<dyn Fn(u64) -> Result<Setup> + Sync>,
    },
}

/// A batch of runs for a bot to play, on consecutive seeds.
pub struct Simulation {
    pub scenario: Scenario,
    /// The hero's starting equipment, if not the usual.
    pub kit: Option<KitId>,
    /// The floor that each run starts on.
    pub depth: u16,
    /// The first of consecutive seeds, one for each run.
    pub seed: Seed,
    pub runs: u64,
    pub style: BotStyle,
}

impl Simulation {
    pub fn name(&self) -> &str {
        match &self.scenario {
            Scenario::Dungeon(id) => id.name(),
            Scenario::Floor { name, .. } => name,
        }
    }

    pub fn until(&self) -> PlayUntil {
        if matches!(self.scenario, Scenario::Dungeon(_)) {
            PlayUntil::RunEnds
        } else {
            PlayUntil::FloorIsLeft
        }
    }

    /// The settings of the run that comes `offset` runs after the first.
    pub fn setup(&self, offset: u64) -> Result<Setup> {
        let setup = match &self.scenario {
            Scenario::Dungeon(id) => Setup {
                start: Stage::down(self.depth),
                ..Setup::dungeon(*id, self.seed.plus(offset))
            },
            Scenario::Floor { setup, .. } => setup(offset)?,
        };
        Ok(Setup { kit: self.kit, ..setup })
    }
}

/// Plays a simulation on all cores, calling `progress` after each run. The dungeon and its starting
/// floor must exist.
///
/// Totals only add whole numbers, so the report does not depend on how the runs were shared out.
pub fn run(
    simulation: &Simulation,
    content: &Arc<Content>,
    progress: &(dyn Fn() + Sync),
) -> Report {
    let runs = (0..simulation.runs).into_par_iter().map(|offset| {
        let totals = Totals::of_run(simulation, offset, content);
        progress();
        totals
    });
    Report::new(simulation, runs.reduce(Totals::default, Totals::merged), content)
}
