//! Starting new runs in the saves folder, and resuming the runs that are there.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::autosave::{Autosave, FolderState};
use super::journal::{Journal, Start};
use super::lock::Lock;
use super::played_seeds::SeedFile;
use super::recover::{Recovered, SetAsideReason, recover};
use super::{Disk, JOURNAL, RankStatus, RealDisk, Record, Run, RunId};
use crate::content::{Content, Course};
use crate::present::Tone;
use crate::protocol::Setup;
use crate::support::problem::{Problem, Result};

/// The folder that holds all of a player's runs, through which they are started, resumed and
/// listed.
#[derive(Clone)]
pub struct Saves {
    folder: PathBuf,
    pub(super) disk: Arc<dyn Disk>,
    /// A mod's folder, used for any run whose own mod is no longer where it was.
    assets: Option<PathBuf>,
}

/// The result of trying to resume a run without losing any of its moves.
pub enum Opened {
    Ready(Box<Run>),
    /// The last `moves` moves can no longer be replayed, so the run could go on only from `turn`.
    /// It has not been opened, and no file has been changed.
    Shortened {
        turn: u32,
        moves: usize,
    },
}

impl Saves {
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into(), disk: Arc::new(RealDisk), assets: None }
    }

    /// Uses another [`Disk`] for writing, so that tests can make writes fail.
    pub fn on_disk(self, disk: Arc<dyn Disk>) -> Self {
        Self { disk, ..self }
    }

    pub fn with_assets(self, assets: Option<PathBuf>) -> Self {
        Self { assets, ..self }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn folder_of(&self, id: &RunId) -> PathBuf {
        self.folder.join(id.folder())
    }

    pub fn journal_of(&self, id: &RunId) -> PathBuf {
        self.folder_of(id).join(JOURNAL)
    }

    /// The file that records who has played a run's seed. Only dungeon runs can be ranked, so
    /// others have none.
    pub(super) fn seed_file(&self, setup: &Setup) -> Option<SeedFile> {
        let Course::Dungeon(id) = setup.course else { return None };
        Some(SeedFile::of(&self.folder, id.name(), setup.seed))
    }

    /// Starts a new run. If it cannot be saved it starts anyway, and [`Run::trouble`] says why.
    pub fn start(&self, setup: Setup, content: Arc<Content>) -> Result<Run> {
        if let Course::Dungeon(id) = setup.course {
            content.dungeons.require(id, "dungeon").and_then(|_| content.try_dungeon(id))?;
        }
        let last = self.ids().into_iter().rfind(RunId::is_numbered);
        let id = RunId::new(setup.course.name(), last.map_or(1, |last| last.number() + 1));
        let mut run = Run::unsaved(setup.clone(), content)?;
        let seed_file = self.seed_file(&setup);
        let is_first =
            seed_file.as_ref().is_some_and(SeedFile::is_blank) && !self.has_run_of(&setup);
        if run.standing == RankStatus::Ranked && !is_first {
            run.standing = RankStatus::Repeat;
        }
        let journal = Journal::new(Start::New(setup), 0, run.content());
        let autosave = Autosave::new(self, id, FolderState::NotMade, journal, &run);
        let run = run.saved_by(autosave);
        // Practice and mods can show another floor or more of this one, even before the first move.
        if run.standing.is_practice()
            && let Some(seed_file) = seed_file
        {
            seed_file.spoil();
        }
        Ok(run)
    }

    /// Resumes a run, unless some of its last moves could not be replayed.
    pub fn open(&self, id: &RunId) -> Result<Opened> {
        let (folder_state, recovered) = self.lock_and_recover(id)?;
        Ok(match recovered.unplayed {
            0 => Opened::Ready(self.continue_run(id, folder_state, recovered).into()),
            moves => Opened::Shortened { turn: recovered.run.game().turn(), moves },
        })
    }

    /// Resumes a run from the last move that can be replayed. Any later moves are kept in a renamed
    /// journal.
    pub fn resume(&self, id: &RunId) -> Result<Run> {
        let (folder_state, recovered) = self.lock_and_recover(id)?;
        Ok(self.continue_run(id, folder_state, recovered))
    }

    /// Opens the first of `records` that can be read, and tells the player if an earlier one could
    /// not.
    pub fn open_first(&self, records: Vec<Record>) -> Result<(RunId, Opened)> {
        let mut passed_over: Option<(RunId, Problem)> = None;
        for id in records.into_iter().map(|record| record.id) {
            match self.open(&id) {
                Ok(mut opened) => {
                    if let (Opened::Ready(run), Some((other, _))) = (&mut opened, passed_over) {
                        run.say(
                            format!("Run {other} cannot be opened, so this is {id}."),
                            Tone::Warning,
                        );
                    }
                    return Ok((id, opened));
                }
                // The run can be read, so the trouble is that it is open in another window.
                Err(problem) if self.peek(&id).is_ok() => return Err(problem),
                Err(problem) if passed_over.is_none() => passed_over = Some((id, problem)),
                Err(_) => {}
            }
        }
        match passed_over {
            Some((_, problem)) => Err(problem),
            None => Err(Problem::new("there is no saved run to resume")),
        }
    }

    fn lock_and_recover(&self, id: &RunId) -> Result<(FolderState, Recovered)> {
        let folder_state = match Lock::take(&self.folder_of(id)) {
            Ok(_lock) => FolderState::Locked { _lock },
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                return Err(Problem::new(format!(
                    "run {id} is already open in another window; quit it there first"
                )));
            }
            Err(_) => FolderState::Unlocked,
        };
        Ok((folder_state, self.recover(id)?))
    }

    fn continue_run(&self, id: &RunId, folder_state: FolderState, recovered: Recovered) -> Run {
        let Recovered { mut run, journal, aside, unplayed } = recovered;
        // The record of seeds knows nothing of a run from 0.1.0 or from another computer, so
        // compare it with the other runs.
        if run.standing == RankStatus::Ranked
            && self.seed_file(run.setup()).is_some_and(|it| it.is_blank())
        {
            run.standing = self.standing(id);
        }
        let turn = run.game().turn();
        run.mark_read();
        let damaged: Vec<&str> = aside
            .iter()
            .filter(|file| file.why == SetAsideReason::Damaged)
            .map(|file| file.name)
            .collect();
        if !damaged.is_empty() {
            let files = damaged.join(" and ");
            run.say(
                format!("This save was damaged ({files}), and is recovered to turn {turn}."),
                Tone::Warning,
            );
        } else if unplayed > 0 {
            run.say(
                format!("The rules or assets have changed, so the run goes on from turn {turn}."),
                Tone::Warning,
            );
        } else if !run.is_over() {
            run.say("Welcome back.", Tone::Story);
        }
        let autosave = Autosave::new(self, id.clone(), folder_state, journal, &run).resuming(aside);
        let mut run = run.saved_by(autosave);
        if !run.is_over() && run.standing != RankStatus::Ranked && !run.standing.is_practice() {
            run.say(run.standing.explained(), Tone::Plain);
        }
        run
    }

    fn recover(&self, id: &RunId) -> Result<Recovered> {
        recover(&self.folder_of(id), self.assets.as_deref())
            .map_err(|problem| Problem::new(format!("cannot open run {id}: {problem}")))
    }

    /// Loads a copy of a run without locking or changing its files, so it may be open elsewhere.
    pub fn peek(&self, id: &RunId) -> Result<Run> {
        self.recover(id).map(|recovered| recovered.run)
    }

    /// Saves a run in a new temporary folder, and returns that folder. It is the last resort when
    /// the program must exit and the run's own folder cannot be written.
    pub fn rescue(run: &Run) -> Option<PathBuf> {
        let folder = tempfile::Builder::new().prefix("undermaze-").tempdir().ok()?;
        let journal = Journal::midway(run.game(), 0);
        let autosave = Autosave::new(
            &Self::new(folder.path()),
            run.id()?.clone(),
            FolderState::NotMade,
            journal,
            run,
        );
        run.fork().saved_by(autosave).save().ok().map(|()| folder.keep())
    }
}
