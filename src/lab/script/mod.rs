//! A user's own floor generator, given with `--exec`: a program that takes a seed and prints a floor.
//!
//! Only the command line makes one, and it cannot be serialised, so no file can cause a program to run.

mod capture;
mod process_group;
mod reaper;
mod words;

use std::collections::{BTreeMap, BTreeSet};
use std::env::consts::EXE_SUFFIX;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use capture::{CapturedOutput, capture};
pub use reaper::Reaper;

use crate::content::Content;
use crate::floor::Blueprint;
use crate::formats::{WallNaming, import};
use crate::support::files;
use crate::support::problem::{Problem, Result};
use crate::support::rng::Seed;

/// The text in a script's command line that is replaced by the seed.
const PLACEHOLDER: &str = "{seed}";
const REMARKS_KEPT: usize = 8;
const FAILURES_KEPT: usize = 10;

/// The remarks and failures from all of a script's runs, which are printed once when the command ends.
#[derive(Debug, Default)]
struct ScriptLog {
    /// What was assumed or skipped in reading the script's output as a floor.
    remarks: BTreeSet<String>,
    /// Why the script gave no floor, by seed. Only the lowest seeds are kept, so that the order of runs does not matter.
    failures: BTreeMap<Seed, Problem>,
    has_more_failures: bool,
}

/// A user's floor-generating program, as given with `--exec`, ready to be run for any seed.
#[derive(Debug)]
pub struct Script {
    /// The command line as the user typed it.
    pub line: String,
    /// Which characters of the program's output are walls or floor, if the user has said.
    pub naming: Option<WallNaming>,
    words: Vec<String>,
    time_limit: Duration,
    reaper: Option<Arc<Reaper>>,
    /// How often [`Self::interrupt`] has been called. A running program is killed when this changes.
    interruptions: AtomicU64,
    log: Arc<Mutex<ScriptLog>>,
}

impl Script {
    pub fn new(line: &str, naming: Option<WallNaming>, time_limit: Duration) -> Result<Self> {
        let fault = |why: &str| Problem::new(format!("--exec {line}: {why}"));
        let words = words::split(line).ok_or_else(|| fault("a quote is left open"))?;
        if words.is_empty() {
            return Err(fault("expected a command, such as 'python3 mine.py {seed}'"));
        }
        Ok(Self {
            line: line.into(),
            naming,
            words,
            time_limit,
            reaper: None,
            interruptions: 0.into(),
            log: Arc::default(),
        })
    }

    /// Has `reaper` kill the program if Undermaze exits while it is running.
    pub fn with_reaper(self, reaper: Reaper) -> Self {
        Self { reaper: Some(reaper.into()), ..self }
    }

    /// A copy of this script that can be interrupted without interrupting the original.
    pub(super) fn independent_copy(&self) -> Self {
        let Self { line, naming, words, time_limit, reaper, interruptions: _, log } = self;
        Self {
            line: line.clone(),
            naming: naming.clone(),
            words: words.clone(),
            time_limit: *time_limit,
            reaper: reaper.clone(),
            interruptions: 0.into(),
            log: log.clone(),
        }
    }

    /// Whether the command line has `{seed}` in it. If not, every run is asked for the same floor.
    pub(super) fn takes_seed(&self) -> bool {
        self.words.iter().any(|word| word.contains(PLACEHOLDER))
    }

    /// Kills the script's running programs, whose floors are no longer wanted, and clears its remarks and failures.
    pub fn interrupt(&self) {
        self.interruptions.fetch_add(1, Ordering::Relaxed);
        *self.log() = ScriptLog::default();
    }

    fn log(&self) -> MutexGuard<'_, ScriptLog> {
        self.log.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What has been assumed or skipped so far in reading the script's output as floors.
    pub fn remarks(&self) -> Vec<String> {
        self.log().remarks.iter().cloned().collect()
    }

    /// An error that lists the seeds for which the script gave no floor, with the reason for the lowest.
    pub fn failures(&self) -> Option<Problem> {
        let log = self.log();
        let first = log.failures.values().next()?;
        let seeds: Vec<_> = log.failures.keys().map(Seed::to_string).collect();
        let noun = if seeds.len() == 1 { "seed" } else { "seeds" };
        let more = if log.has_more_failures { " and more" } else { "" };
        let message = format!("no floor for {noun} {}{more}: {first}", seeds.join(", "));
        Some(Problem { details: first.details.clone(), ..Problem::new(message) })
    }

    /// Runs the script for a seed, and gives the first floor that it prints.
    pub fn floor(&self, seed: Seed, content: &Content) -> Result<Blueprint> {
        let interruptions = self.interruptions.load(Ordering::Relaxed);
        let floor =
            self.first_floor(seed).and_then(|floor| content.check_things(&floor).map(|()| floor));
        let was_interrupted = self.interruptions.load(Ordering::Relaxed) != interruptions;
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
        let interruptions = self.interruptions.load(Ordering::Relaxed);
        let is_cancelled = || self.interruptions.load(Ordering::Relaxed) != interruptions;
        let CapturedOutput { stdout, stderr } =
            capture(&words, self.time_limit, self.reaper.as_deref(), &is_cancelled);
        let fault = |why: String| Problem::new(format!("`{shown}` {why}"));
        let read = stdout.map_err(fault).and_then(|bytes| {
            if bytes.trim_ascii().is_empty() {
                return Err(fault("printed nothing; it should print a floor".into()));
            }
            import(&bytes, self.naming.as_ref())
                .map_err(|problem| problem.in_file(format!("the output of `{shown}`")))
        });
        let mut read = read.map_err(|problem| Problem { details: stderr, ..problem })?;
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
}

/// Protects every file that a script's command line names from being overwritten, since the script may read it.
fn note_inputs(words: &[String]) {
    for word in words {
        files::note_input(word.as_ref());
        // A name may be part of a word, as in `--map=cave.txt` or `sh -c 'lua mine.lua'`.
        let parts = word.split(|c: char| c.is_whitespace() || "=,;|&<()'\"".contains(c));
        parts.for_each(|part| files::note_input(part.as_ref()));
    }
    // On Windows a program's name is typed without its `.exe`.
    for program in [words[0].clone(), format!("{}{EXE_SUFFIX}", words[0])] {
        files::note_input(program.as_ref());
        for folder in std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()) {
            files::note_input(&folder.join(&program));
        }
    }
}
