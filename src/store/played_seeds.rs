//! The record of which dungeon seeds have been played or shown on this computer. A run is ranked
//! only while nothing else has shown the player its seed's floors.
//!
//! Each played seed has a small file of its own, outside any run's folder, so that deleting,
//! copying or restoring a run cannot erase what has been seen. Seeds shown outside any run can be
//! millions at a time, so each dungeon has one list of those, as ranges.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use super::listing::read_label;
use super::{Fate, RankStatus, Summary};
use crate::support::files;
use crate::support::rng::Seed;

const FOLDER: &str = ".seeds";
const SPOILED: &str = "spoiled";

/// The file that records who has played one seed of one dungeon.
#[derive(Clone)]
pub(super) struct SeedFile {
    path: PathBuf,
    seed: Seed,
    /// The dungeon's list of seeds shown outside any run. Each line is a first seed and a count.
    revealed: PathBuf,
}

/// What has been recorded about a seed.
enum SeedUse {
    /// A ranked run is using the seed. The fields are its folder's name and its [`progress`].
    Held(String, u64),
    /// The seed's floors have been seen outside its ranked run, so no run on it can be ranked.
    Spoiled,
}

/// A number that grows as a run goes on. Ending the run raises it too, though that may take no
/// turn.
fn progress(summary: &Summary) -> u64 {
    2 * u64::from(summary.turn) + u64::from(summary.fate != Fate::Saved)
}

fn name(folder: &Path) -> String {
    folder.file_name().unwrap_or_default().to_string_lossy().into()
}

impl SeedFile {
    pub fn of(saves: &Path, dungeon: &str, seed: Seed) -> Self {
        let dungeon: String =
            dungeon.chars().filter(|c| c.is_alphanumeric() || *c == '_').collect();
        let file = |name: String| saves.join(FOLDER).join(name);
        Self {
            path: file(format!("{dungeon}-{seed}")),
            seed,
            revealed: file(format!("{dungeon}.revealed")),
        }
    }

    fn is_revealed(&self) -> bool {
        let covers = |line: &str| {
            let (first, count) = line.split_once(' ')?;
            Some(self.seed.0.wrapping_sub(first.parse().ok()?) < count.parse().ok()?)
        };
        let list = files::peek(&self.revealed, files::DATA_LIMIT).unwrap_or_default();
        String::from_utf8_lossy(&list).lines().any(|line| covers(line) == Some(true))
    }

    /// Records that `count` seeds, from this one on, have been shown. It does nothing if there is
    /// no saves folder yet.
    pub fn reveal(&self, count: u64) {
        self.make_folder();
        // One write to the end of the file, so that two processes cannot lose each other's line.
        let line = format!("{} {count}\n", self.seed.0);
        let list = File::options().append(true).create(true).open(&self.revealed);
        _ = list.and_then(|mut list| list.write_all(line.as_bytes()));
    }

    fn recorded_use(&self) -> Option<SeedUse> {
        if self.is_revealed() {
            return Some(SeedUse::Spoiled);
        }
        let text = String::from_utf8(files::read_bytes(&self.path, files::MIB).ok()?).ok()?;
        if text == SPOILED {
            return Some(SeedUse::Spoiled);
        }
        let (progress, folder) = text.split_once(' ')?;
        Some(SeedUse::Held(folder.into(), progress.parse().ok()?))
    }

    /// Whether nothing has been recorded about the seed.
    pub fn is_blank(&self) -> bool {
        self.recorded_use().is_none()
    }

    /// Decides whether the so-far ranked run in `folder` keeps its rank, or why it loses it.
    pub fn judge(&self, folder: &Path, summary: &Summary) -> RankStatus {
        match self.recorded_use() {
            Some(SeedUse::Spoiled) => RankStatus::Rehearsed,
            // A folder that has only been renamed has left nothing behind under its old name.
            Some(SeedUse::Held(holder, _))
                if holder != name(folder) && self.is_held_by(&folder.with_file_name(&holder)) =>
            {
                RankStatus::Copy
            }
            Some(SeedUse::Held(_, furthest)) if furthest > progress(summary) => RankStatus::Rewound,
            _ => RankStatus::Ranked,
        }
    }

    /// Whether the run in `folder` is on this seed. It may not be, if the seed's run was renamed
    /// and a later one took its old name.
    fn is_held_by(&self, folder: &Path) -> bool {
        let label = read_label(folder);
        let seed_file =
            |it: &Summary| Self::of(folder.parent().unwrap_or(folder), &it.dungeon, it.seed);
        label.is_some_and(|label| seed_file(&label.summary).path == self.path)
    }

    /// Records how far the ranked run in `folder` has come, unless the seed is spoiled.
    pub fn hold(&self, folder: &Path, summary: &Summary) {
        if !matches!(self.recorded_use(), Some(SeedUse::Spoiled)) {
            self.write(&format!("{} {}", progress(summary), name(folder)));
        }
    }

    /// Makes the folder of seed files, but never the saves folder above it. A failure shows in the
    /// write that follows.
    fn make_folder(&self) {
        if let Some(folder) = self.path.parent() {
            _ = fs::create_dir(folder);
        }
    }

    /// Records that the seed has been seen outside its ranked run.
    pub fn spoil(&self) {
        self.write(SPOILED);
    }

    /// Replaces the seed's file. A failure is ignored: it loses no moves, so play should go on.
    fn write(&self, text: &str) {
        self.make_folder();
        let draft = self.path.with_extension(std::process::id().to_string());
        if fs::write(&draft, text).and_then(|()| fs::rename(&draft, &self.path)).is_err() {
            _ = fs::remove_file(draft);
        }
    }
}
