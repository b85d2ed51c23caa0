//! All that has been met and done, worked out from the runs so that it cannot disagree with them.

use std::collections::BTreeMap;

use rayon::prelude::*;
use strum::VariantArray;

use super::{RunId, Saves};
use crate::content::Course;
use crate::present::{Feat, RunStats};
use crate::protocol::{Cause, Ending};

#[derive(Default)]
pub struct Notebook {
    pub runs: usize,
    pub met: RunStats,
    /// The floors on which each cause has killed.
    pub deaths: Vec<(Cause, BTreeMap<u16, u32>)>,
    /// With the first run that did each.
    pub feats: Vec<(Feat, RunId)>,
}

impl Notebook {
    pub fn deaths_by(&self, cause: Cause) -> u32 {
        self.deaths.iter().filter(|it| it.0 == cause).flat_map(|it| it.1.values()).sum()
    }
}

impl Saves {
    /// Practice and mods add to what has been met, but earn no feat.
    pub fn notebook(&self) -> Notebook {
        let read = |id: RunId| {
            let run = self.peek(&id).ok().filter(|run| run.session().rules().inhabitants)?;
            let (setup, view) = (run.setup(), run.view());
            let memoir = run.log().memoir.clone().completed(
                setup,
                &view,
                run.game().deepest(),
                run.content(),
            );
            let earns = matches!(setup.course, Course::Dungeon(_)) && !run.standing().is_practice();
            Some((id, memoir, earns, view.ending, view.stage.depth))
        };
        let mut notebook = Notebook::default();
        for (id, memoir, earns, ending, depth) in
            self.ids().into_par_iter().filter_map(read).collect::<Vec<_>>()
        {
            notebook.runs += 1;
            notebook.met.absorb(&memoir);
            for &feat in Feat::VARIANTS {
                if earns && memoir.has(feat) && notebook.feats.iter().all(|it| it.0 != feat) {
                    notebook.feats.push((feat, id.clone()));
                }
            }
            if let Some(Ending::Died(mut cause)) = ending {
                // Every rank of a monster shares its seed_file.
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
