//! Judging one floor as what it is meant to be: a whole floor, a vault or a puzzle.

use std::sync::Arc;
use std::time::Duration;

use super::metrics::{Measures, Metric};
use crate::floor::{Blueprint, Dialect, Flaw, Genre, Judgement};
use crate::game::Game;
use crate::lab::{Origin, Specimen};
use crate::protocol::Setup;
use crate::support::problem::{Problem, Result};
use crate::teach::solver::{self, Limits, Solution};

/// All that `check` finds out about one floor.
pub struct Assessment {
    pub genre: Genre,
    pub flaws: Vec<Flaw>,
    /// Breaches of our rules that the floor's author would not call flaws.
    pub waived: Vec<Flaw>,
    /// With none, its rooms cannot be told from its corridors.
    pub rooms: Option<usize>,
    /// What the solver found, if it is a puzzle that can be begun.
    pub solution: Option<Solution>,
    /// Why it cannot serve as a vault or puzzle, where no flaw says so already.
    pub error: Option<Problem>,
}

impl Specimen {
    /// If `is_strict`, it is held to all our rules for a whole floor. The solver gets `time_limit`.
    pub fn assess(
        &self,
        floor: &Arc<Blueprint>,
        is_strict: bool,
        time_limit: Duration,
    ) -> Assessment {
        let Judgement { flaws, census, .. } = self.content.judge(floor, self.plan.standard(floor));
        let mut found = Assessment {
            genre: Genre::Floor,
            flaws,
            waived: Vec::new(),
            rooms: census.rooms(floor),
            solution: None,
            error: None,
        };
        if is_strict {
            return found;
        }
        found.genre = self.genre(floor);
        found.waived = found.genre.waive(floor, &mut found.flaws);
        match found.genre {
            _ if !found.flaws.is_empty() => {}
            Genre::Floor => {}
            Genre::Vault => found.error = self.content.check_vault(floor).err(),
            Genre::Puzzle => match self.solve(floor, time_limit) {
                Ok(solution) => found.solution = Some(solution),
                Err(problem) => found.error = Some(problem),
            },
        }
        found
    }

    /// A floor's metrics, with the flaws that its author would call so. No puzzle is solved for it.
    pub fn measure(&self, floor: &Blueprint, asked: &[Metric]) -> Measures {
        let mut measures = Measures::of(floor, self.plan.standard(floor), asked, &self.content);
        measures.waived = self.genre(floor).waive(floor, &mut measures.flaws);
        measures
    }

    /// Where a floor is kept says more than how it looks: a boss's lair has a hint, but is no puzzle.
    fn genre(&self, floor: &Blueprint) -> Genre {
        let is_in_game = matches!(self.origin, Origin::Named(_) | Origin::Dungeon(_));
        if is_in_game || floor.notes.provenance.dialect == Dialect::Foreign {
            return Genre::Floor;
        }
        let path = self.origin.path().and_then(|path| std::path::absolute(path).ok());
        match path.as_deref().and_then(|path| path.parent()?.file_name()?.to_str()) {
            Some("layouts") => Genre::Floor,
            Some("vaults") => Genre::Vault,
            Some("puzzles") => Genre::Puzzle,
            _ => Genre::of(floor),
        }
    }

    fn solve(&self, floor: &Arc<Blueprint>, time: Duration) -> Result<Solution> {
        let (game, _) = Game::new(Setup::puzzle(floor.clone())?, self.content.clone())?;
        let limits = Limits { moves: usize::MAX, time, ..Limits::default() };
        Ok(solver::solve(&game, limits, &|_, _| true))
    }
}
