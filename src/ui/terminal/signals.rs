//! Turns Unix signals and a closed terminal into events for the main loop, and suspends the process for Ctrl-Z.

use std::io::{self, PipeWriter, Write};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::Signals;

use super::{HAS_UNSAVED_EDITS, TerminalEvent, TerminalModes};

/// How long an exit on a signal may take before it is forced. Every move is already on disk, so none is lost.
const EXIT_TIMEOUT: Duration = Duration::from_millis(600);
/// How much longer an exit may take if the floor editor has unsaved changes. The largest floor takes seconds to write.
const RESCUE_TIMEOUT: Duration = Duration::from_secs(20);
/// How long a forced exit waits for the terminal to take the sequences that restore it.
const RESTORE_TIMEOUT: Duration = Duration::from_millis(100);

/// Sends an event to the main thread, and wakes that thread from `poll` by writing to a pipe that it watches.
#[derive(Clone)]
pub(super) struct WakingSender {
    pub events: Sender<TerminalEvent>,
    pub wake_pipe: Arc<PipeWriter>,
}

impl WakingSender {
    fn send(&self, event: TerminalEvent) {
        _ = self.events.send(event);
        _ = (&*self.wake_pipe).write(&[0]);
    }
}

/// Starts the threads that report signals, and the closing of the terminal, to the main thread.
pub(super) fn listen(sender: WakingSender) -> io::Result<()> {
    // Catching SIGXFSZ turns a file size limit into a write that fails, like any full disk.
    let mut signals =
        Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGXFSZ, SIGWINCH])?;
    let on_signal = sender.clone();
    thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            match signal {
                SIGXFSZ => {}
                SIGWINCH => on_signal.send(TerminalEvent::Redraw),
                SIGTSTP => on_signal.send(TerminalEvent::Suspend),
                SIGCONT => on_signal.send(TerminalEvent::Continued),
                _ => exit(&on_signal),
            }
        }
    })?;
    // No SIGHUP comes from a terminal that is not the controlling one.
    thread::Builder::new().spawn(move || {
        let stdin = io::stdin();
        let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
        while poll(&mut watched, None) == Err(Errno::INTR) {}
        if watched[0].revents().contains(PollFlags::HUP) {
            exit(&sender);
        }
    })?;
    Ok(())
}

/// Asks the main thread for an orderly exit, and forces one if that thread is stuck on a disk or a terminal.
fn exit(sender: &WakingSender) -> ! {
    sender.send(TerminalEvent::End);
    thread::sleep(EXIT_TIMEOUT);
    if HAS_UNSAVED_EDITS.load(Ordering::SeqCst) {
        thread::sleep(RESCUE_TIMEOUT);
    }
    _ = thread::Builder::new().spawn(TerminalModes::restore);
    thread::sleep(RESTORE_TIMEOUT);
    _ = crossterm::terminal::disable_raw_mode();
    signal_hook::low_level::exit(0)
}

/// Restores the terminal and stops the whole job until the shell continues it. Does nothing if no shell could.
pub(super) fn suspend() -> io::Result<()> {
    // A shell with job control keeps its jobs out of the session's own process group.
    let has_job_control = getsid(None).is_ok_and(|session| session != getpgrp());
    if has_job_control {
        TerminalModes::restore();
        kill_current_process_group(Signal::STOP)?;
    }
    Ok(())
}
