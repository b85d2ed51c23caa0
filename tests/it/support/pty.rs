//! Runs a program in a pseudo-terminal, so that a test can type at it and read its screen.

use std::io::{Read, Write};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use pty_process::{Size, blocking};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, tcgetattr};

use super::Home;

/// How long a test waits for something to appear on the screen before it fails.
const TIMEOUT: Duration = Duration::from_secs(30);

/// A program running in an 80x24 pseudo-terminal, with an emulator that keeps what its screen shows.
pub struct Pty {
    master: Option<blocking::Pty>,
    child: Child,
    terminal: vt100::Parser,
    /// Every byte that the program has written.
    pub written: Vec<u8>,
}

impl Pty {
    pub fn start(home: &Home, args: &str) -> Self {
        let mut command = home.command();
        command.args(super::words(args));
        Self::spawn(command)
    }

    pub fn spawn(mut command: Command) -> Self {
        if command.get_envs().all(|(name, _)| name != "NO_COLOR") {
            command.env_remove("NO_COLOR");
        }
        command.env("TERM", "xterm-256color");
        let (master, slave) = blocking::open().unwrap();
        master.resize(Size::new(24, 80)).unwrap();
        let child = blocking::Command::from(command).spawn(slave).unwrap();
        Self {
            master: Some(master),
            child,
            terminal: vt100::Parser::default(),
            written: Vec::new(),
        }
    }

    fn master(&self) -> &blocking::Pty {
        self.master.as_ref().unwrap()
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.master().write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn resize(&mut self, width: u16, height: u16) {
        self.master().resize(Size::new(height, width)).unwrap();
        let at_least = |length: u16| length.max(2).try_into().unwrap();
        self.terminal.set_size(at_least(height), at_least(width));
    }

    /// Makes the system report a size of 0x0, as it does on a serial line. The screen keeps its real size.
    pub fn forget_size(&self) {
        self.master().resize(Size::new(0, 0)).unwrap();
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    /// Closes the terminal under the program, as closing its window would.
    pub fn hang_up(&mut self) {
        self.master = None;
    }

    /// Feeds the emulator what the program writes within 10 ms, and says whether it wrote anything.
    pub fn read(&mut self) -> bool {
        let moment = Timespec { tv_sec: 0, tv_nsec: 10_000_000 };
        let mut bytes = [0; 1 << 16];
        let length = match &self.master {
            Some(master)
                if poll(&mut [PollFd::new(master, PollFlags::IN)], Some(&moment)) == Ok(1) =>
            {
                { master }.read(&mut bytes).unwrap_or(0)
            }
            _ => 0,
        };
        self.terminal.process(&bytes[..length]);
        self.written.extend(&bytes[..length]);
        length > 0
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.terminal.screen()
    }

    pub fn text(&self) -> String {
        self.screen().contents()
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut holds: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !holds(self) {
            assert!(start.elapsed() < TIMEOUT, "never saw {what}:\n{}", self.text());
            if !self.read() {
                std::thread::sleep(Duration::from_millis(1));
            }
        }
        self
    }

    #[track_caller]
    pub fn expect(&mut self, wanted: &str) -> &mut Self {
        self.until(wanted, |pty| pty.text().contains(wanted))
    }

    #[track_caller]
    pub fn exit(&mut self) -> ExitStatus {
        self.until("the process end", |pty| pty.child.try_wait().unwrap().is_some());
        while self.read() {}
        self.child.wait().unwrap()
    }

    /// Whether every mode that the game sets has been put back.
    pub fn is_restored(&self) -> bool {
        let screen = self.screen();
        let is_cooked = tcgetattr(self.master())
            .unwrap()
            .local_modes
            .contains(LocalModes::ICANON | LocalModes::ECHO);
        let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
        is_cooked
            && !(screen.alternate_screen()
                || screen.hide_cursor()
                || screen.bracketed_paste()
                || has_mouse)
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
