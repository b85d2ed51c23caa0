//! A file lock on a run's folder, so that only one process at a time can have the run open.

use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::Path;

const LOCK: &str = "lock";

/// An exclusive lock on a run's folder, released when this is dropped.
pub(super) struct Lock(File);

/// Unlocks explicitly, because a child process that is being spawned shares the open file for a
/// moment, and would keep it locked.
impl Drop for Lock {
    fn drop(&mut self) {
        _ = self.0.set_len(0);
        _ = self.0.unlock();
    }
}

impl Lock {
    /// Takes the operating system's lock, which is released however the process ends. It fails with
    /// `WouldBlock` if another process has it.
    pub fn take(folder: &Path) -> io::Result<Self> {
        // NFS grants an exclusive lock only on a file that is open for writing.
        let mut file = File::options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(folder.join(LOCK))?;
        let is_free = match file.try_lock() {
            Ok(()) => true,
            Err(TryLockError::WouldBlock) => false,
            Err(TryLockError::Error(_)) => sign(&mut file),
        };
        if is_free {
            Ok(Self(file))
        } else {
            Err(io::Error::new(ErrorKind::WouldBlock, "it is open in another window"))
        }
    }
}

/// The fallback for file systems without locks: writes this process's identity into the lock file.
/// Returns false if the file names a process that is still running.
fn sign(file: &mut File) -> bool {
    let mut holder = String::new();
    _ = file.take(64).read_to_string(&mut holder);
    let (pid, _) = holder.split_once(' ').unwrap_or_default();
    if pid.parse().ok().and_then(signature).is_some_and(|living| living == holder) {
        return false;
    }
    let own = signature(std::process::id()).unwrap_or_default();
    _ = file.set_len(0).and(file.rewind()).and(file.write_all(own.as_bytes()));
    true
}

/// Identifies a running process by its id and, where `/proc` gives it, its start time, since ids
/// are reused. Returns `None` if there is no such process.
#[cfg(unix)]
fn signature(pid: u32) -> Option<String> {
    use rustix::process::{Pid, test_kill_process};
    test_kill_process(Pid::from_raw(pid.try_into().ok()?)?).ok()?;
    let stat = std::fs::read_to_string(format!("/proc/{pid}/stat")).unwrap_or_default();
    let mut fields = stat.rsplit(") ").next().unwrap_or_default().split(' ');
    let (state, started) = (fields.next(), fields.nth(18).unwrap_or_default());
    let is_zombie = state == Some("Z");
    if is_zombie { None } else { Some(format!("{pid} {started}")) }
}

#[cfg(not(unix))]
fn signature(_: u32) -> Option<String> {
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    /// NFS refuses an exclusive lock on a file that is open only for reading.
    #[test]
    fn the_lock_file_is_open_for_writing_even_if_it_was_there_before() {
        let folder = tempfile::tempdir().unwrap();
        drop(Lock::take(folder.path()).unwrap());
        assert!(Lock::take(folder.path()).unwrap().0.write_all(b"x").is_ok());
    }

    #[test]
    #[cfg(unix)]
    fn without_locks_a_living_holder_keeps_the_run_and_a_dead_one_does_not() {
        let mut child = std::process::Command::new("sleep").arg("60").spawn().unwrap();
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(signature(child.id()).unwrap().as_bytes()).unwrap();
        let mut is_taken = || file.rewind().is_ok() && sign(&mut file);
        assert!(!is_taken());
        child.kill().and_then(|()| child.wait()).unwrap();
        assert!(is_taken() && !is_taken());
    }
}
