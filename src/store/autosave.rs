//! Saving a run as it is played: each move goes to the journal at once, and snapshots are written
//! in the background. A write that fails is tried again after the next move.

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::thread::{self, JoinHandle};

use super::disk::unless_missing;
use super::journal::Journal;
use super::lock::Lock;
use super::recover::SetAside;
use super::snapshot::Snapshot;
use super::snapshot_write::SnapshotWrite;
use super::{JOURNAL, REPORT, RankStatus, Run, RunId, Saves, Summary};
use crate::protocol::{Command, Event};
use crate::support::problem::{Problem, Result};

const COMMANDS_PER_SNAPSHOT: u32 = 100;

/// Keeps one run's files up to date, and remembers what is still to be written.
pub(super) struct Autosave {
    saves: Saves,
    id: RunId,
    folder_state: FolderState,
    /// Damaged or outdated files, to be renamed before anything is written over them.
    aside: Vec<SetAside>,
    journal: Journal,
    /// How many bytes of the journal are on the disk.
    written: usize,
    /// How many more commands may be played before a snapshot is due.
    until_snapshot: u32,
    /// Whether the previous snapshot must be replaced as well as the newest, as when a journal
    /// begins.
    needs_both_snapshots: bool,
    /// The thread that is writing a snapshot, if one is.
    writer: Option<JoinHandle<io::Result<()>>>,
    /// Why saving is failing, for as long as it is.
    trouble: Option<Problem>,
    /// The error from the last snapshot, kept until a later one succeeds.
    snapshot_error: Option<io::Error>,
    /// The turn at which the run was opened. If an unranked run is played past it, its seed is
    /// marked as seen, so that no other run on that seed stays ranked.
    spoils_after: Option<u32>,
    /// Whether the run had ended, and had its report written, before it was opened.
    is_reported: bool,
}

/// Whether a run's folder exists yet, and whether this process has locked it.
pub(super) enum FolderState {
    /// The folder is still to be made, because the run is new or its folder was deleted.
    NotMade,
    Unlocked,
    Locked {
        _lock: Lock,
    },
}

impl Autosave {
    pub fn new(
        saves: &Saves,
        id: RunId,
        folder_state: FolderState,
        journal: Journal,
        run: &Run,
    ) -> Self {
        Self {
            spoils_after: Some(run.game().turn()),
            is_reported: run.is_over() && saves.folder_of(&id).join(REPORT).exists(),
            saves: saves.clone(),
            id,
            folder_state,
            aside: Vec::new(),
            journal,
            written: 0,
            until_snapshot: 0,
            needs_both_snapshots: true,
            writer: None,
            trouble: None,
            snapshot_error: None,
        }
    }

    /// Adjusts a new autosave for a resumed run, whose journal is on the disk already unless it is
    /// among the files in `aside`.
    pub fn resuming(mut self, aside: Vec<SetAside>) -> Self {
        let is_rewritten = aside.iter().any(|file| file.name == JOURNAL);
        self.written = if is_rewritten { 0 } else { self.journal.text().len() };
        self.needs_both_snapshots = !aside.is_empty();
        self.aside = aside;
        self
    }

    pub fn id(&self) -> &RunId {
        &self.id
    }

    pub fn trouble(&self) -> Option<&Problem> {
        self.trouble.as_ref()
    }

    /// Whether some moves have not yet reached the journal file.
    pub fn is_behind(&self) -> bool {
        self.written < self.journal.text().len()
    }

    /// Whether the run is finished and its files are intact, so that they are never written again.
    fn is_closed(&self) -> bool {
        self.is_reported && !self.needs_both_snapshots
    }

    /// Whether moves have been made since the last snapshot.
    pub fn wants_snapshot(&self) -> bool {
        self.until_snapshot < COMMANDS_PER_SNAPSHOT && !self.is_closed()
    }

    pub fn snapshot_soon(&mut self, run: &mut Run) {
        self.until_snapshot = 0;
        self.catch_up(run);
    }

    /// Replaces both snapshots before returning, so that neither a crash nor falling back on the
    /// older one can undo a change of standing, which the journal does not record.
    pub fn rewrite_snapshots(&mut self, run: &mut Run) {
        self.wait_for_writer();
        self.needs_both_snapshots = true;
        self.snapshot_soon(run);
        self.wait_for_writer();
    }

    fn folder(&self) -> PathBuf {
        self.saves.folder_of(&self.id)
    }

    /// Saves a command that has just been carried out.
    pub fn record(&mut self, command: &Command, run: &mut Run) {
        if run.standing() != RankStatus::Ranked
            && self.spoils_after.is_some_and(|turn| run.game().turn() > turn)
        {
            self.spoils_after = None;
            if let Some(seed_file) = self.saves.seed_file(run.setup()) {
                seed_file.spoil();
            }
        }
        self.journal.append(command, run.game());
        let is_milestone =
            run.events().iter().any(|event| matches!(event, Event::Arrived(..) | Event::Ended(_)));
        self.until_snapshot = if is_milestone { 0 } else { self.until_snapshot.saturating_sub(1) };
        self.catch_up(run);
    }

    /// Writes the journal's new lines, and starts a thread to write a snapshot if one is due.
    pub fn catch_up(&mut self, run: &mut Run) {
        if self.is_closed() {
            return;
        }
        if self.writer.as_ref().is_some_and(JoinHandle::is_finished) {
            self.wait_for_writer();
        }
        let journalled = self.write_journal();
        if journalled.is_ok() && self.until_snapshot == 0 && self.writer.is_none() {
            let pending = self.prepare_write(run);
            self.until_snapshot = COMMANDS_PER_SNAPSHOT;
            match thread::Builder::new().spawn(move || pending.write()) {
                Ok(writer) => self.writer = Some(writer),
                Err(error) => self.note_snapshot(Err(error)),
            }
        }
        self.note_trouble(journalled);
    }

    /// Writes the journal and a snapshot, and waits until both are on the disk.
    pub fn finish(&mut self, run: &mut Run) -> Result<()> {
        if self.is_closed() {
            return Ok(());
        }
        self.wait_for_writer();
        let journalled = self.write_journal();
        if journalled.is_ok() {
            let outcome = self.prepare_write(run).write();
            self.until_snapshot = COMMANDS_PER_SNAPSHOT;
            self.note_snapshot(outcome);
        }
        self.note_trouble(journalled);
        match &self.trouble {
            Some(problem) => Err(problem.clone()),
            None => Ok(()),
        }
    }

    fn wait_for_writer(&mut self) {
        if let Some(writer) = self.writer.take() {
            self.note_snapshot(writer.join().unwrap_or_else(|_| Err(ErrorKind::Other.into())));
        }
    }

    fn note_snapshot(&mut self, outcome: io::Result<()>) {
        self.snapshot_error = outcome.err();
        match self.snapshot_error {
            Some(_) => self.until_snapshot = 0,
            None => self.needs_both_snapshots = false,
        }
    }

    fn note_trouble(&mut self, journalled: io::Result<()>) {
        let error = journalled.as_ref().err().or(self.snapshot_error.as_ref());
        self.trouble = error.map(Problem::new);
    }

    fn write_journal(&mut self) -> io::Result<()> {
        self.make_and_lock_folder()?;
        let (disk, folder) = (&self.saves.disk, self.folder());
        while let Some(&file) = self.aside.last() {
            let free =
                (1..).map(|number| folder.join(file.new_name(number))).find(|path| !path.exists());
            disk.rename(&folder.join(file.name), &free.unwrap_or_default())
                .or_else(unless_missing)?;
            self.aside.pop();
        }
        if self.is_behind() {
            let outcome = disk.write_from(&folder.join(JOURNAL), self.written, self.journal.text());
            if outcome.as_ref().is_err_and(|error| error.kind() == ErrorKind::NotFound) {
                self.folder_state = FolderState::NotMade;
                self.needs_both_snapshots = true;
                self.until_snapshot = 0;
            }
            outcome?;
            self.written = self.journal.text().len();
        }
        Ok(())
    }

    fn make_and_lock_folder(&mut self) -> io::Result<()> {
        while let FolderState::NotMade = self.folder_state {
            match self.saves.disk.make_folder(&self.folder()) {
                Ok(()) => self.folder_state = FolderState::Unlocked,
                // Another window has just taken this name.
                Err(error)
                    if error.kind() == ErrorKind::AlreadyExists && self.folder().exists() =>
                {
                    self.id = self.id.next()
                }
                Err(error) => return Err(error),
            }
        }
        if let FolderState::Unlocked = self.folder_state {
            self.folder_state = FolderState::Locked { _lock: Lock::take(&self.folder())? };
        }
        Ok(())
    }

    fn prepare_write(&self, run: &mut Run) -> SnapshotWrite {
        let mut seed_file = None;
        if run.standing() == RankStatus::Ranked && !self.is_reported {
            seed_file = self.saves.seed_file(run.setup());
        }
        // A run's rank is settled by the first snapshot that holds its end.
        if let Some(file) = &seed_file
            && !run.is_standing_final
        {
            run.standing = file.judge(&self.folder(), &Summary::of(run));
        }
        run.is_standing_final = run.is_over();
        if run.standing() != RankStatus::Ranked {
            seed_file = None;
        }
        SnapshotWrite {
            seed_file,
            disk: self.saves.disk.clone(),
            folder: self.folder(),
            snapshot: Snapshot::of(run, self.journal.mark()),
            report: if run.is_over() && !self.is_reported { Some(run.report()) } else { None },
            is_first: self.needs_both_snapshots,
        }
    }
}

/// Waits for any snapshot that is being written, so that the folder stays locked until it is done.
impl Drop for Autosave {
    fn drop(&mut self) {
        self.wait_for_writer();
    }
}
