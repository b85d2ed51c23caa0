//! Input, signals and hang-ups on Unix.

use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::Signals;

use super::modes::TerminalModes;
use super::{Decoder, HAS_UNSAVED_EDITS, Message, Post};

/// How long an orderly exit may take. The journal is always up to date, so cutting it short loses nothing.
const PATIENCE: Duration = Duration::from_millis(600);
/// How much longer it may take to rescue edits, which have no journal. The largest floor takes seconds.
const RESCUE_PATIENCE: Duration = Duration::from_secs(20);
const LAST_WORDS: Duration = Duration::from_millis(100);

/// How other threads reach the main one, which sleeps on the terminal and on this pipe.
#[derive(Clone)]
struct Caller(Post, Arc<PipeWriter>);

impl Caller {
    fn send(&self, message: Message) {
        self.0.send(message);
        _ = (&*self.1).write(&[0]);
    }
}

/// The main thread reads the terminal itself: handing each key over from another would double the wait for it.
pub(super) struct Inbox {
    post: Post,
    messages: Receiver<Message>,
    bell: PipeReader,
    decoder: Decoder,
    /// When what the decoder holds is to be taken as complete.
    lapse: Option<Instant>,
}

impl Inbox {
    pub fn new() -> io::Result<Self> {
        let ((sender, messages), (bell, rope)) = (mpsc::channel(), io::pipe()?);
        listen(Caller(Post(sender.clone()), rope.into()))?;
        Ok(Self { post: Post(sender), messages, bell, decoder: Decoder::default(), lapse: None })
    }

    /// Waits so long, or else for ever.
    pub fn next(&mut self, wait: Option<Duration>) -> Option<Message> {
        let deadline = wait.map(|wait| Instant::now() + wait);
        loop {
            if let Ok(message) = self.messages.try_recv() {
                return Some(message);
            }
            if !self.read(deadline) && deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                return None;
            }
        }
    }

    /// Says whether anything came.
    fn read(&mut self, deadline: Option<Instant>) -> bool {
        let (stdin, mut bytes, mut inputs) = (io::stdin(), [0; 1024], Vec::new());
        let wait = deadline
            .into_iter()
            .chain(self.lapse)
            .min()
            .map(|until| until.saturating_duration_since(Instant::now()));
        let mut watched =
            [PollFd::new(&stdin, PollFlags::IN), PollFd::new(&self.bell, PollFlags::IN)];
        if poll(&mut watched, wait.and_then(|wait| Timespec::try_from(wait).ok()).as_ref())
            == Err(Errno::INTR)
        {
            return true;
        }
        let [is_typed, has_rung] = watched.map(|it| !it.revents().is_empty());
        let has_lapsed = !is_typed && self.lapse.is_some_and(|lapse| Instant::now() >= lapse);
        if has_rung {
            _ = self.bell.read(&mut bytes);
        }
        match is_typed.then(|| rustix::io::read(&stdin, &mut bytes)) {
            Some(Ok(length @ 1..)) => self.decoder.feed(&bytes[..length], &mut inputs),
            None if has_lapsed => self.decoder.lapse(&mut inputs),
            None | Some(Err(Errno::INTR | Errno::AGAIN)) => return has_rung,
            Some(_) => self.post.send(Message::End),
        }
        self.lapse = self.decoder.patience().map(|patience| Instant::now() + patience);
        inputs.into_iter().for_each(|input| self.post.input(input));
        true
    }
}

fn listen(sender: Caller) -> io::Result<()> {
    // Catching SIGXFSZ turns a file size limit into a write that fails, like any full disk.
    let mut signals =
        Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGXFSZ, SIGWINCH])?;
    let (on_signal, on_hang_up) = (sender.clone(), sender);
    thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            match signal {
                SIGXFSZ => {}
                SIGWINCH => on_signal.send(Message::Disturbed),
                SIGTSTP => on_signal.send(Message::Suspend),
                SIGCONT => on_signal.send(Message::Continued),
                _ => end(&on_signal),
            }
        }
    })?;
    // No SIGHUP comes from a terminal that is not the controlling one.
    thread::Builder::new().spawn(move || {
        let stdin = io::stdin();
        let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
        while poll(&mut watched, None) == Err(Errno::INTR) {}
        if watched[0].revents().contains(PollFlags::HUP) {
            end(&on_hang_up);
        }
    })?;
    Ok(())
}

/// Asks for an orderly exit, and forces one if the main thread is stuck on a disk or a terminal.
fn end(sender: &Caller) -> ! {
    sender.send(Message::End);
    thread::sleep(PATIENCE);
    if HAS_UNSAVED_EDITS.load(Ordering::SeqCst) {
        thread::sleep(RESCUE_PATIENCE);
    }
    _ = thread::Builder::new().spawn(TerminalModes::restore);
    thread::sleep(LAST_WORDS);
    _ = crossterm::terminal::disable_raw_mode();
    signal_hook::low_level::exit(0)
}

/// Only a shell with job control would continue us, and it keeps its jobs out of the session's own group.
pub(super) fn can_be_continued() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

/// Stops the whole job, as Ctrl-Z would, until the shell continues it.
pub(super) fn stop() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::STOP)?)
}
