//! Making and measuring many floors on all cores, in constant memory.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::str::FromStr;

use rayon::prelude::*;

use super::Specimen;
use super::measure::{Measures, Metric};
use crate::problem::{Problem, Result};
use crate::rng::Seed;

/// Floors are made a batch at a time, each of about this many tiles.
const TILES_PER_BATCH: u64 = 4_000_000;
const MOST_FLAWED_SEEDS: usize = 10;

/// Such as `route>120`.
#[derive(Clone, Debug)]
pub struct Condition {
    metric: Metric,
    accepts: &'static [Ordering],
    bound: f64,
}

impl FromStr for Condition {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self> {
        use Ordering::{Equal, Greater, Less};
        const SIGNS: [(&str, &[Ordering]); 7] = [
            ("<=", &[Less, Equal]),
            (">=", &[Greater, Equal]),
            ("!=", &[Less, Greater]),
            ("==", &[Equal]),
            ("<", &[Less]),
            (">", &[Greater]),
            ("=", &[Equal]),
        ];
        let malformed =
            || Problem::new("expected a metric, a comparison and a number, in quotes: 'route>120'");
        let split =
            SIGNS.iter().find_map(|&(sign, accepts)| Some((text.split_once(sign)?, accepts)));
        let ((name, number), accepts) = split.ok_or_else(malformed)?;
        let bound = number
            .trim()
            .trim_end_matches('%')
            .parse()
            .ok()
            .filter(|bound: &f64| bound.is_finite());
        Ok(Self { metric: Metric::named(name)?, accepts, bound: bound.ok_or_else(malformed)? })
    }
}

impl Condition {
    fn holds(&self, measures: &Measures) -> bool {
        let number = measures.get(self.metric).map(|value| self.metric.number(value));
        number.is_some_and(|number| self.accepts.contains(&number.total_cmp(&self.bound)))
    }
}

/// How often each value of one metric came up, and the first seed that gave it.
#[derive(Clone, Debug, Default)]
pub struct Spread(BTreeMap<u32, (u64, Seed)>);

impl Spread {
    pub fn least(&self) -> (u32, Seed) {
        self.0.first_key_value().map(|(&value, &(_, seed))| (value, seed)).unwrap_or_default()
    }

    pub fn greatest(&self) -> (u32, Seed) {
        self.0.last_key_value().map(|(&value, &(_, seed))| (value, seed)).unwrap_or_default()
    }

    /// The lower of the middle two, where there are two.
    pub fn median(&self) -> (u32, Seed) {
        let mut left = self.0.values().map(|&(count, _)| count).sum::<u64>().div_ceil(2);
        let middle = self.0.iter().find(|&(_, &(count, _))| {
            left = left.saturating_sub(count);
            left == 0
        });
        middle.map(|(&value, &(_, seed))| (value, seed)).unwrap_or_default()
    }

    /// Up to `most` equal ranges of values, each as its first value, its last and its count.
    pub fn histogram(&self, most: u32) -> Vec<(u32, u32, u64)> {
        let (least, greatest) = (self.least().0, self.greatest().0);
        // Where values come in even steps, so must the bins, or the bars would form a comb.
        let step = self.0.keys().fold(0, |step, &value| gcd(step, value - least)).max(1);
        let width = ((greatest - least) / step + 1).div_ceil(most) * step;
        let bin = |first: u32| {
            let count = self.0.range(first..first + width).map(|(_, &(count, _))| count).sum();
            (first, greatest.min(first + width - step), count)
        };
        (least..=greatest).step_by(width as usize).map(bin).collect()
    }
}

fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}

#[derive(Clone, Debug, Default)]
pub struct Findings {
    pub count: u64,
    pub flawed: u64,
    /// Seeds for which the recipe could not be met.
    pub failed: u64,
    /// The first few that were flawed or failed.
    pub bad_seeds: Vec<Seed>,
    spreads: [Spread; Metric::ALL.len()],
}

impl Findings {
    /// The metrics that were taken.
    pub fn spreads(&self) -> impl Iterator<Item = (Metric, &Spread)> {
        let all = Metric::ALL.into_iter().zip(&self.spreads);
        all.filter(|(metric, spread)| *metric != Metric::Flaws && !spread.0.is_empty())
    }

    fn add(&mut self, seed: Seed, measures: Option<&Measures>) {
        let is_flawed = measures.is_some_and(|measures| measures.get(Metric::Flaws) != Some(0));
        self.count += 1;
        self.flawed += u64::from(is_flawed);
        self.failed += u64::from(measures.is_none());
        if (is_flawed || measures.is_none()) && self.bad_seeds.len() < MOST_FLAWED_SEEDS {
            self.bad_seeds.push(seed);
        }
        for (metric, spread) in Metric::ALL.into_iter().zip(&mut self.spreads) {
            if let Some(value) = measures.and_then(|measures| measures.get(metric)) {
                spread.0.entry(value).or_insert((0, seed)).0 += 1;
            }
        }
    }
}

pub struct Survey {
    specimen: Specimen,
    count: u64,
    conditions: Vec<Condition>,
    asked: Vec<Metric>,
    pub findings: Findings,
}

impl Survey {
    /// Of the specimen's seed and those after it. A condition on a costly metric asks for it.
    pub fn new(
        specimen: Specimen,
        count: u64,
        conditions: Vec<Condition>,
        mut asked: Vec<Metric>,
    ) -> Result<Self> {
        if specimen.plan.recipe().is_none() {
            return Err(Problem::new("a survey needs a recipe; `undermaze check` judges a layout"));
        }
        // A recipe that cannot be met would otherwise be found out a million times over.
        (1..4).fold(specimen.make(), |made, offset| {
            made.or_else(|_| specimen.make_seed(specimen.seed.plus(offset)))
        })?;
        asked.extend(conditions.iter().map(|condition| condition.metric));
        Ok(Self { specimen, count, conditions, asked, findings: Findings::default() })
    }

    /// Surveys the next batch and gives its floors that meet every condition; nothing once it is done.
    pub fn advance(&mut self) -> Option<Vec<(Seed, Measures)>> {
        let (specimen, done) = (&self.specimen, self.findings.count);
        let (width, height) = specimen.plan.size();
        let cost = if self.asked.contains(&Metric::Explore) { 16 } else { 1 };
        let batch = (TILES_PER_BATCH / cost / u64::from(width * height).max(900))
            .max(rayon::current_num_threads() as u64);
        let measure = |offset| {
            let seed = specimen.seed.plus(offset);
            let layout = specimen.make_seed(seed).ok();
            (
                seed,
                layout.map(|layout| {
                    Measures::of(
                        &layout,
                        specimen.plan.standard(&layout),
                        &self.asked,
                        &specimen.content,
                    )
                }),
            )
        };
        let floors: Vec<_> = (done..self.count.min(done.saturating_add(batch)))
            .into_par_iter()
            .map(measure)
            .collect();
        floors.iter().for_each(|(seed, measures)| self.findings.add(*seed, measures.as_ref()));
        let made = floors.into_iter().filter_map(|(seed, measures)| Some((seed, measures?)));
        let matches = made.filter(|(_, measures)| {
            self.conditions.iter().all(|condition| condition.holds(measures))
        });
        (done < self.count).then(|| matches.collect())
    }
}
