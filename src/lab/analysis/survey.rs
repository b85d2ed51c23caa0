//! Making and measuring many floors of one source, on all cores and in constant memory.

use rayon::prelude::*;

use super::duplicate_floors::Fingerprint;
use super::metrics::{Measures, Metric};
use crate::floor::FlawKind;
use crate::lab::{Condition, Distribution, DuplicateCounter, FloorSpec, Origin};
use crate::support::problem::{Problem, Result};
use crate::support::rng::Seed;

/// Floors are made a batch at a time, each of about this many tiles.
const TILES_PER_BATCH: u64 = 4_000_000;
/// How many floors a script is asked for in each batch, for each core.
const SCRIPTS_PER_CORE: u64 = 32;
const MOST_FLAWED_SEEDS: usize = 10;

/// The totals and distributions over the floors that a survey has measured so far.
#[derive(Clone, Debug, Default)]
pub struct Findings {
    pub count: u64,
    pub flawed: u64,
    /// How many seeds gave no floor, because the recipe could not be met or the script failed.
    pub failed: u64,
    pub first_failure: Option<Problem>,
    /// The first few seeds whose floors were flawed or could not be made.
    pub bad_seeds: Vec<Seed>,
    pub variety: DuplicateCounter,
    spreads: [Distribution; Metric::ALL.len()],
}

impl Findings {
    pub fn spread(&self, metric: Metric) -> &Distribution {
        &self.spreads[metric as usize]
    }

    /// How many floors could be made.
    pub fn made(&self) -> u64 {
        self.count - self.failed
    }

    /// A metric's name and meaning, and how many floors it is known for if that is not all.
    pub fn heading(&self, metric: Metric) -> String {
        let ((key, about), known) = (metric.label(), self.spread(metric).count());
        if known == self.made() {
            format!("{key}: {about}")
        } else {
            format!("{key}: {about} (known for {known} of {})", self.made())
        }
    }

    /// The distribution of each metric that was taken of at least one floor.
    pub fn spreads(&self) -> impl Iterator<Item = (Metric, &Distribution)> {
        let all = Metric::ALL.into_iter().zip(&self.spreads);
        all.filter(|(metric, spread)| *metric != Metric::Flaws && spread.count() > 0)
    }

    fn add(&mut self, seed: Seed, measures: Result<&Measures, &Problem>) {
        let is_flawed = measures.is_ok_and(|measures| !measures.flaws.is_empty());
        self.count += 1;
        self.flawed += u64::from(is_flawed);
        self.failed += u64::from(measures.is_err());
        if self.first_failure.is_none() {
            self.first_failure = measures.err().cloned();
        }
        if (is_flawed || measures.is_err()) && self.bad_seeds.len() < MOST_FLAWED_SEEDS {
            self.bad_seeds.push(seed);
        }
        for (metric, spread) in Metric::ALL.into_iter().zip(&mut self.spreads) {
            if let Some(value) = measures.ok().and_then(|measures| measures.get(metric)) {
                spread.add(value, seed);
            }
        }
    }
}

/// What a survey found out about one floor.
struct Sample {
    measures: Measures,
    fingerprint: Option<Fingerprint>,
    /// Whether the floor meets all of the survey's conditions.
    is_match: bool,
}

/// The work of measuring many floors of one source, done a batch at a time.
pub struct Survey {
    spec: FloorSpec,
    pub count: u64,
    conditions: Vec<Condition>,
    asked: Vec<Metric>,
    /// The kinds of flaw that the user has said not to count.
    pub allowed: Vec<FlawKind>,
    /// Whether every floor must meet all the rules for a whole floor, even a vault or a puzzle.
    pub is_strict: bool,
    pub findings: Findings,
}

impl Survey {
    /// Prepares to survey `count` floors, from that of `spec` on. Costly metrics are taken only if
    /// they are in `asked` or a condition names them.
    pub fn new(
        spec: FloorSpec,
        count: u64,
        conditions: Vec<Condition>,
        mut asked: Vec<Metric>,
    ) -> Self {
        asked.extend(conditions.iter().filter_map(Condition::metric));
        let count = count.min(spec.floors_left().unwrap_or(u64::MAX));
        Self {
            spec,
            count,
            conditions,
            asked,
            allowed: Vec::new(),
            is_strict: false,
            findings: Findings::default(),
        }
    }

    pub fn is_done(&self) -> bool {
        self.findings.count == self.count
    }

    /// Surveys the next batch, and gives its floors that meet every condition.
    pub fn advance(&mut self) -> Result<Vec<(Seed, Measures)>> {
        self.spec.require_seeds(self.count)?;
        let (done, cores) = (self.findings.count, rayon::current_num_threads() as u64);
        let (width, height) = self.spec.plan.size();
        let cost = if self.asked.contains(&Metric::Explore) { 16 } else { 1 };
        let batch = match self.spec.origin {
            // The first batch is small, so that a source that can make no floor fails at once.
            _ if done == 0 => FloorSpec::TRIES,
            Origin::Script(_) => SCRIPTS_PER_CORE * cores,
            _ => cores.max(TILES_PER_BATCH / cost / u64::from(width * height).max(900)),
        };
        let offsets = done..self.count.min(done.saturating_add(batch));
        let floors: Vec<_> = offsets.into_par_iter().map(|offset| self.measure(offset)).collect();
        let mut matches = Vec::new();
        for (seed, outcome) in floors {
            self.findings.add(seed, outcome.as_ref().map(|sample| &sample.measures));
            let Ok(sample) = outcome else { continue };
            self.findings.variety.add(sample.fingerprint);
            if sample.is_match {
                matches.push((seed, sample.measures));
            }
        }
        match &self.findings.first_failure {
            Some(problem) if self.findings.failed == self.findings.count => Err(problem.clone()),
            _ => Ok(matches),
        }
    }

    fn measure(&self, offset: u64) -> (Seed, Result<Sample>) {
        let Self { spec, conditions, .. } = self;
        let (seed, floor) = spec.sample(offset);
        let measured = floor.and_then(|floor| {
            let mut measures = spec.measure(&floor, &self.asked);
            if self.is_strict {
                measures.flaws.append(&mut measures.waived);
            }
            measures.flaws.retain(|flaw| !self.allowed.contains(&flaw.kind));
            let things = if conditions.iter().any(Condition::is_about_things) {
                spec.with_seed(seed).things(&floor)?
            } else {
                Vec::new()
            };
            let is_match = conditions.iter().all(|it| it.holds(&floor, &things, &measures));
            Ok(Sample { measures, fingerprint: spec.fingerprint(&floor), is_match })
        });
        (seed, measured)
    }
}
