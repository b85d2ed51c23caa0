//! Which seeds have been played here. A run is ranked for as long as it has its seed to itself.
//!
//! Each seed has a small file of its own, outside any run's folder, so that deleting, copying or
//! restoring a folder cannot take back what has been seen.

use std::fs;
use std::path::{Path, PathBuf};

use super::listing::read_label;
use super::{Fate, Standing, Summary};
use crate::files;
use crate::rng::Seed;

const FOLDER: &str = ".seeds";
const SPOILED: &str = "spoiled";

/// One seed of one dungeon.
#[derive(Clone)]
pub(super) struct Page(PathBuf);

enum Claim {
    /// By the run in a folder, which has come so far.
    Held(String, u64),
    Spoiled,
}

/// Ending a run is progress too, though it may take no turn.
fn progress(summary: &Summary) -> u64 {
    2 * u64::from(summary.turn) + u64::from(summary.fate != Fate::Saved)
}

fn name(folder: &Path) -> String {
    folder.file_name().unwrap_or_default().to_string_lossy().into()
}

impl Page {
    pub fn of(saves: &Path, dungeon: &str, seed: Seed) -> Self {
        let dungeon: String =
            dungeon.chars().filter(|c| c.is_alphanumeric() || *c == '_').collect();
        Self(saves.join(FOLDER).join(format!("{dungeon}-{seed}")))
    }

    fn claim(&self) -> Option<Claim> {
        let text = String::from_utf8(files::read_bytes(&self.0, files::MIB).ok()?).ok()?;
        if text == SPOILED {
            return Some(Claim::Spoiled);
        }
        let (progress, folder) = text.split_once(' ')?;
        Some(Claim::Held(folder.into(), progress.parse().ok()?))
    }

    pub fn is_blank(&self) -> bool {
        self.claim().is_none()
    }

    /// The standing of a run that has been ranked so far.
    pub fn judge(&self, folder: &Path, summary: &Summary) -> Standing {
        match self.claim() {
            Some(Claim::Spoiled) => Standing::Rehearsed,
            // A folder that has only been renamed has left nothing behind under its old name.
            Some(Claim::Held(holder, _))
                if holder != name(folder) && self.is_held_by(&folder.with_file_name(&holder)) =>
            {
                Standing::Copy
            }
            Some(Claim::Held(_, furthest)) if furthest > progress(summary) => Standing::Rewound,
            _ => Standing::Ranked,
        }
    }

    /// A later run may have been given the name that a renamed one gave up.
    fn is_held_by(&self, folder: &Path) -> bool {
        let label = read_label(folder);
        let page = |it: &Summary| Self::of(folder.parent().unwrap_or(folder), &it.dungeon, it.seed);
        label.is_some_and(|label| page(&label.summary).0 == self.0)
    }

    pub fn hold(&self, folder: &Path, summary: &Summary) {
        if !matches!(self.claim(), Some(Claim::Spoiled)) {
            self.write(&format!("{} {}", progress(summary), name(folder)));
        }
    }

    pub fn spoil(&self) {
        self.write(SPOILED);
    }

    /// A page that cannot be written costs no turn, so play goes on without it.
    fn write(&self, text: &str) {
        _ = self.0.parent().map(fs::create_dir);
        let aside = self.0.with_extension(std::process::id().to_string());
        if fs::write(&aside, text).and_then(|()| fs::rename(&aside, &self.0)).is_err() {
            _ = fs::remove_file(aside);
        }
    }
}
