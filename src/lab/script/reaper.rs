//! A helper process that kills users' scripts if Undermaze dies while they are running.
//!
//! Undermaze writes the id of each script's process group to the helper's standard input, and the same id with a
//! minus sign when the script is over. Any exit, even by SIGKILL, closes that pipe, and the helper then kills the
//! groups that are left. Windows needs no helper, because there the system kills a job whose owner has gone.

use std::collections::BTreeSet;
use std::io::{self, BufRead, Write};
use std::process::{Child, Command, Stdio};

use super::process_group;

/// Our end of the helper process that kills any scripts still running when Undermaze exits.
#[derive(Debug)]
pub struct Reaper {
    helper: Option<Child>,
}

impl Reaper {
    /// Starts the helper where one is needed. `command` must run a program that calls [`Self::run_helper`].
    pub fn start(command: &mut Command) -> io::Result<Self> {
        if cfg!(windows) {
            return Ok(Self { helper: None });
        }
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        process_group::detach(command);
        Ok(Self { helper: Some(command.spawn()?) })
    }

    /// Asks the helper to kill this process group if Undermaze exits.
    pub(super) fn register(&self, group: u32) {
        self.send(i64::from(group));
    }

    /// Tells the helper that a process group is over, since the system may give its id to another.
    pub(super) fn unregister(&self, group: u32) {
        self.send(-i64::from(group));
    }

    fn send(&self, number: i64) {
        if let Some(helper) = &self.helper
            && let Some(mut pipe) = helper.stdin.as_ref()
        {
            // The line goes in one write, because several threads share the pipe.
            _ = pipe.write_all(format!("{number}\n").as_bytes());
        }
    }

    /// The helper's main function: reads process group ids until standard input closes, then kills those groups.
    pub fn run_helper() {
        let mut groups = BTreeSet::new();
        let lines = io::stdin().lock().lines().map_while(Result::ok);
        for number in lines.filter_map(|line| line.parse::<i32>().ok()) {
            if number > 0 {
                groups.insert(number.unsigned_abs());
            } else {
                groups.remove(&number.unsigned_abs());
            }
        }
        #[cfg(unix)]
        groups.into_iter().for_each(process_group::kill_by_id);
    }
}
