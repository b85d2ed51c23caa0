//! Signals and hang-ups: all the code that is for Unix alone.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::SIGWINCH;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};
use signal_hook::iterator::Signals;

use super::guard::Guard;
use super::{Decoder, Message, Post};

/// How long an orderly exit may take. The journal is always up to date, so cutting it short loses nothing.
const PATIENCE: Duration = Duration::from_millis(600);
const LAST_WORDS: Duration = Duration::from_millis(100);

pub(super) fn listen(sender: &Sender<Message>) -> io::Result<()> {
    // Catching SIGXFSZ turns a file size limit into a write that fails, like any full disk.
    let mut signals =
        Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGXFSZ, SIGWINCH])?;
    let (on_signal, on_hang_up) = (sender.clone(), sender.clone());
    thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            match signal {
                SIGXFSZ => {}
                SIGWINCH => _ = on_signal.send(Message::Disturbed),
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
    _ = crossterm::terminal::disable_raw_mode();
    signal_hook::low_level::exit(0)
}

/// Reads until the terminal has gone.
pub(super) fn read_input(post: &Post) {
    let (stdin, mut decoder, mut bytes, mut inputs) =
        (io::stdin(), Decoder::default(), [0; 1024], Vec::new());
    loop {
        let patience = decoder.patience().and_then(|wait| Timespec::try_from(wait).ok());
        let ready = poll(&mut [PollFd::new(&stdin, PollFlags::IN)], patience.as_ref());
        match ready
            .and_then(|count| (count > 0).then(|| rustix::io::read(&stdin, &mut bytes)).transpose())
        {
            Ok(None) => decoder.lapse(&mut inputs),
            Ok(Some(length @ 1..)) => decoder.feed(&bytes[..length], &mut inputs),
            Err(Errno::INTR | Errno::AGAIN) => {}
            Ok(Some(_)) | Err(_) => return,
        }
        inputs.drain(..).for_each(|input| post.input(input));
    }
}

/// Only a shell with job control would continue us, and it keeps its jobs out of the session's own group.
pub(super) fn can_be_continued() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

/// Stops the whole job, as Ctrl-Z would, until the shell continues it.
pub(super) fn stop() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::STOP)?)
}
