//! Which puzzles have been solved. Each has a file of its own, the replay of it, so that no write can lose another.

use std::path::PathBuf;

use super::{Recorder, Run, Saves};
use crate::content::Puzzle;
use crate::files;
use crate::problem::{Problem, Result};

const FOLDER: &str = ".puzzles";

impl Saves {
    fn proof_of(&self, name: &str) -> PathBuf {
        self.folder().join(FOLDER).join(format!("{name}.ron"))
    }

    pub fn is_solved(&self, puzzle: &Puzzle) -> bool {
        self.proof_of(&puzzle.name).is_file()
    }

    /// For a run that has just won a puzzle. One from a file of the user's is not kept.
    pub fn note_solved(&self, run: &Run) -> Result<()> {
        let Some(puzzle) = run.puzzle() else { return Ok(()) };
        let (path, folder) = (self.proof_of(&puzzle.name), self.folder().join(FOLDER));
        std::fs::create_dir_all(&folder).map_err(|error| Problem::io("make", &folder, &error))?;
        files::write_back(&path, Recorder::of(run.setup(), run.moves(), run.content())?.text())
    }
}
