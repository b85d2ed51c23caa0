//! A generator of the user's own: a program that is given a seed and prints a floor.
//!
//! Only the command line makes one, and it cannot be serialised, so no file can cause a program to run.

mod reaper;

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Read};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

pub use reaper::Reaper;

use crate::content::Content;
use crate::floor::Blueprint;
use crate::formats::{Naming, import};
use crate::support::clock::Stopwatch;
use crate::support::files::{self, DATA_LIMIT, MIB};
use crate::support::problem::{Problem, Result};
use crate::support::rng::Seed;
use crate::support::text;

const PLACEHOLDER: &str = "{seed}";
/// How often a script that is silent is looked in on.
const GLANCE: Duration = Duration::from_millis(20);
const LINES_KEPT: usize = 8;
const BYTES_KEPT: usize = 4096;
const REMARKS_KEPT: usize = 8;
const FAILURES_KEPT: usize = 10;

/// What a script's runs have shown, which its user is told once, when the command ends.
#[derive(Debug, Default)]
struct Log {
    /// What was assumed or skipped in reading its output.
    remarks: BTreeSet<String>,
    /// Only the lowest seeds are kept, so the order in which runs end makes no difference.
    failures: BTreeMap<Seed, Problem>,
    has_more_failures: bool,
}

/// The command that `--exec` gave, ready to be run for any seed.
#[derive(Debug)]
pub struct Script {
    /// As it was typed.
    pub line: String,
    pub naming: Option<Naming>,
    words: Vec<String>,
    limit: Duration,
    reaper: Option<Arc<Reaper>>,
    /// A run gives up when this changes.
    era: AtomicU64,
    log: Arc<Mutex<Log>>,
}

impl Script {
    pub fn new(line: &str, naming: Option<Naming>, limit: Duration) -> Result<Self> {
        let fault = |why: &str| Problem::new(format!("--exec {line}: {why}"));
        // On Windows a backslash is part of a path, and no escape.
        let escaped = if cfg!(windows) { line.replace('\\', "\\\\") } else { line.into() };
        let words = shlex::split(&escaped).ok_or_else(|| fault("a quote is left open"))?;
        if words.is_empty() {
            return Err(fault("expected a command, such as 'python3 mine.py {seed}'"));
        }
        Ok(Self {
            line: line.into(),
            naming,
            words,
            limit,
            reaper: None,
            era: 0.into(),
            log: Arc::default(),
        })
    }

    pub fn minded_by(self, reaper: Reaper) -> Self {
        Self { reaper: Some(reaper.into()), ..self }
    }

    /// The same script, with runs of its own.
    pub(super) fn apart(&self) -> Self {
        let Self { line, naming, words, limit, reaper, era: _, log } = self;
        Self {
            line: line.clone(),
            naming: naming.clone(),
            words: words.clone(),
            limit: *limit,
            reaper: reaper.clone(),
            era: 0.into(),
            log: log.clone(),
        }
    }

    /// Whether it is told the seed. If not, every run is asked for the same floor.
    pub(super) fn takes_seed(&self) -> bool {
        self.words.iter().any(|word| word.contains(PLACEHOLDER))
    }

    /// Ends the runs that are under way, whose floors are no longer wanted, and forgets earlier ones.
    pub fn interrupt(&self) {
        self.era.fetch_add(1, Ordering::Relaxed);
        *self.log() = Log::default();
    }

    fn log(&self) -> MutexGuard<'_, Log> {
        self.log.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What has been assumed or skipped in reading its floors so far.
    pub fn remarks(&self) -> Vec<String> {
        self.log().remarks.iter().cloned().collect()
    }

    /// The seeds that it has failed for, with why it failed for the first.
    pub fn failures(&self) -> Option<Problem> {
        let log = self.log();
        let first = log.failures.values().next()?;
        let seeds: Vec<_> = log.failures.keys().map(Seed::to_string).collect();
        let noun = if seeds.len() == 1 { "seed" } else { "seeds" };
        let more = if log.has_more_failures { " and more" } else { "" };
        let message = format!("no floor for {noun} {}{more}: {first}", seeds.join(", "));
        Some(Problem { details: first.details.clone(), ..Problem::new(message) })
    }

    /// The first floor that it prints for a seed.
    pub fn floor(&self, seed: Seed, content: &Content) -> Result<Blueprint> {
        let era = self.era.load(Ordering::Relaxed);
        let floor =
            self.first_floor(seed).and_then(|floor| content.check_things(&floor).map(|()| floor));
        let was_interrupted = self.era.load(Ordering::Relaxed) != era;
        if let Err(problem) = &floor
            && !was_interrupted
        {
            let mut log = self.log();
            log.failures.insert(seed, problem.clone());
            if log.failures.len() > FAILURES_KEPT {
                log.failures.pop_last();
                log.has_more_failures = true;
            }
        }
        floor
    }

    fn first_floor(&self, seed: Seed) -> Result<Blueprint> {
        let words: Vec<_> =
            self.words.iter().map(|word| word.replace(PLACEHOLDER, &seed.to_string())).collect();
        note_inputs(&words);
        let shown = words.join(" ");
        let (printed, complaints) = self.run(&words);
        let fault = |why: String| Problem::new(format!("`{shown}` {why}"));
        let read = printed.map_err(fault).and_then(|bytes| {
            if bytes.trim_ascii().is_empty() {
                return Err(fault("printed nothing; it should print a floor".into()));
            }
            import(&bytes, self.naming.as_ref())
                .map_err(|problem| problem.in_file(format!("the output of `{shown}`")))
        });
        let mut read =
            read.map_err(|problem| Problem { details: last_lines(&complaints), ..problem })?;
        if let count @ 2.. = read.floors.len() {
            read.remarks.push(format!(
                "it printed {count} floors for one seed, and only the first is used"
            ));
        }
        let mut log = self.log();
        log.remarks.extend(read.remarks);
        while log.remarks.len() > REMARKS_KEPT {
            log.remarks.pop_last();
        }
        Ok(read.floors.swap_remove(0))
    }

    /// What it printed or why that is of no use, and the end of what it wrote to standard error.
    fn run(&self, words: &[String]) -> (Result<Vec<u8>, String>, Vec<u8>) {
        let era = self.era.load(Ordering::Relaxed);
        let mut command = Command::new(&words[0]);
        command
            .args(&words[1..])
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = match reaper::in_own_group(&mut command).spawn() {
            Ok(child) => child,
            Err(error) => return (Err(format!("cannot be started: {error}")), Vec::new()),
        };
        let group = child.id();
        if let Some(reaper) = &self.reaper {
            reaper.mind(group);
        }
        let output = listen(child.stdout.take(), |pipe| files::read_to_end(pipe, 0, DATA_LIMIT));
        let errors = listen(child.stderr.take(), tail);
        let outcome = self.wait(&mut child, &output, era);
        reaper::kill(group);
        _ = child.kill();
        _ = child.wait();
        if let Some(reaper) = &self.reaper {
            reaper.forget(group);
        }
        let printed = outcome.and_then(|(status, bytes)| match status.code() {
            Some(0) => Ok(bytes),
            Some(code) => Err(format!("failed, with exit code {code}")),
            None => Err(format!("was ended by a {status}")),
        });
        // The pipe is closed by now, unless something has left the group and kept it.
        let complaints = errors.recv_timeout(5 * GLANCE).ok().and_then(Result::ok);
        (printed, complaints.unwrap_or_default())
    }

    fn wait(
        &self,
        child: &mut Child,
        output: &Receiver<io::Result<Vec<u8>>>,
        era: u64,
    ) -> Result<(ExitStatus, Vec<u8>), String> {
        let mut stopwatch = Stopwatch::start(2 * GLANCE);
        let (mut printed, mut nap) = (None, Duration::from_micros(20));
        while stopwatch.elapsed() < self.limit && self.era.load(Ordering::Relaxed) == era {
            match output.recv_timeout(GLANCE) {
                Ok(Ok(bytes)) => printed = Some(bytes),
                Ok(Err(_)) => {
                    return Err(format!("printed more than the limit of {} MiB", DATA_LIMIT / MIB));
                }
                Err(RecvTimeoutError::Timeout) => {}
                // It has closed its output, and most likely is just ending.
                Err(RecvTimeoutError::Disconnected) => {
                    thread::sleep(nap);
                    nap = GLANCE.min(nap + nap / 2);
                }
            }
            if let Some(status) = child.try_wait().map_err(|error| error.to_string())? {
                if let Some(bytes) = printed {
                    return Ok((status, bytes));
                }
                // What it left running may be holding its output open.
                reaper::kill(child.id());
            }
        }
        let seconds = self.limit.as_secs_f32();
        Err(format!("was stopped after {seconds} s; `--time-limit` allows more"))
    }
}

/// Counts every file that a command names as an input, since its program may well read them.
fn note_inputs(words: &[String]) {
    for word in words {
        files::note_input(word.as_ref());
        // A name may be part of a word, as in `--map=cave.txt` or `sh -c 'lua mine.lua'`.
        let parts = word.split(|c: char| c.is_whitespace() || "=,;|&<()'\"".contains(c));
        parts.for_each(|part| files::note_input(part.as_ref()));
    }
    for folder in std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()) {
        files::note_input(&folder.join(&words[0]));
    }
}

type Heard = io::Result<Vec<u8>>;

fn listen<P: Read + Send + 'static>(pipe: Option<P>, read: fn(P) -> Heard) -> Receiver<Heard> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(pipe.map_or(Ok(Vec::new()), read)));
    receiver
}

fn tail(mut pipe: impl Read) -> Heard {
    let mut kept = Vec::new();
    while pipe.by_ref().take(16 * BYTES_KEPT as u64).read_to_end(&mut kept)? > 0 {
        kept.drain(..kept.len().saturating_sub(BYTES_KEPT));
    }
    Ok(kept)
}

fn last_lines(bytes: &[u8]) -> Box<[String]> {
    let all = files::decode(bytes).replace('\t', "    ");
    let lines: Vec<&str> = all.lines().filter(|line| !line.trim().is_empty()).collect();
    let shown = |line: &&str| text::plain(&format!("{line:.200}"));
    lines[lines.len().saturating_sub(LINES_KEPT)..].iter().map(shown).collect()
}
