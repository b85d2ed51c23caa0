//! Noticing that a source keeps giving the same floors, as when a script ignores or rounds its
//! seed.

use std::collections::HashSet;

use crate::floor::Blueprint;
use crate::lab::{FloorSpec, Origin};
use crate::support::rng::{self, Seed};

/// Only this many floors are looked at, so that memory does not grow with the count.
const MOST_FLOORS: u64 = 100_000;
/// JavaScript's numbers, and any other 64-bit floats, round whole numbers past this.
const LARGEST_EXACT_SEED: Seed = Seed((1 << 53) - 1);

/// A hash of a floor's tiles and things, by which two floors are known to be alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint(u64);

impl FloorSpec {
    /// A hash of `floor`, or `None` if it came from a recipe: our generators use the whole seed, so
    /// hashing would only slow a survey.
    pub fn fingerprint(&self, floor: &Blueprint) -> Option<Fingerprint> {
        if self.plan.recipe().is_some() {
            return None;
        }
        let tiles = floor.tiles.cells().iter().map(|&tile| tile as u64);
        let things = floor.things.iter().flat_map(|thing| {
            format!("{},{} {thing}", thing.pos.x, thing.pos.y)
                .into_bytes()
                .into_iter()
                .map(u64::from)
        });
        let width = [floor.tiles.width() as u64];
        Some(Fingerprint(rng::hash(width.into_iter().chain(tiles).chain(things))))
    }
}

/// Counts how many of a source's floors differ from each other.
#[derive(Clone, Debug, Default)]
pub struct DuplicateCounter {
    floors: u64,
    seen: HashSet<Fingerprint>,
}

impl DuplicateCounter {
    pub fn add(&mut self, fingerprint: Option<Fingerprint>) {
        if let Some(fingerprint) = fingerprint
            && self.floors < MOST_FLOORS
        {
            self.floors += 1;
            self.seen.insert(fingerprint);
        }
    }

    /// How many different floors there were, or `None` if no floor had a fingerprint.
    pub fn distinct(&self) -> Option<u64> {
        if self.floors == 0 { None } else { Some(self.seen.len() as u64) }
    }

    /// What to tell the user, if a tenth or more of the floors repeat an earlier one.
    pub fn warning(&self, source: &FloorSpec) -> Option<String> {
        let distinct = self.distinct()?;
        if 10 * (self.floors - distinct) < self.floors {
            return None;
        }
        let mut text = match distinct {
            1 => format!("All {} floors are the same.", self.floors),
            _ => format!("Only {distinct} of {} floors differ.", self.floors),
        };
        if matches!(source.origin, Origin::Script(_)) {
            text += if source.seed.plus(self.floors) > LARGEST_EXACT_SEED {
                " JavaScript rounds seeds this large; try --seed 1."
            } else {
                " Does the script use its seed?"
            };
        }
        Some(text)
    }
}
