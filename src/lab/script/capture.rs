//! Runs a user's program once and captures what it prints, within limits of time and size.

use std::io::{self, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::Reaper;
use super::process_group::ProcessGroup;
use crate::support::clock::Stopwatch;
use crate::support::files::{self, DATA_LIMIT, MIB};
use crate::support::problem::Result;
use crate::support::text;

/// How often a running program is checked for having exited, overrun its time or been cancelled.
const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// How many lines from the end of a program's standard error are shown to the user.
const STDERR_LINES: usize = 8;
/// How many bytes from the end of a program's standard error are kept in memory.
const STDERR_BYTES: usize = 4096;

/// What one run of a user's program printed.
pub(super) struct CapturedOutput {
    /// All its standard output, or else how the run failed, in words that follow the command in a sentence.
    pub stdout: Result<Vec<u8>, String>,
    /// The last lines of its standard error, safe to show on a terminal.
    pub stderr: Box<[String]>,
}

/// Runs the program `words[0]` with the other words as arguments, and leaves none of its processes running.
pub(super) fn capture(
    words: &[String],
    time_limit: Duration,
    reaper: Option<&Reaper>,
    is_cancelled: &dyn Fn() -> bool,
) -> CapturedOutput {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut group = match ProcessGroup::spawn(&mut command) {
        Ok(group) => group,
        Err(error) => {
            let stdout = Err(format!("cannot be started: {error}"));
            return CapturedOutput { stdout, stderr: Box::default() };
        }
    };
    let id = group.leader.id();
    if let Some(reaper) = reaper {
        reaper.register(id);
    }
    let stdout =
        read_on_thread(group.leader.stdout.take(), |pipe| files::read_to_end(pipe, 0, DATA_LIMIT));
    let stderr = read_on_thread(group.leader.stderr.take(), read_tail);
    let outcome = wait(&mut group, &stdout, time_limit, is_cancelled);
    group.kill();
    _ = group.leader.wait();
    if let Some(reaper) = reaper {
        reaper.unregister(id);
    }
    let stdout = outcome.and_then(|(status, bytes)| match status.code() {
        Some(0) => Ok(bytes),
        Some(code) => Err(format!("failed, with exit code {code}")),
        None => Err(format!("was ended by a {status}")),
    });
    // The pipe is closed by now, unless a process has left the group and kept it open.
    let stderr = stderr.recv_timeout(5 * POLL_INTERVAL).ok().and_then(Result::ok);
    CapturedOutput { stdout, stderr: last_lines(&stderr.unwrap_or_default()) }
}

/// Waits until a program has exited and all its standard output has been read.
fn wait(
    group: &mut ProcessGroup,
    stdout: &Receiver<io::Result<Vec<u8>>>,
    time_limit: Duration,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<(ExitStatus, Vec<u8>), String> {
    let mut stopwatch = Stopwatch::start(2 * POLL_INTERVAL);
    let mut printed = None;
    let mut nap = Duration::from_micros(20);
    while stopwatch.elapsed() < time_limit && !is_cancelled() {
        match stdout.recv_timeout(POLL_INTERVAL) {
            Ok(Ok(bytes)) => printed = Some(bytes),
            Ok(Err(_)) => {
                return Err(format!("printed more than the limit of {} MiB", DATA_LIMIT / MIB));
            }
            Err(RecvTimeoutError::Timeout) => {}
            // It has closed its output, and most likely is just ending.
            Err(RecvTimeoutError::Disconnected) => {
                thread::sleep(nap);
                nap = POLL_INTERVAL.min(nap + nap / 2);
            }
        }
        if let Some(status) = group.leader.try_wait().map_err(|error| error.to_string())? {
            if let Some(bytes) = printed {
                return Ok((status, bytes));
            }
            // What it left running may be holding its output open.
            group.kill();
        }
    }
    let seconds = time_limit.as_secs_f32();
    Err(format!("was stopped after {seconds} s; `--time-limit` allows more"))
}

/// Reads a pipe on a new thread, so that the program writing to it never blocks.
fn read_on_thread<P: Read + Send + 'static>(
    pipe: Option<P>,
    read: fn(P) -> io::Result<Vec<u8>>,
) -> Receiver<io::Result<Vec<u8>>> {
    let (sender, receiver) = mpsc::channel();
    let pipe = pipe.expect("the program was started with this stream piped");
    thread::spawn(move || sender.send(read(pipe)));
    receiver
}

/// Reads a pipe to its end, and keeps only the last `STDERR_BYTES` of it.
fn read_tail(mut pipe: impl Read) -> io::Result<Vec<u8>> {
    let mut kept = Vec::new();
    while pipe.by_ref().take(16 * STDERR_BYTES as u64).read_to_end(&mut kept)? > 0 {
        kept.drain(..kept.len().saturating_sub(STDERR_BYTES));
    }
    Ok(kept)
}

fn last_lines(bytes: &[u8]) -> Box<[String]> {
    let all = files::decode(bytes).replace('\t', "    ");
    let lines: Vec<&str> = all.lines().filter(|line| !line.trim().is_empty()).collect();
    let shown = |line: &&str| text::plain(&format!("{line:.200}"));
    lines[lines.len().saturating_sub(STDERR_LINES)..].iter().map(shown).collect()
}
