//! Finding the flaws of one floor, by the rules for what it is meant to be: a whole floor, a vault
//! (a ready-made room) or a puzzle.

use std::sync::Arc;
use std::time::Duration;

use super::metrics::{Measures, Metric};
use crate::floor::{Blueprint, Dialect, Flaw, Genre, Judgement};
use crate::game::Game;
use crate::lab::{FloorSpec, Origin};
use crate::protocol::Setup;
use crate::support::problem::{Problem, Result};
use crate::teach::solver::{self, Limits, Solution};

/// All that the `check` command finds out about one floor.
pub struct Assessment {
    pub genre: Genre,
    pub flaws: Vec<Flaw>,
    /// Breaches of Undermaze's own rules that do not count as flaws in this kind of floor, such as
    /// missing stairs in a vault.
    pub waived: Vec<Flaw>,
    /// How many rooms there are, or `None` if they cannot be told from corridors.
    pub rooms: Option<usize>,
    /// The solver's result, if the floor is a puzzle that can be started.
    pub solution: Option<Solution>,
    /// Why the floor cannot be used as a vault or puzzle, if that is not already among its flaws.
    pub error: Option<Problem>,
}

impl FloorSpec {
    /// Checks one floor. If `is_strict`, it must meet every rule for a whole floor, whatever it is
    /// meant to be. A puzzle is given to the solver for up to `time_limit`.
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

    /// Takes a floor's metrics and flaws, including the costly metrics in `asked`. Puzzles are not
    /// solved.
    pub fn measure(&self, floor: &Blueprint, asked: &[Metric]) -> Measures {
        let mut measures = Measures::of(floor, self.plan.standard(floor), asked, &self.content);
        measures.waived = self.genre(floor).waive(floor, &mut measures.flaws);
        measures
    }

    /// Decides whether a floor is a whole floor, a vault or a puzzle. The folder that it is in
    /// counts for more than its contents: a boss's lair has a hint as puzzles do, but is not one.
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
