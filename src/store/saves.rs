//! The saves folder: starting runs, resuming them and listing them.
//!
//! Runs share no file. Scores and ranks are worked out from their labels, so there is nothing for
//! two processes to corrupt between them.

use std::collections::HashSet;
use std::fs::File;
use std::io::{BufRead, BufReader, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::journal::{Journal, Start};
use super::keeper::{self, Keeper, Tenure};
use super::recover::{DAMAGED, Recovered, recover};
use super::snapshot::Label;
use super::{
    Disk, FORMAT, Fate, JOURNAL, PREVIOUS, REPORT, RealDisk, Record, Run, RunId, SNAPSHOT,
    Standing, Summary, seal,
};
use crate::content::Content;
use crate::input::{self, Problem, Result};
use crate::present::Tone;
use crate::protocol::Setup;

#[derive(Clone)]
pub struct Saves {
    folder: PathBuf,
    pub(super) disk: Arc<dyn Disk>,
    /// Where to find the assets of runs that were started with some, if they have moved.
    assets: Option<PathBuf>,
}

impl Saves {
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into(), disk: Arc::new(RealDisk), assets: None }
    }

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
        self.folder.join(id.to_string())
    }

    pub fn journal_of(&self, id: &RunId) -> PathBuf {
        self.folder_of(id).join(JOURNAL)
    }

    /// Oldest first.
    fn ids(&self) -> Vec<RunId> {
        let entries = self.folder.read_dir().into_iter().flatten().flatten();
        let mut ids: Vec<RunId> =
            entries.filter_map(|entry| RunId::parse(entry.file_name().to_str()?)).collect();
        ids.sort_unstable();
        ids
    }

    /// A run that cannot be saved still starts, with its trouble showing.
    pub fn start(&self, setup: Setup, content: Arc<Content>) -> Result<Run> {
        let id =
            RunId::new(setup.course.name(), self.ids().last().map_or(1, |last| last.number + 1));
        let run = Run::unsaved(setup.clone(), content)?;
        let journal = Journal::new(Start::New(setup), 0, run.content());
        Ok(run.keep(Keeper::new(self, id, Tenure::Homeless, journal)))
    }

    pub fn resume(&self, id: &RunId) -> Result<Run> {
        let tenure = match keeper::lock(&self.folder_of(id)) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                return Err(Problem::new(format!(
                    "run {id} is already open in another window; quit it there first"
                )));
            }
            other => other.unwrap_or(Tenure::Unlocked),
        };
        let Recovered { mut run, journal, aside, lost_moves } = self.recover(id)?;
        let turn = run.game().turn();
        run.mark_read();
        let damaged: Vec<&str> =
            aside.iter().filter(|&&(_, why)| why == DAMAGED).map(|&(name, _)| name).collect();
        if !damaged.is_empty() {
            let files = damaged.join(" and ");
            run.say(
                format!("This save was damaged ({files}), and is recovered to turn {turn}."),
                Tone::Warning,
            );
        } else if lost_moves {
            run.say(
                format!("The rules or assets have changed, so the run goes on from turn {turn}."),
                Tone::Warning,
            );
        } else if !run.is_over() {
            run.say("Welcome back.", Tone::Story);
        }
        Ok(run.keep(Keeper::new(self, id.clone(), tenure, journal).resuming(aside)))
    }

    fn recover(&self, id: &RunId) -> Result<Recovered> {
        recover(&self.folder_of(id), self.assets.as_deref())
            .map_err(|problem| Problem::new(format!("cannot open run {id}: {problem}")))
    }

    /// A copy of a run as it stands, which may be open elsewhere.
    pub fn peek(&self, id: &RunId) -> Result<Run> {
        self.recover(id).map(|recovered| recovered.run)
    }

    pub fn report(&self, id: &RunId) -> Result<String> {
        // The file serves when the assets that the run needs have gone.
        self.peek(id).map(|run| run.report()).or_else(|problem| {
            let text = input::read_text(&self.folder_of(id).join(REPORT), input::RON_LIMIT);
            Ok(text.map_err(|_| problem)?.lines().map(|line| input::plain(line) + "\n").collect())
        })
    }

    /// The run that a person means by a name.
    pub fn find(&self, name: &str) -> Result<RunId> {
        RunId::parse(&name.to_lowercase()).filter(|id| self.folder_of(id).is_dir()).ok_or_else(
            || {
                let names: Vec<String> = self.ids().iter().rev().map(RunId::to_string).collect();
                let mut problem = Problem::unknown("run", name, names.iter().map(String::as_str));
                problem.message += " (`undermaze runs` lists them)";
                problem
            },
        )
    }

    /// The unfinished run that was played last.
    pub fn latest(&self) -> Option<Record> {
        let unreported =
            self.ids().into_iter().filter(|id| !self.folder_of(id).join(REPORT).exists());
        let saved =
            unreported.filter_map(|id| self.record(id)).filter(|it| it.summary.fate == Fate::Saved);
        saved.max_by_key(|record| record.summary.played)
    }

    /// Every run, newest first.
    pub fn list(&self) -> Vec<Record> {
        let mut records: Vec<Record> =
            self.ids().into_iter().filter_map(|id| self.record(id)).collect();
        let mut met = HashSet::new();
        for record in &mut records {
            let is_first = record.summary.floor == 0
                || met.insert((record.summary.dungeon.clone(), record.summary.seed));
            if !is_first && record.standing == Standing::Ranked {
                record.standing = Standing::Repeat;
            }
        }
        records.reverse();
        records
    }

    /// From the label alone when the journal has not gone on since; otherwise by playing its tail.
    fn record(&self, id: RunId) -> Option<Record> {
        let folder = self.folder_of(&id);
        let journal = folder.join(JOURNAL).metadata().ok();
        let length = journal.as_ref().map(|journal| journal.len() as usize);
        let (summary, problem) = match read_label(&folder.join(SNAPSHOT)) {
            Some(label) if Some(label.journal.bytes) == length => (label.summary, None),
            None if length.is_none()
                && [SNAPSHOT, PREVIOUS].iter().all(|name| !folder.join(name).exists()) =>
            {
                return None;
            }
            label => {
                let (summary, problem) = match self.peek(&id) {
                    Ok(run) => (Summary::of(&run), None),
                    Err(problem) => {
                        let unknown = || Summary { dungeon: id.stem.clone(), ..Summary::default() };
                        (
                            label.as_ref().map_or_else(unknown, |label| label.summary.clone()),
                            Some(problem),
                        )
                    }
                };
                let written =
                    journal.and_then(|it| jiff::Timestamp::try_from(it.modified().ok()?).ok());
                let played = written
                    .map(|time| time.as_millisecond())
                    .max(label.map(|label| label.summary.played));
                (Summary { played: played.unwrap_or(0), ..summary }, problem)
            }
        };
        let standing = if summary.practice { Standing::Practice } else { Standing::Ranked };
        Some(Record { id, summary, standing, problem })
    }
}

fn read_label(path: &Path) -> Option<Label> {
    const LONGEST_LABEL: u64 = 16_384;
    let mut line = Vec::new();
    BufReader::with_capacity(512, File::open(path).ok()?.take(LONGEST_LABEL))
        .read_until(b'\n', &mut line)
        .ok()?;
    seal::unseal(&line, 0).filter(|label: &Label| label.format <= FORMAT)
}
