//! A second process, which ends what scripts have left running however this one ends.
//!
//! It is told of each script's process group down a pipe. Nothing can catch SIGKILL, but even that closes the pipe.

use std::collections::BTreeSet;
use std::io::{self, BufRead, Write};
use std::process::{Child, Command, Stdio};

#[derive(Debug)]
pub struct Reaper(Child);

impl Reaper {
    /// The command must come to call `keep_watch`.
    pub fn start(command: &mut Command) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        in_own_group(command).spawn().map(Self)
    }

    pub(super) fn mind(&self, group: u32) {
        self.tell(i64::from(group));
    }

    pub(super) fn forget(&self, group: u32) {
        self.tell(-i64::from(group));
    }

    fn tell(&self, number: i64) {
        if let Some(mut pipe) = self.0.stdin.as_ref() {
            // In one write, as several threads share the pipe.
            _ = pipe.write_all(format!("{number}\n").as_bytes());
        }
    }

    pub fn keep_watch() {
        let mut groups = BTreeSet::new();
        let lines = io::stdin().lock().lines().map_while(Result::ok);
        for number in lines.filter_map(|line| line.parse::<i32>().ok()) {
            if number > 0 {
                groups.insert(number.unsigned_abs());
            } else {
                groups.remove(&number.unsigned_abs());
            }
        }
        groups.into_iter().for_each(kill);
    }
}

/// So that it can be ended with all that it starts, and is out of reach of the terminal's signals.
pub(super) fn in_own_group(command: &mut Command) -> &mut Command {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    command
}

#[cfg_attr(not(unix), allow(unused_variables))]
pub(super) fn kill(group: u32) {
    // To the system, a group of 1 means every process.
    #[cfg(unix)]
    if let Some(group) = rustix::process::Pid::from_raw(group as i32).filter(|_| group > 1) {
        _ = rustix::process::kill_process_group(group, rustix::process::Signal::KILL);
    }
}
