//! Finding and listing the runs in the saves folder. For speed, usually only the first line of each
//! run's snapshot is read.

use std::collections::HashMap;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use super::format::{self, SaveFormat};
use super::played_seeds::SeedFile;
use super::snapshot::SnapshotLabel;
use super::{Fate, JOURNAL, PREVIOUS, REPORT, RankStatus, Record, RunId, SNAPSHOT, Saves, Summary};
use crate::protocol::Setup;
use crate::support::clock::Moment;
use crate::support::files;
use crate::support::problem::{Problem, Result};
use crate::support::text;

impl Saves {
    /// The name of everything in the saves folder, with the oldest run first.
    pub(super) fn ids(&self) -> Vec<RunId> {
        let entries = self.folder().read_dir().into_iter().flatten().flatten();
        let mut ids: Vec<RunId> =
            entries.map(|entry| RunId::of_folder(entry.file_name())).collect();
        ids.sort_unstable();
        ids
    }

    fn is_run(&self, id: &RunId) -> bool {
        [JOURNAL, SNAPSHOT, PREVIOUS].iter().any(|name| self.folder_of(id).join(name).exists())
    }

    /// The run with this name. Case is ignored if there is no exact match.
    pub fn find(&self, name: &str) -> Result<RunId> {
        let ids = self.ids();
        let mut runs = ids.iter().rev().filter(|id| self.is_run(id));
        let exact = ids.iter().find(|id| id.folder() == name && self.is_run(id));
        let found =
            exact.or_else(|| runs.clone().find(|id| id.to_string().eq_ignore_ascii_case(name)));
        found.cloned().ok_or_else(|| {
            let names: Vec<String> = runs.by_ref().map(RunId::to_string).collect();
            let mut problem = Problem::unknown("run", name, names.iter().map(String::as_str));
            problem.message += " (`undermaze runs` lists them)";
            problem
        })
    }

    /// A run's report. For a finished run this is the text written when it ended, so that later
    /// changes to the game do not alter it.
    pub fn report(&self, id: &RunId) -> Result<String> {
        let standing = self.standing(id);
        match files::read_text(&self.folder_of(id).join(REPORT), files::RON_LIMIT) {
            Ok(written) if written.contains("Final map") => {
                let mark = standing.explained();
                let mark =
                    if written.contains(&mark) { String::new() } else { format!("\n{mark}") };
                let marked = written.replacen("\n\n", &format!("{mark}\n\n"), 1);
                Ok(marked.lines().map(|line| text::plain(line) + "\n").collect())
            }
            _ => {
                let mut run = self.peek(id)?;
                run.standing = standing;
                Ok(run.report())
            }
        }
    }

    pub(super) fn standing(&self, id: &RunId) -> RankStatus {
        let record = self.list().into_iter().find(|record| record.id == *id);
        record.map_or(RankStatus::Ranked, |record| record.summary.standing)
    }

    /// Whether any saved run has the same dungeon and seed as `setup`.
    pub(super) fn has_run_of(&self, setup: &Setup) -> bool {
        let is_twin = |it: SnapshotLabel| {
            (&*it.summary.dungeon, it.summary.seed) == (setup.course.name(), setup.seed)
        };
        self.ids().iter().filter_map(|id| read_label(&self.folder_of(id))).any(is_twin)
    }

    /// The runs that have not ended, most recently played first.
    pub fn unfinished(&self) -> Vec<Record> {
        let unreported =
            self.ids().into_iter().filter(|id| !self.folder_of(id).join(REPORT).exists());
        let records = unreported.filter_map(|id| self.record(id)).map(|(record, _)| record);
        let mut saved: Vec<Record> = records.filter(|it| it.summary.fate == Fate::Saved).collect();
        saved.sort_by_key(|record| record.summary.played);
        saved.reverse();
        saved
    }

    /// The most recently played run that is unfinished and seems undamaged.
    pub fn latest(&self) -> Option<Record> {
        self.unfinished().into_iter().find(|record| record.problem.is_none())
    }

    /// Every run, newest first, each with its ranking checked against the other runs on its seed.
    pub fn list(&self) -> Vec<Record> {
        let listed: Vec<(Record, SaveFormat)> =
            self.ids().into_iter().filter_map(|id| self.record(id)).collect();
        let mut twins: HashMap<_, Vec<usize>> = HashMap::new();
        for (index, (Record { summary, .. }, _)) in
            listed.iter().enumerate().filter(|(_, it)| it.0.summary.floor > 0)
        {
            twins.entry((summary.dungeon.clone(), summary.seed)).or_default().push(index);
        }
        let mut records: Vec<Record> = listed.iter().map(|(record, _)| record.clone()).collect();
        for ((dungeon, seed), places) in twins {
            let seed_file = SeedFile::of(self.folder(), &dungeon, seed);
            let mut has_ranked = false;
            for &place in &places {
                let (Record { id, summary, .. }, format) = &listed[place];
                let is_going = summary.fate == Fate::Saved;
                let has_moved = |&other: &usize| other != place && listed[other].0.summary.turn > 0;
                let standing = match summary.standing {
                    // Release 0.1.0 kept no record of seeds, and ranked the first run on each.
                    RankStatus::Ranked if *format == SaveFormat::One && place != places[0] => {
                        RankStatus::Repeat
                    }
                    RankStatus::Ranked if is_going && !seed_file.is_blank() => {
                        seed_file.judge(&self.folder_of(id), summary)
                    }
                    RankStatus::Ranked if is_going && places.iter().any(has_moved) => {
                        RankStatus::Rehearsed
                    }
                    RankStatus::Ranked if has_ranked => RankStatus::Copy,
                    standing => standing,
                };
                has_ranked |= standing == RankStatus::Ranked && !is_going;
                records[place].summary.standing = standing;
            }
        }
        records.reverse();
        records
    }

    /// Summarises a run from its snapshot's first line. If the journal has moves after that
    /// snapshot, the run is loaded and those are played first.
    fn record(&self, id: RunId) -> Option<(Record, SaveFormat)> {
        let folder = self.folder_of(&id);
        let (journal, label) = (folder.join(JOURNAL).metadata().ok(), read_label(&folder));
        let format = label.as_ref().map_or(SaveFormat::Current, SnapshotLabel::format);
        let length = journal.as_ref().map(|journal| journal.len() as usize);
        if let Some(label) = label.as_ref().filter(|label| Some(label.journal.bytes) == length) {
            return Some((Record { id, summary: label.summary.clone(), problem: None }, format));
        }
        if !self.is_run(&id) {
            return None;
        }
        let labelled = label.map(|label| label.summary);
        let written = journal.and_then(|it| it.modified().ok()).map(Moment::from);
        let played = written.max(labelled.as_ref().map(|it| it.played));
        let (summary, problem) = match self.peek(&id) {
            Ok(run) => (Summary::of(&run), None),
            Err(problem) => {
                let unknown = Summary { dungeon: id.stem(), ..Summary::default() };
                (labelled.unwrap_or(unknown), Some(problem))
            }
        };
        let summary = Summary { played: played.unwrap_or_default(), ..summary };
        Some((Record { id, summary, problem }, format))
    }
}

/// Reads only the first line of the newest snapshot in a run's folder.
pub(super) fn read_label(folder: &Path) -> Option<SnapshotLabel> {
    const LONGEST_LABEL: u64 = 16_384;
    let mut line = Vec::new();
    let file = File::open(folder.join(SNAPSHOT)).ok()?;
    BufReader::with_capacity(512, file.take(LONGEST_LABEL)).read_until(b'\n', &mut line).ok()?;
    format::read_label(&line)
}
