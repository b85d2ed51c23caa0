//! Drives Undermaze, NetHack and Crawl in a pseudo-terminal, and measures the time to resume, the
//! time to answer a key, and wake-ups when idle.

use std::io::{Read, Write};
use std::path::Path;
use std::process::Child;
use std::time::{Duration, Instant};

use pty_process::{Size, blocking};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use undermaze::bot::{Bot, BotStyle};
use undermaze::content::{Content, Id};
use undermaze::protocol::{Command, Setup};
use undermaze::store::{Run, Saves};
use undermaze::support::rng::Seed;

use crate::support::{median, time};

/// A game's reply to a key counts as complete after this much silence, which is left out of the
/// time.
const QUIET: Duration = Duration::from_millis(30);
const RESUMES: usize = 15;
const STEPS: usize = 40;

/// A dialogue with a game: each pair is text to wait for, and then keys to send.
type Script = &'static [(&'static str, &'static str)];

/// How to start, resume and save one of the games that are measured.
struct Game {
    name: &'static str,
    program: &'static str,
    new: &'static str,
    resume: &'static str,
    to_new: Script,
    to_resume: Script,
    to_save: Script,
    prepare: fn(&Path),
}

const UNDERMAZE: Game = Game {
    name: "undermaze",
    program: env!("CARGO_BIN_EXE_undermaze"),
    new: "play cellar --seed 42",
    resume: "resume",
    to_new: &[("@", "")],
    to_resume: &[("@", "")],
    to_save: &[("", "S")],
    prepare: |_| {},
};

const GAMES: [Game; 5] = [
    UNDERMAZE,
    Game { name: "undermaze, in a maze", new: "play maze --seed 42", ..UNDERMAZE },
    Game { name: "undermaze, turn 10,000", new: "resume", prepare: prepare_long_run, ..UNDERMAZE },
    Game {
        name: "nethack",
        program: "/usr/games/nethack-console",
        new: "-d HOME -u bench",
        resume: "-d HOME -u bench",
        to_new: &[("Dlvl:1", "")],
        to_resume: &[("More", " "), ("welcome back", ""), ("Dlvl:", "")],
        to_save: &[("", "\x1bS"), ("Really save", "y")],
        prepare: prepare_nethack,
    },
    Game {
        name: "crawl",
        program: "/usr/games/crawl",
        new: "-name bench -species Minotaur -background Fighter -seed 42 -extra-opt-first weapon=flail",
        resume: "-name bench",
        to_new: &[("Press ? for", "")],
        to_resume: &[("Press ? for", "")],
        to_save: &[("", "\x1b\x13")],
        prepare: |_| {},
    },
];

/// Whether no threat would come into sight for longer than the timed steps take.
fn stays_quiet(run: &Run) -> bool {
    let mut copy = run.fork();
    (0..2 * STEPS).all(|_| copy.view().threat().is_none() && copy.apply(&Command::Wait).is_ok())
}

/// Saves a run that has reached turn 10,000, on the first seed where the bot lives that long.
fn prepare_long_run(home: &Path) {
    let content = Content::built_in();
    let setup = |seed| Setup::dungeon(Id::named("abyss"), Seed(seed));
    let lasts = |run: &mut Run| {
        let mut bot = Bot::new(BotStyle::Skilled);
        while !run.is_over() && (run.game().turn() < 10_000 || !stays_quiet(run)) {
            _ = run.apply(&bot.choose(&run.view(), run.events(), &content));
        }
        !run.is_over()
    };
    let seed = (0..)
        .find(|&seed| lasts(&mut Run::unsaved(setup(seed), content.clone()).unwrap()))
        .unwrap();
    let mut run = Saves::new(home.join("saves")).start(setup(seed), content.clone()).unwrap();
    assert!(lasts(&mut run) && run.save().is_ok());
}

fn prepare_nethack(home: &Path) {
    std::fs::create_dir(home.join("save")).unwrap();
    for name in ["nhdat", "symbols", "license"] {
        std::os::unix::fs::symlink(Path::new("/usr/lib/games/nethack").join(name), home.join(name))
            .unwrap();
    }
    ["perm", "record", "logfile", "xlogfile"]
        .iter()
        .for_each(|name| std::fs::write(home.join(name), "").unwrap());
}

struct Running {
    pty: blocking::Pty,
    child: Child,
    terminal: vt100::Parser,
}

impl Running {
    fn start(game: &Game, args: &str, home: &Path) -> Self {
        const NETHACK: &str = "color,time,!legacy,!news,pettype:none,role:Valkyrie,race:human,align:lawful,gender:female";
        let (pty, slave) = blocking::open().unwrap();
        pty.resize(Size::new(24, 80)).unwrap();
        let variables = [
            ("TERM", "xterm-256color"),
            ("LANG", "C.UTF-8"),
            ("UNDERMAZE_SAVES", "saves"),
            ("NETHACKOPTIONS", NETHACK),
        ];
        let command = blocking::Command::new(game.program)
            .args(
                args.split(' ')
                    .map(|arg| if arg == "HOME" { home.as_os_str() } else { arg.as_ref() }),
            )
            .current_dir(home);
        let child = command.env_clear().env("HOME", home).envs(variables).spawn(slave).unwrap();
        Self { pty, child, terminal: vt100::Parser::default() }
    }

    fn read(&mut self, patience: Duration) -> Option<Vec<u8>> {
        let mut bytes = [0; 1 << 14];
        let ready = poll(
            &mut [PollFd::new(&self.pty, PollFlags::IN)],
            Some(&Timespec::try_from(patience).unwrap()),
        );
        let length = if ready == Ok(1) { self.pty.read(&mut bytes).ok()? } else { return None };
        Some(bytes[..length].to_vec())
    }

    fn follow(&mut self, script: Script) {
        for (text, keys) in script {
            while !self.terminal.screen().contents().contains(text) {
                let bytes = self.read(Duration::from_secs(60));
                self.terminal.process(&bytes.unwrap_or_else(|| {
                    panic!("no `{text}` in\n{}", self.terminal.screen().contents())
                }));
            }
            self.pty.write_all(keys.as_bytes()).unwrap();
        }
    }

    /// The time to the last byte of the reply, and its length.
    fn press(&mut self, keys: &str) -> (Duration, usize) {
        let (start, mut taken, mut reply) = (Instant::now(), Duration::ZERO, Vec::new());
        self.pty.write_all(keys.as_bytes()).unwrap();
        while let Some(bytes) = self.read(QUIET) {
            taken = start.elapsed();
            reply.extend(bytes);
        }
        self.terminal.process(&reply);
        (taken, reply.len())
    }

    /// Two keys that step to a floor tile and back.
    fn to_and_fro(&self) -> [&'static str; 2] {
        let screen = self.terminal.screen();
        let holds = |y, x, glyphs: &[&str]| {
            screen.cell(y, x).is_some_and(|cell| glyphs.contains(&cell.contents()))
        };
        let (y, x) = (1..22)
            .flat_map(|y| (1..79).map(move |x| (y, x)))
            .find(|&(y, x)| holds(y, x, &["@"]))
            .unwrap();
        let ways = [
            (y - 1, x, ["k", "j"]),
            (y + 1, x, ["j", "k"]),
            (y, x - 1, ["h", "l"]),
            (y, x - 2, ["h", "l"]),
        ];
        ways.into_iter()
            .find(|&(y, x, _)| holds(y, x, &[".", "∙"]))
            .map_or(["l", "h"], |(.., keys)| keys)
    }

    /// How many times the game's threads have slept and been woken, as Linux counts it.
    fn wake_ups(&self) -> u64 {
        let field = "voluntary_ctxt_switches:";
        let threads =
            std::fs::read_dir(format!("/proc/{}/task", self.child.id())).unwrap().flatten();
        let value = |status: String| {
            status.lines().find_map(|line| {
                line.strip_prefix(field)?.split_whitespace().next()?.parse::<u64>().ok()
            })
        };
        threads
            .filter_map(|thread| value(std::fs::read_to_string(thread.path().join("status")).ok()?))
            .sum()
    }

    fn save(mut self, game: &Game) {
        self.press("");
        self.follow(game.to_save);
        while self.read(Duration::from_secs(5)).is_some() {}
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

pub fn compare() {
    println!("{:<24}{:>10}{:>10}{:>8}{:>10}", "", "resume", "key", "bytes", "wake-ups");
    for game in GAMES.iter().filter(|game| Path::new(game.program).exists()) {
        let home = tempfile::tempdir().unwrap();
        (game.prepare)(home.path());
        let mut running = Running::start(game, game.new, home.path());
        running.follow(game.to_new);
        running.press("");
        let steps: Vec<_> =
            running.to_and_fro().iter().cycle().take(STEPS).map(|key| running.press(key)).collect();
        // Idling begins once the snapshot that follows a pause has been taken.
        std::thread::sleep(Duration::from_secs(1));
        let before = running.wake_ups();
        std::thread::sleep(Duration::from_secs(2));
        let wake_ups = running.wake_ups() - before;
        running.save(game);

        let resume = median((0..RESUMES).map(|_| {
            let mut resumed = None;
            let taken = time(|| {
                resumed
                    .insert(Running::start(game, game.resume, home.path()))
                    .follow(game.to_resume)
            });
            resumed.into_iter().for_each(|running| running.save(game));
            taken
        }));
        let (key, bytes) =
            (median(steps.iter().map(|step| step.0)), median(steps.iter().map(|step| step.1)));
        println!("{:<24}{resume:>10.2?}{key:>10.2?}{bytes:>8}{wake_ups:>10}", game.name);
    }
}
