//! The player's lifetime record of monsters met, deaths and feats. It is worked out from the saved
//! runs each time, so it has no file that could disagree with them.

use std::collections::BTreeMap;

use rayon::prelude::*;
use strum::VariantArray;

use super::{RunId, Saves};
use crate::content::Course;
use crate::present::{Feat, RunStats};
use crate::protocol::{Cause, Ending};

/// Totals over all of the player's saved runs, for the notebook screen.
#[derive(Default)]
pub struct Notebook {
    pub runs: usize,
    /// What has been met and done, summed over the runs.
    pub met: RunStats,
    /// For each cause of death, commonest first, how many heroes it killed at each depth.
    pub deaths: Vec<(Cause, BTreeMap<u16, u32>)>,
    /// Each feat (achievement) that has been earned, with the first run that earned it.
    pub feats: Vec<(Feat, RunId)>,
}

impl Notebook {
    pub fn deaths_by(&self, cause: Cause) -> u32 {
        self.deaths.iter().filter(|it| it.0 == cause).flat_map(|it| it.1.values()).sum()
    }
}

impl Saves {
    /// Reads every saved run and adds them up. Practice and modded runs count, but earn no feats.
    pub fn notebook(&self) -> Notebook {
        let read = |id: RunId| {
            let run = self.peek(&id).ok().filter(|run| run.session().rules().inhabitants)?;
            let (setup, view) = (run.setup(), run.view());
            let stats = run.log().stats.clone().completed(
                setup,
                &view,
                run.game().deepest(),
                run.content(),
            );
            let earns = matches!(setup.course, Course::Dungeon(_)) && !run.standing().is_practice();
            Some((id, stats, earns, view.ending, view.stage.depth))
        };
        let mut notebook = Notebook::default();
        for (id, stats, earns, ending, depth) in
            self.ids().into_par_iter().filter_map(read).collect::<Vec<_>>()
        {
            notebook.runs += 1;
            notebook.met.absorb(&stats);
            for &feat in Feat::VARIANTS {
                if earns && stats.has(feat) && notebook.feats.iter().all(|it| it.0 != feat) {
                    notebook.feats.push((feat, id.clone()));
                }
            }
            if let Some(Ending::Died(mut cause)) = ending {
                // All the ranks of one kind of monster count as one cause.
                if let Cause::Monster(_, rank) = &mut cause {
                    *rank = 0;
                }
                let place =
                    notebook.deaths.iter().position(|it| it.0 == cause).unwrap_or_else(|| {
                        notebook.deaths.push((cause, BTreeMap::new()));
                        notebook.deaths.len() - 1
                    });
                *notebook.deaths[place].1.entry(depth).or_default() += 1;
            }
        }
        notebook.deaths.sort_by_key(|it| std::cmp::Reverse(it.1.values().sum::<u32>()));
        notebook
    }
}
