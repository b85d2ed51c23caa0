//! Writing a user's file so that a failure leaves the old contents whole, and no input is
//! overwritten.

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use super::inputs::is_input;
use crate::support::problem::{Problem, Result};

/// How many symbolic links in a row are followed, which is Linux's own limit.
const MOST_LINKS: usize = 40;

/// A callback that appends bytes to the file that is being written.
type Out<'a> = &'a mut dyn FnMut(&[u8]) -> Result<()>;
/// A callback that produces a whole file, by passing it piece by piece to an [`Out`].
type Fill<'a> = &'a mut dyn FnMut(Out) -> Result<()>;

/// Writes something that a command has made. It refuses to replace a file that this process has read.
pub fn write_output(path: &Path, bytes: &[u8]) -> Result<()> {
    write_output_with(path, &mut |out| out(bytes))
}

/// Writes an output that `fill` produces piece by piece. It refuses to replace a file that this
/// process has read.
pub fn write_output_with(path: &Path, fill: Fill) -> Result<()> {
    refuse_input(path)?;
    write_whole(path, &mut |out| {
        fill(out)?;
        // Making the output may have read more files.
        refuse_input(path)
    })
}

/// Replaces a file even if this process has read it, as when the editor saves a floor or the game
/// updates its own data.
pub fn write_back(path: &Path, bytes: &[u8]) -> Result<()> {
    write_whole(path, &mut |out| out(bytes))
}

fn refuse_input(path: &Path) -> Result<()> {
    if is_input(path) {
        let message = "this is the input, so it is not written over; choose another name";
        return Err(Problem::new(message).in_file(path));
    }
    Ok(())
}

/// Writes all that `fill` gives or, on any failure, leaves what was there.
///
/// A device, a pipe or a file that the shell has opened for us is written straight through.
fn write_whole(path: &Path, fill: Fill) -> Result<()> {
    let failed = |error: io::Error| Problem::io("write", path, &error);
    let mut pour = |file: &File| {
        let mut writer = BufWriter::with_capacity(1 << 16, file);
        fill(&mut |bytes| writer.write_all(bytes).map_err(failed))?;
        writer.flush().map_err(failed)
    };
    #[cfg(unix)]
    if let Some(stream) = inherited_stream(path) {
        return pour(&stream.map_err(failed)?);
    }
    // Opening it asks the system whether it may be written, and changes nothing.
    let mut old = match File::options().write(true).open(path) {
        Ok(file) => Some(file),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(failed(error)),
    };
    if let Some(file) = &old
        && is_device(file).map_err(failed)?
    {
        return pour(file);
    }
    let target = links_from(path).last().unwrap_or_default();
    let folder = target.parent().unwrap_or(Path::new("."));
    let aside = tempfile::Builder::new().make_in(folder, |path| File::create_new(path));
    if let Some(file) = &mut old
        && !aside.as_ref().is_ok_and(|it| take_after(it.as_file(), file))
    {
        // It stays the same file, and is touched only once all that it is to hold exists.
        let mut whole = tempfile::tempfile().map_err(failed)?;
        pour(&whole)?;
        return copy_over(&mut whole, file).map_err(failed);
    }
    drop(old);
    let mut aside = aside.map_err(failed)?;
    pour(aside.as_file())?;
    sync_file(aside.as_file()).map_err(failed)?;
    // On Windows, `persist` fails if the path is long or the old file is open anywhere, and `rename` does not.
    match fs::rename(aside.path(), &target) {
        Ok(()) => {
            aside.disable_cleanup(true);
            Ok(())
        }
        // Some of Windows' file systems still refuse to replace an open file, but let it be written.
        Err(error) if cfg!(windows) && error.kind() == io::ErrorKind::PermissionDenied => {
            let mut file = File::options().write(true).open(&target).map_err(|_| failed(error))?;
            copy_over(aside.as_file_mut(), &mut file).map_err(failed)
        }
        Err(error) => Err(failed(error)),
    }
}

/// Whether an open file is a device or a pipe, such as `/dev/null` or `NUL`, and not a file on a disk.
fn is_device(file: &File) -> io::Result<bool> {
    // Windows gives an error for the metadata of a device.
    #[cfg(windows)]
    if !winapi_util::file::typ(file)?.is_disk() {
        return Ok(true);
    }
    Ok(!file.metadata()?.is_file())
}

/// Overwrites `file` in place with the contents of `whole`.
fn copy_over(whole: &mut File, file: &mut File) -> io::Result<()> {
    let (old, new) = (file.metadata()?.len(), whole.metadata()?.len());
    // The part that extends the file is written first, so that a full disk is met before anything
    // is overwritten.
    for start in [old.min(new), 0] {
        whole.seek(io::SeekFrom::Start(start))?;
        file.seek(io::SeekFrom::Start(start))?;
        io::copy(whole, file).inspect_err(|_| _ = file.set_len(old))?;
    }
    file.set_len(new)?;
    sync_file(file)
}

/// Waits until a file or folder is on the disk, if its file system can say so.
pub fn sync(path: &Path) -> io::Result<()> {
    if !path.is_dir() {
        sync_file(&File::options().write(true).open(path)?)
    } else if cfg!(unix) {
        sync_file(&File::open(path)?)
    } else {
        // Only Unix can open a folder.
        Ok(())
    }
}

fn sync_file(file: &File) -> io::Result<()> {
    match file.sync_all() {
        Err(error) if is_unsupported(&error) => Ok(()),
        outcome => outcome,
    }
}

/// Whether an error only says that the file system cannot sync, as some network shares cannot.
fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    {
        use rustix::io::Errno;
        let refusals = [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::INVAL, Errno::NOTTY];
        if Errno::from_io_error(error).is_some_and(|number| refusals.contains(&number)) {
            return true;
        }
    }
    error.kind() == io::ErrorKind::Unsupported
}

/// A path, followed by each target in its chain of symbolic links. The last target need not exist.
fn links_from(path: &Path) -> impl Iterator<Item = PathBuf> {
    let follow = |path: &PathBuf| Some(path.with_file_name("").join(fs::read_link(path).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(1 + MOST_LINKS)
}

/// The open stream that a name such as `/dev/stdout` or `/dev/fd/3` stands for. Writing to it
/// appends, so `>>` works.
#[cfg(unix)]
fn inherited_stream(path: &Path) -> Option<io::Result<File>> {
    use std::os::fd::AsFd;
    let descriptors = fs::canonicalize("/dev/fd").ok()?;
    let is_descriptor = |link: &PathBuf| {
        fs::canonicalize(link.with_file_name("")).is_ok_and(|folder| folder == descriptors)
    };
    let descriptor = links_from(path).find(is_descriptor)?;
    Some(match descriptor.file_name()?.to_str()? {
        "1" => io::stdout().as_fd().try_clone_to_owned().map(File::from),
        "2" => io::stderr().as_fd().try_clone_to_owned().map(File::from),
        _ => File::options().append(true).open(path),
    })
}

/// Gives a new file the owner and mode of an old one. Returns false if renaming it over the old one
/// would lose either, or break a hard link.
fn take_after(new: &File, old: &File) -> bool {
    #[cfg(windows)]
    if !winapi_util::file::information(old).is_ok_and(|it| it.number_of_links() == 1) {
        return false;
    }
    let Ok(old) = old.metadata() else { return false };
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let has_owner = |it: fs::Metadata| (it.uid(), it.gid()) == (old.uid(), old.gid());
        let is_owned = new.metadata().is_ok_and(has_owner)
            || fchown(new, Some(old.uid()), Some(old.gid())).is_ok();
        if old.nlink() != 1 || !is_owned {
            return false;
        }
    }
    new.set_permissions(old.permissions()).is_ok()
}

#[cfg(all(test, unix))]
mod tests {
    use rustix::io::Errno;

    use super::*;

    #[test]
    fn a_file_system_that_cannot_sync_is_no_failure_but_a_failing_disk_is() {
        // The system refuses to sync a pipe, as it does on such a file system.
        let (_reader, writer) = io::pipe().unwrap();
        let pipe = File::from(std::os::fd::OwnedFd::from(writer));
        assert!(pipe.sync_all().is_err() && sync_file(&pipe).is_ok());
        assert!(is_unsupported(&Errno::NOTSUP.into()));
        assert!(!is_unsupported(&Errno::IO.into()) && !is_unsupported(&Errno::NOSPC.into()));
    }
}
