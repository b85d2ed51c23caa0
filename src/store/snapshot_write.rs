//! Putting a snapshot on the disk, so that stopping at any step does no harm.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::disk::unless_missing;
use super::played_seeds::SeedFile;
use super::snapshot::Snapshot;
use super::{Disk, JOURNAL, PREVIOUS, REPORT, SNAPSHOT};

const DRAFT: &str = "snapshot.new";

pub(super) struct SnapshotWrite {
    pub disk: Arc<dyn Disk>,
    pub folder: PathBuf,
    pub snapshot: Snapshot,
    pub report: Option<String>,
    /// The first of a journal. It fills both snapshots, and the run's folder may be new.
    pub is_first: bool,
    /// Told of a ranked run's progress once that is safely on the disk.
    pub seed_file: Option<SeedFile>,
}

impl SnapshotWrite {
    /// Whichever step is the last to happen, a sound snapshot is left with all the journal that it needs.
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
