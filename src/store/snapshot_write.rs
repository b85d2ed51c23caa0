//! Writing a snapshot to disk in steps, so that a crash or power cut at any step loses nothing.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::disk::unless_missing;
use super::played_seeds::SeedFile;
use super::snapshot::Snapshot;
use super::{Disk, JOURNAL, PREVIOUS, REPORT, SNAPSHOT};

/// The file that a snapshot is written to before it is renamed into place.
const DRAFT: &str = "snapshot.new";

/// Everything needed to write one snapshot, gathered so that another thread can do the writing.
pub(super) struct SnapshotWrite {
    pub disk: Arc<dyn Disk>,
    pub folder: PathBuf,
    pub snapshot: Snapshot,
    /// The text of the run's final report, if the run has just ended.
    pub report: Option<String>,
    /// Whether to replace both the newest and the previous snapshot, as when a journal begins.
    pub is_first: bool,
    /// Where to record a ranked run's progress, once the snapshot is safely on the disk.
    pub seed_file: Option<SeedFile>,
}

impl SnapshotWrite {
    /// Writes and syncs the snapshot. If this stops partway, an intact snapshot is still on the
    /// disk, with all of the journal that it needs.
    pub fn write(self) -> io::Result<()> {
        let (disk, summary) = (self.disk, self.snapshot.summary().clone());
        let text = self.snapshot.into_text().map_err(io::Error::other)?;
        let [journal, draft, newest, previous] =
            [JOURNAL, DRAFT, SNAPSHOT, PREVIOUS].map(|name| self.folder.join(name));
        disk.sync(&journal)?;
        let copies = if self.is_first { 2 } else { 1 };
        for _ in 0..copies {
            disk.write_from(&draft, 0, text.as_bytes())?;
            disk.sync(&draft)?;
            disk.rename(&newest, &previous).or_else(unless_missing)?;
            disk.rename(&draft, &newest)?;
        }
        if let Some(report) = self.report {
            disk.write_from(&self.folder.join(REPORT), 0, report.as_bytes())?;
        }
        disk.sync(&self.folder)?;
        if self.is_first {
            // A new folder outlives a power cut only once the folder that lists it has been synced.
            disk.sync(&self.folder.join(".."))?;
        }
        if let Some(seed_file) = self.seed_file {
            seed_file.hold(&self.folder, &summary);
        }
        Ok(())
    }
}
