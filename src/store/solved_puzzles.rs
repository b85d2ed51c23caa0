//! The record of which puzzles have been solved. Each solved puzzle has a file of its own, which is
//! a replay of the solution, so that writing one cannot lose another.
//!
//! A built-in puzzle's file is named for the puzzle. A mod's is in a folder apart, and is named for its
//! drawing too, as any mod may use any title. Release 0.2.0 kept both kinds as built-in ones are kept.

use std::path::{Path, PathBuf};

use super::journal::{JournalHeader, Start};
use super::{Recorder, Run, Saves, checked_line};
use crate::content::Puzzle;
use crate::floor::Blueprint;
use crate::support::files;
use crate::support::problem::{Problem, Result};

const FOLDER: &str = ".puzzles";
const MODS: &str = "mods";

/// A checksum of a puzzle's map, things and starting items, which tells apart puzzles of the same
/// name.
fn drawing_checksum(floor: &Blueprint) -> u32 {
    let mut sum = crc32fast::Hasher::new();
    for row in floor.tiles.rows() {
        sum.update(&row.iter().map(|tile| tile.symbol()).chain(*b"\n").collect::<Vec<_>>());
    }
    for thing in &floor.things {
        sum.update(format!("{},{} {thing}\n", thing.pos.x, thing.pos.y).as_bytes());
    }
    sum.update(floor.notes.kit.as_deref().unwrap_or_default().join(",").as_bytes());
    sum.finalize()
}

/// Which puzzle a solution's file is for, according to its first line.
struct SolutionHeader {
    drawing: u32,
    is_modded: bool,
}

impl SolutionHeader {
    fn read(path: &Path) -> Option<Self> {
        let bytes = files::peek(path, files::SAVE_LIMIT).ok()?;
        let first_line = bytes.split_inclusive(|&byte| byte == b'\n').next()?;
        let JournalHeader { edition, start: Start::New(setup), .. } =
            checked_line::decode(first_line, 0)?
        else {
            return None;
        };
        let drawing = drawing_checksum(setup.drawing()?);
        Some(Self { drawing, is_modded: edition.assets.is_some() })
    }
}

fn make_folder_for(path: &Path) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    std::fs::create_dir_all(folder).map_err(|error| Problem::io("make", folder, &error))
}

impl Saves {
    fn built_in_solution(&self, name: &str) -> PathBuf {
        self.folder().join(FOLDER).join(format!("{name}.ron"))
    }

    fn mod_solution(&self, name: &str, drawing: u32) -> PathBuf {
        self.folder().join(FOLDER).join(MODS).join(format!("{name}-{drawing:08x}.ron"))
    }

    pub fn is_solved(&self, puzzle: &Puzzle) -> bool {
        let drawing = drawing_checksum(&puzzle.floor);
        if self.mod_solution(&puzzle.name, drawing).is_file() {
            return true;
        }
        let path = self.built_in_solution(&puzzle.name);
        match SolutionHeader::read(&path) {
            Some(solution) if solution.drawing == drawing => true,
            Some(solution) if solution.is_modded => false,
            // A built-in puzzle stays solved though it has been redrawn, or its file damaged.
            _ => !puzzle.is_own && path.is_file(),
        }
    }

    /// Records the solution of the puzzle that `run` has just won, unless that was opened straight
    /// from a file or the run is [leaving no trace](Run::leaving_no_trace).
    pub fn note_solved(&self, run: &Run) -> Result<()> {
        if !run.records_solution {
            return Ok(());
        }
        let Some(puzzle) = run.puzzle() else { return Ok(()) };
        let path = if run.content().folder.is_some() {
            self.mod_solution(&puzzle.name, drawing_checksum(&puzzle.floor))
        } else {
            self.move_mod_solution_apart(&puzzle.name)?;
            self.built_in_solution(&puzzle.name)
        };
        make_folder_for(&path)?;
        files::write_back(
            &path,
            Recorder::of(run.setup(), run.session().moves(), run.content())?.text(),
        )
    }

    /// Frees a built-in puzzle's file, if release 0.2.0 put a mod's solution in it.
    fn move_mod_solution_apart(&self, name: &str) -> Result<()> {
        let old = self.built_in_solution(name);
        let Some(SolutionHeader { drawing, is_modded: true }) = SolutionHeader::read(&old) else {
            return Ok(());
        };
        let new = self.mod_solution(name, drawing);
        make_folder_for(&new)?;
        std::fs::rename(&old, &new).map_err(|error| Problem::io("move", &old, &error))
    }
}
