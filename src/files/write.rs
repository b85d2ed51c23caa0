//! The one way that a user's file is written.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use crate::problem::{Problem, Result};

/// As many links as Linux follows.
const MOST_LINKS: usize = 40;

pub fn write(path: &Path, inputs: &[PathBuf], bytes: &[u8]) -> Result<()> {
    write_with(path, inputs, &mut |out| out(bytes))
}

/// Takes the next bytes of a file.
type Out<'a> = &'a mut dyn FnMut(&[u8]) -> Result<()>;

/// Writes all that `fill` gives or, on any failure, leaves what was there.
///
/// `inputs` are the files that it is being made from. A device or a pipe is written straight through.
pub fn write_with(
    path: &Path,
    inputs: &[PathBuf],
    fill: &mut dyn FnMut(Out) -> Result<()>,
) -> Result<()> {
    let failed = |error: io::Error| Problem::io("write", path, &error);
    let mut pour = |file: &File| {
        let mut writer = BufWriter::with_capacity(1 << 16, file);
        fill(&mut |bytes| writer.write_all(bytes).map_err(failed))?;
        writer.flush().map_err(failed)
    };
    // Opening it asks the system whether it may be written, and changes nothing.
    let mut old = match File::options().write(true).open(path) {
        Ok(file) => Some((file.metadata().map_err(failed)?, file)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(failed(error)),
    };
    if let Some((_, device)) = old.as_ref().filter(|(about, _)| !about.is_file()) {
        return pour(device);
    }
    if inputs.iter().any(|input| is_same(input, path)) {
        return Err(Problem::new(
            "this is the input, so it is not written over; choose another name",
        )
        .in_file(path));
    }
    let target = behind_links(path);
    let folder = target.parent().unwrap_or(Path::new("."));
    let aside = tempfile::Builder::new().make_in(folder, |path| File::create_new(path));
    let can_rename =
        |about: &Metadata| aside.as_ref().is_ok_and(|it| take_after(it.as_file(), about));
    if let Some((_, file)) = old.as_mut().filter(|(about, _)| !can_rename(about)) {
        // It stays the same file, and is touched only once all that it is to hold exists.
        let mut whole = tempfile::tempfile().map_err(failed)?;
        pour(&whole)?;
        return copy_over(&mut whole, file).map_err(failed);
    }
    drop(old);
    let aside = aside.map_err(failed)?;
    pour(aside.as_file())?;
    aside.as_file().sync_all().map_err(failed)?;
    aside.persist(&target).map(drop).map_err(|failure| failed(failure.error))
}

fn copy_over(whole: &mut File, file: &mut File) -> io::Result<()> {
    let (old, new) = (file.metadata()?.len(), whole.metadata()?.len());
    // What it grows by goes first, so that a full disk is met before anything is overwritten.
    for start in [old.min(new), 0] {
        whole.seek(io::SeekFrom::Start(start))?;
        file.seek(io::SeekFrom::Start(start))?;
        io::copy(whole, file).inspect_err(|_| _ = file.set_len(old))?;
    }
    file.set_len(new)?;
    file.sync_all()
}

/// Where a path leads, even if nothing is there yet.
fn behind_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(link) = fs::read_link(&path) else { break };
        path = path.with_file_name("").join(link);
    }
    path
}

/// Gives a new file the owner and mode of an old one, and says whether it can then take its place.
fn take_after(new: &File, old: &Metadata) -> bool {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let has_owner = |it: Metadata| (it.uid(), it.gid()) == (old.uid(), old.gid());
        let is_owned = new.metadata().is_ok_and(has_owner)
            || fchown(new, Some(old.uid()), Some(old.gid())).is_ok();
        if old.nlink() != 1 || !is_owned {
            return false;
        }
    }
    new.set_permissions(old.permissions()).is_ok()
}

/// Whether two paths lead to one file.
pub fn is_same(a: &Path, b: &Path) -> bool {
    #[cfg(unix)]
    let identity = |path: &Path| {
        use std::os::unix::fs::MetadataExt;
        path.metadata().ok().map(|about| (about.dev(), about.ino()))
    };
    #[cfg(not(unix))]
    let identity = |path: &Path| path.canonicalize().ok();
    identity(a).is_some_and(|first| Some(first) == identity(b))
}
