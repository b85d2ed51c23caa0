//! Noticing that files have been saved.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// A folder is looked into only this far, so that looking stays quick.
const MOST_FILES: usize = 2000;
const DEEPEST: usize = 4;

type FileStamp = (PathBuf, Option<(SystemTime, u64)>);

#[derive(Default)]
pub struct Watch {
    paths: Vec<PathBuf>,
    stamps: Vec<FileStamp>,
}

impl Watch {
    pub fn is_idle(&self) -> bool {
        self.paths.is_empty()
    }

    /// Watches these files and folders from now on, unless it does already.
    pub fn follow(&mut self, paths: Vec<PathBuf>) {
        if paths != self.paths {
            self.paths = paths;
            self.has_changed();
        }
    }

    /// Since it was last asked.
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
