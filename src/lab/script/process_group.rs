//! Starts a program so that it can be killed together with every process that it starts.

use std::io;
use std::process::{Child, Command};

/// A running program and all its descendants: a process group on Unix, and a job object on Windows.
pub(super) struct ProcessGroup {
    /// The program that was started. On Unix its process id is also the group's id.
    pub leader: Child,
    /// Windows kills every process in the job when this handle is closed, as it is however we exit.
    #[cfg(windows)]
    job: Option<win32job::Job>,
}

#[cfg(unix)]
impl ProcessGroup {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        detach(command);
        Ok(Self { leader: command.spawn()? })
    }

    pub fn kill(&mut self) {
        kill_by_id(self.leader.id());
        // The program may have moved itself to another group.
        _ = self.leader.kill();
    }
}

#[cfg(windows)]
impl ProcessGroup {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        use std::os::windows::io::AsRawHandle;
        let mut limits = win32job::ExtendedLimitInfo::new();
        let job = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close())?;
        detach(command);
        let leader = command.spawn()?;
        // A program that has already exited cannot join the job, and its output is still wanted.
        _ = job.assign_process(leader.as_raw_handle() as isize);
        Ok(Self { leader, job: Some(job) })
    }

    pub fn kill(&mut self) {
        self.job = None;
        _ = self.leader.kill();
    }
}

/// Makes a command start in a process group of its own, which the terminal's Ctrl-C does not reach.
pub(super) fn detach(command: &mut Command) {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    #[cfg(windows)]
    {
        const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
        std::os::windows::process::CommandExt::creation_flags(command, CREATE_NEW_PROCESS_GROUP);
    }
}

/// Kills every process in the Unix process group that has this id.
#[cfg(unix)]
pub(super) fn kill_by_id(group: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};
    // To the system, a group of 1 means every process.
    if group > 1
        && let Some(group) = Pid::from_raw(group as i32)
    {
        _ = kill_process_group(group, Signal::KILL);
    }
}
