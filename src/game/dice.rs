//! The random choices of the rules, made in one place so that they can be overridden.
//!
//! An ordinary run draws random numbers. A puzzle has no luck, and takes the likelier outcome. A
//! [`Rehearsal`](super::Rehearsal) is given the outcomes, so that the forecast can try each in
//! turn.

use rand::RngExt;

use super::Turn;
use super::world::Who;
use crate::grid::Dir;
use crate::mechanics::Fighter;
use crate::support::rng::Dice;

/// The percentage of a confused creature's moves that go in a random direction.
const ASTRAY: u8 = 75;

impl Turn<'_> {
    /// Whether something with a chance of `percent` happens this time.
    pub fn happens(&mut self, percent: u8) -> bool {
        if !self.state.rules.luck {
            return percent > 50;
        }
        match &mut self.rehearsal {
            Some(rehearsal) => percent >= 100 || percent > 0 && rehearsal.answer(),
            None => self.state.rng.percent(percent),
        }
    }

    /// Whether a blow or a missile hits.
    pub fn connects(&mut self, victim: Who) -> bool {
        let (hits, out_of) = self.content.tuning.hits;
        if !self.state.rules.luck {
            return true;
        }
        match &mut self.rehearsal {
            Some(rehearsal) => {
                hits >= out_of || rehearsal.assumes_the_worst_for(victim) || rehearsal.answer()
            }
            None => self.state.rng.random_range(0..out_of) < hits,
        }
    }

    /// How hard a blow lands, within [`Fighter::LUCK`].
    pub fn luck_of_a_blow(&mut self, victim: Who) -> u32 {
        let Some(rehearsal) = &mut self.rehearsal else {
            return self.state.rng.random_range(Fighter::LUCK);
        };
        let is_hardest =
            !self.state.rules.luck || rehearsal.assumes_the_worst_for(victim) || rehearsal.answer();
        if is_hardest { *Fighter::LUCK.end() } else { *Fighter::LUCK.start() }
    }

    /// The direction in which a confused creature really goes when it means to go in `meant`.
    pub fn stagger(&mut self, who: Who, meant: Dir) -> Dir {
        let Some(rehearsal) = &mut self.rehearsal else {
            let is_astray = self.state.rng.percent(ASTRAY);
            return if is_astray { Dir::ALL[self.state.rng.below(8)] } else { meant };
        };
        if who != Who::HERO {
            return meant;
        }
        // Three answers, read as binary digits, choose among the eight directions.
        let mut eighths = 0;
        for digit in [1, 2, 4] {
            if !rehearsal.answer() {
                eighths += digit;
            }
        }
        rehearsal.went_astray |= eighths > 0;
        meant.turned(eighths)
    }

    /// Whether a rehearsal assumes that a monster's ability is still cooling down. The hero cannot
    /// see cooldowns, so the forecast tries both. In real play it is always false.
    pub fn supposes_unready(&mut self) -> bool {
        self.rehearsal.as_mut().is_some_and(|rehearsal| !rehearsal.answer())
    }
}
