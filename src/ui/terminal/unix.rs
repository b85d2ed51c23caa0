//! Reads the terminal's input on Unix.

use std::fs::File;
use std::io::{self, IsTerminal, PipeReader, Read};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{OFlags, fcntl_getfl};
use rustix::io::Errno;
use rustix::stdio::dup2_stdin;

use super::signals::{self, WakingSender};
use super::{Decoder, TerminalEvent};

/// The main loop's source of events on Unix: decoded input from the terminal, and signals.
///
/// The main thread reads the terminal itself, since handing each key over from another would double the wait for it.
pub(super) struct UnixEvents {
    sender: Sender<TerminalEvent>,
    queue: Receiver<TerminalEvent>,
    /// Becomes readable when another thread has queued an event.
    wake_pipe: PipeReader,
    decoder: Decoder,
    /// When to stop waiting for the rest of a half-read escape sequence.
    decoder_deadline: Option<Instant>,
}

impl UnixEvents {
    pub fn new() -> io::Result<Self> {
        if !can_poll_stdin() {
            attach_stdin_to_terminal();
        }
        if !can_poll_stdin() {
            return Err(io::Error::other(
                "this system cannot wait for keys from /dev/tty; leave the redirection out",
            ));
        }
        let (sender, queue) = mpsc::channel();
        let (wake_pipe, writer) = io::pipe()?;
        signals::listen(WakingSender { events: sender.clone(), wake_pipe: writer.into() })?;
        Ok(Self { sender, queue, wake_pipe, decoder: Decoder::default(), decoder_deadline: None })
    }

    /// The next event, or `None` if none comes within `wait`. With no `wait`, it blocks until one does.
    pub fn next(&mut self, wait: Option<Duration>) -> Option<TerminalEvent> {
        let deadline = wait.map(|wait| Instant::now() + wait);
        loop {
            if let Ok(event) = self.queue.try_recv() {
                return Some(event);
            }
            if !self.read(deadline) && deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                return None;
            }
        }
    }

    /// Waits for the terminal or a signal, at most until `deadline`. Says whether an event may have been queued.
    fn read(&mut self, deadline: Option<Instant>) -> bool {
        let stdin = io::stdin();
        let until = deadline.into_iter().chain(self.decoder_deadline).min();
        let wait = until.map(|until| until.saturating_duration_since(Instant::now()));
        let timeout = wait.and_then(|wait| Timespec::try_from(wait).ok());
        let mut watched =
            [PollFd::new(&stdin, PollFlags::IN), PollFd::new(&self.wake_pipe, PollFlags::IN)];
        if poll(&mut watched, timeout.as_ref()) == Err(Errno::INTR) {
            return true;
        }
        let [has_input, was_woken] = watched.map(|it| !it.revents().is_empty());
        let now = Instant::now();
        let mut bytes = [0; 1024];
        let mut inputs = Vec::new();
        if was_woken {
            _ = self.wake_pipe.read(&mut bytes);
        }
        if has_input {
            match rustix::io::read(&stdin, &mut bytes) {
                Ok(length @ 1..) => self.decoder.feed(&bytes[..length], now, &mut inputs),
                Err(Errno::INTR | Errno::AGAIN) => return was_woken,
                Ok(0) | Err(_) => self.push(TerminalEvent::End),
            }
        } else if self.decoder_deadline.is_some_and(|deadline| now >= deadline) {
            self.decoder.time_out(&mut inputs);
        } else {
            return was_woken;
        }
        self.decoder_deadline = self.decoder.timeout().map(|timeout| now + timeout);
        for input in inputs {
            self.push(TerminalEvent::from_input(input, now));
        }
        true
    }

    fn push(&self, event: TerminalEvent) {
        self.sender.send(event).expect("we hold the receiver too");
    }
}

/// Whether `poll` works on standard input. On macOS it does not if that was opened as `/dev/tty`.
fn can_poll_stdin() -> bool {
    let stdin = io::stdin();
    let mut watched = [PollFd::new(&stdin, PollFlags::IN)];
    _ = poll(&mut watched, Some(&Timespec::default()));
    !watched[0].revents().contains(PollFlags::NVAL)
}

/// Makes standard input the terminal that standard output is. If there is none, standard input is left alone.
pub(super) fn attach_stdin_to_terminal() {
    let stdout = io::stdout();
    if !stdout.is_terminal() {
        return;
    }
    // macOS cannot poll `/dev/tty`, so that is opened only if standard output cannot be read from.
    if fcntl_getfl(&stdout).is_ok_and(|flags| flags.contains(OFlags::RDWR)) {
        _ = dup2_stdin(&stdout);
    } else if let Ok(terminal) = File::options().read(true).write(true).open("/dev/tty") {
        _ = dup2_stdin(terminal);
    }
}
