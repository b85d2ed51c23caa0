//! The distribution of a number over many floors, and a test of whether two distributions differ.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::grid::gcd;
use crate::support::rng::Seed;

/// A difference counts as real beyond this many standard deviations, which chance alone reaches
/// once in 1,500 tests. A comparison makes up to 15, so about one comparison in a hundred shows a
/// difference that is not there.
const BEYOND_CHANCE: f64 = 3.4;
/// The fewest values from each source for which the test's normal approximation holds.
pub(super) const FEWEST: u64 = 8;

/// The verdict of a statistical test on whether two sets of values differ by more than chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Difference {
    Differs,
    WithinChance,
    /// With so few values, the test could not have shown even the greatest difference.
    TooFew,
    /// One source has no values at all.
    Unknown,
}

/// The distribution of one measurement over many floors: how often each value came up, and the
/// first seed that gave it.
#[derive(Clone, Debug, Default)]
pub struct Distribution(BTreeMap<u32, (u64, Seed)>);

impl Distribution {
    pub fn add(&mut self, value: u32, seed: Seed) {
        self.0.entry(value).or_insert((0, seed)).0 += 1;
    }

    pub fn count(&self) -> u64 {
        self.within(0, u32::MAX)
    }

    /// How many values lie from `first` to `last`, inclusive.
    pub fn within(&self, first: u32, last: u32) -> u64 {
        self.0.range(first..=last).map(|(_, &(count, _))| count).sum()
    }

    pub fn least(&self) -> (u32, Seed) {
        self.0.first_key_value().map(|(&value, &(_, seed))| (value, seed)).unwrap_or_default()
    }

    pub fn greatest(&self) -> (u32, Seed) {
        self.0.last_key_value().map(|(&value, &(_, seed))| (value, seed)).unwrap_or_default()
    }

    /// The median, with a seed that gave it. Of two middle values it is the lower.
    pub fn median(&self) -> (u32, Seed) {
        let mut left = self.count().div_ceil(2);
        let middle = self.0.iter().find(|&(_, &(count, _))| {
            left = left.saturating_sub(count);
            left == 0
        });
        middle.map(|(&value, &(_, seed))| (value, seed)).unwrap_or_default()
    }

    /// Up to `most` equal ranges of values, each as its first value, its last and its count.
    pub fn histogram(&self, most: u32) -> Vec<(u32, u32, u64)> {
        let (least, greatest) = (self.least().0, self.greatest().0);
        // If all values are a multiple of some step apart, the bins must be too, or the bars would
        // be alternately tall and short.
        let step = self.0.keys().map(|&value| (value - least) as usize).fold(0, gcd).max(1) as u32;
        let width = ((greatest - least) / step + 1).div_ceil(most) * step;
        let bin = |first: u32| {
            let last = greatest.min(first + width - step);
            (first, last, self.within(first, last))
        };
        (least..=greatest).step_by(width as usize).map(bin).collect()
    }

    /// The length of the bar for each bin of the histogram, scaled so that the tallest is
    /// `longest`.
    pub fn bars(&self, most: u32, longest: u64) -> Vec<u64> {
        let counts: Vec<u64> = self.histogram(most).into_iter().map(|(.., count)| count).collect();
        let tallest = counts.iter().copied().max().unwrap_or(0).max(1);
        counts.into_iter().map(|count| (longest * count).div_ceil(tallest)).collect()
    }

    pub fn joined(&self, other: &Self) -> Self {
        let mut both = self.clone();
        for (&value, &(count, seed)) in &other.0 {
            both.0.entry(value).or_insert((0, seed)).0 += count;
        }
        both
    }

    /// Tests whether one distribution tends to be greater than the other, by the Mann-Whitney U
    /// test with a correction for ties.
    pub fn difference(&self, other: &Self) -> Difference {
        match self.count().min(other.count()) {
            0 => return Difference::Unknown,
            1..FEWEST => return Difference::TooFew,
            _ => {}
        }
        let (ours, theirs) = (self.count() as f64, other.count() as f64);
        let (mut wins, mut passed, mut ties) = (0.0, 0.0, 0.0);
        for (&value, &(both, _)) in &self.joined(other).0 {
            let [here, there] = [self, other].map(|it| it.within(value, value) as f64);
            wins += here * (passed + there / 2.0);
            passed += there;
            ties += (both as f64).powi(3) - both as f64;
        }
        let all = ours + theirs;
        let even = ours * theirs / 2.0;
        let beyond_chance = |ties: f64| {
            let variance = ours * theirs / 12.0 * (all + 1.0 - ties / (all * (all - 1.0)));
            BEYOND_CHANCE * variance.max(0.0).sqrt()
        };
        if (wins - even).abs() > beyond_chance(ties) {
            Difference::Differs
        } else if even <= beyond_chance(0.0) {
            Difference::TooFew
        } else {
            Difference::WithinChance
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::support::rng::{Dice, Rng};

    fn rolls(rng: &mut Rng, count: usize, plus: u32) -> Distribution {
        let mut spread = Distribution::default();
        (0..count).for_each(|_| spread.add(rng.below(10) as u32 + plus, Seed(0)));
        spread
    }

    #[test]
    fn like_dice_seldom_differ_and_loaded_ones_nearly_always_do() {
        let rng = &mut Rng::seed_from_u64(1);
        let mut differing = |count, plus| {
            let verdicts =
                (0..500).map(|_| rolls(rng, count, 0).difference(&rolls(rng, count, plus)));
            verdicts.filter(|&it| it == Difference::Differs).count()
        };
        assert!(differing(100, 0) <= 2);
        assert!(differing(150, 2) > 480);
        assert_eq!(differing(5, 50), 0);
    }

    #[test]
    fn values_that_lie_wholly_apart_are_never_within_chance() {
        let run = |first: u32, count: u32| {
            let mut spread = Distribution::default();
            (first..first + count).for_each(|value| spread.add(value, Seed(0)));
            spread
        };
        let verdicts = [0, 1, 7, 8, 9].map(|count| run(0, count).difference(&run(100, count)));
        use Difference::{Differs, TooFew, Unknown};
        assert_eq!(verdicts, [Unknown, TooFew, TooFew, TooFew, Differs]);
    }
}
