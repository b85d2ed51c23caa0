//! Noticing, by polling, that files have changed, so that the lab can remake its floor.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// No more files than this are watched, so that each poll stays quick.
const MOST_FILES: usize = 2000;
/// How many levels of subfolders are watched.
const DEEPEST: usize = 4;

/// A path, with its modification time and size if it is a file that exists.
type FileStamp = (PathBuf, Option<(SystemTime, u64)>);

/// Polls a set of files and folders for changes to their modification times or sizes.
#[derive(Default)]
pub struct FileWatcher {
    paths: Vec<PathBuf>,
    stamps: Vec<FileStamp>,
}

impl FileWatcher {
    /// Whether there is nothing to watch.
    pub fn is_idle(&self) -> bool {
        self.paths.is_empty()
    }

    /// Watches these files and folders from now on, in place of any others.
    pub fn follow(&mut self, paths: Vec<PathBuf>) {
        if paths != self.paths {
            self.paths = paths;
            self.has_changed();
        }
    }

    /// Whether any watched file has been changed, added or removed since the last call.
    pub fn has_changed(&mut self) -> bool {
        let mut stamps = Vec::new();
        self.paths.iter().for_each(|path| stamp(path, 0, &mut stamps));
        stamps.sort();
        std::mem::replace(&mut self.stamps, stamps) != self.stamps
    }
}

fn stamp(path: &Path, depth: usize, stamps: &mut Vec<FileStamp>) {
    let Ok(entries) = path.read_dir() else {
        let about = path.metadata().ok().filter(|about| about.is_file());
        stamps.push((path.into(), about.and_then(|it| Some((it.modified().ok()?, it.len())))));
        return;
    };
    for entry in entries.flatten().take(MOST_FILES) {
        // Editors and interpreters write such files without anything having been saved.
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_litter = name.starts_with('.') || name.ends_with('~') || name == "__pycache__";
        if !is_litter && depth < DEEPEST && stamps.len() < MOST_FILES {
            stamp(&entry.path(), depth + 1, stamps);
        }
    }
}
