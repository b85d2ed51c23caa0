//! The file operations that saving uses, behind a trait so that tests can make each of them fail.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;

use crate::support::files;

/// The operations by which saving a run changes the file system.
pub trait Disk: Send + Sync {
    /// Makes a folder that does not yet exist, and any above it.
    fn make_folder(&self, path: &Path) -> io::Result<()>;
    /// Makes a file hold `whole`, writing only the bytes from `offset` on. If the file is not
    /// `offset` bytes long, as expected, all of it is written again.
    fn write_from(&self, path: &Path, offset: usize, whole: &[u8]) -> io::Result<()>;
    /// Waits until a file or folder has reached the disk itself.
    fn sync(&self, path: &Path) -> io::Result<()>;
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
}

/// The [`Disk`] that uses the real file system.
pub struct RealDisk;

impl Disk for RealDisk {
    fn make_folder(&self, path: &Path) -> io::Result<()> {
        if let Some(parent) = path.parent() {
            fs::create_dir_all(parent)?;
        }
        fs::create_dir(path)
    }

    /// The file is opened afresh each time. That costs microseconds, and notices if its folder has
    /// been deleted or has become read-only.
    fn write_from(&self, path: &Path, offset: usize, whole: &[u8]) -> io::Result<()> {
        if whole.len() as u64 > files::SAVE_LIMIT {
            return Err(files::too_large(files::SAVE_LIMIT));
        }
        let mut file = File::options().write(true).create(true).truncate(offset == 0).open(path)?;
        let mut start = offset;
        if file.seek(SeekFrom::End(0))? != offset as u64 {
            start = 0;
            file.rewind()?;
        }
        // Half a line left by a full disk would look like damage.
        file.write_all(&whole[start..]).inspect_err(|_| _ = file.set_len(offset as u64))?;
        if start == offset { Ok(()) } else { file.set_len(whole.len() as u64) }
    }

    fn sync(&self, path: &Path) -> io::Result<()> {
        let outcome = files::sync(path);
        // A folder that may be written but not listed cannot be synced, and saving must go on in it.
        if path.is_dir() { Ok(()) } else { outcome }
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }
}

/// Turns a "not found" error into success, for renaming a file that need not exist.
pub(super) fn unless_missing(error: io::Error) -> io::Result<()> {
    if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) }
}
