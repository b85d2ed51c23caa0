//! Signals and hang-ups: all the code that is for Unix alone.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};
use signal_hook::iterator::Signals;

use super::Message;
use super::guard::Guard;

/// How long an orderly exit may take. The journal is always up to date, so cutting it short loses nothing.
const PATIENCE: Duration = Duration::from_millis(600);
const LAST_WORDS: Duration = Duration::from_millis(100);

pub(super) fn listen(sender: &Sender<Message>) -> io::Result<()> {
    // Catching SIGXFSZ turns a file size limit into a write that fails, like any full disk.
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGXFSZ])?;
    let (on_signal, on_hang_up) = (sender.clone(), sender.clone());
    thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            match signal {
                SIGXFSZ => {}
                SIGTSTP => _ = on_signal.send(Message::Suspend),
                SIGCONT => _ = on_signal.send(Message::Continued),
                _ => end(&on_signal),
            }
        }
    })?;
    // No SIGHUP comes from a terminal that is not the controlling one.
    thread::Builder::new().spawn(move || {
        let stdin = io::stdin();
        let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().contains(PollFlags::HUP) {
            end(&on_hang_up);
        }
    })?;
    Ok(())
}

/// Asks for an orderly exit, and forces one if the main thread is stuck on a disk or a terminal.
fn end(sender: &Sender<Message>) -> ! {
    _ = sender.send(Message::End);
    thread::sleep(PATIENCE);
    _ = thread::Builder::new().spawn(Guard::restore);
    thread::sleep(LAST_WORDS);
    signal_hook::low_level::exit(0)
}

/// Stops the process until the shell continues it.
pub(super) fn stop() -> io::Result<()> {
    signal_hook::low_level::emulate_default_handler(SIGTSTP)
}
