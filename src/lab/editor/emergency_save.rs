//! Saving the editor's unsaved floor when the program must exit without asking, as when its
//! terminal is closed.

use std::path::{Path, PathBuf};

use crate::floor::Blueprint;
use crate::formats;
use crate::support::files;
use crate::support::problem::{Problem, Result};

/// Writes a floor to a new file in `folder` or, failing that, in a temporary folder, and returns
/// the file's path.
pub fn rescue(floor: &Blueprint, folder: &Path) -> Result<PathBuf> {
    let bytes = formats::to_layout_file(floor);
    write_new(folder, &bytes).or_else(|problem| {
        let elsewhere = tempfile::Builder::new().prefix("undermaze-").tempdir();
        write_new(&elsewhere.map_err(|_| problem)?.keep(), &bytes)
    })
}

fn write_new(folder: &Path, bytes: &[u8]) -> Result<PathBuf> {
    std::fs::create_dir_all(folder).map_err(|error| Problem::io("make", folder, &error))?;
    let mut number = 1;
    loop {
        let path = folder.join(format!("unsaved-floor-{number}.txt"));
        // Creating the file claims its name, as closing one window can end several editors at once.
        match std::fs::File::create_new(&path) {
            Ok(claimed) => {
                // Windows may refuse to replace a file that is still open.
                drop(claimed);
                let written = files::write_back(&path, bytes);
                written.inspect_err(|_| _ = std::fs::remove_file(&path))?;
                return Ok(path);
            }
            Err(error) if error.kind() == std::io::ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(Problem::io("write", &path, &error)),
        }
    }
}
