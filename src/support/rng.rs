//! Seeds, and the independent random number streams that are derived from each.

use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

use rand::{RngExt, SeedableRng, TryRng};
use serde::{Deserialize, Serialize};

use crate::support::clock::Moment;
use crate::support::text::{is_control, plain};

/// The game's random number generator. Unlike rand's default one, it is the same on every platform
/// and can be saved.
pub type Rng = rand::rngs::Xoshiro256PlusPlus;

/// The number from which everything random in a run or a floor is derived.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Seed(pub u64);

/// The most digits that a spreadsheet keeps exactly. It rounds a longer number.
const SAFE_DIGITS: usize = 15;

/// A seed as the user typed it. If that was a word, the word is kept so that it can be shown and
/// shared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypedSeed {
    pub seed: Seed,
    pub word: Option<String>,
}

/// What a random stream is used for. Each use has its own stream, so that a player's moves cannot
/// change how a floor is generated.
#[derive(Clone, Copy)]
pub enum Purpose {
    Layout = 1,
    /// The monsters, items and traps that a floor starts with.
    Inhabitants = 2,
    /// Which appearance each unidentified kind of item has.
    Looks = 3,
    Play = 4,
    Things = 5,
    Vaults = 6,
    Hoards = 7,
    Past = 8,
    Shops = 9,
}

impl Seed {
    /// A fresh seed, short enough to read out to a friend.
    pub fn random() -> Self {
        let entropy = rand::rngs::SysRng.try_next_u64();
        Self(entropy.unwrap_or_else(|_| std::process::id().into()) % 1_000_000_000)
    }

    /// The seed that everyone shares on one date.
    pub fn daily(moment: Moment) -> Self {
        Self::named(&moment.date().replace('-', ""))
    }

    pub fn today() -> Self {
        Self::daily(Moment::now())
    }

    /// The seed for typed text: a number is itself, and any other text is hashed.
    pub fn named(text: &str) -> Self {
        let text = text.trim();
        Self::numbered(text).unwrap_or_else(|| Self(hash(text.bytes().map(u64::from))))
    }

    fn numbered(text: &str) -> Option<Self> {
        let seed = Self(text.replace('-', "").parse().ok()?);
        if text.contains('-') && seed.for_spreadsheets() != text {
            return None;
        }
        Some(seed)
    }

    /// The number, with a hyphen before every five digits if it is so long that it would be rounded.
    pub fn for_spreadsheets(self) -> String {
        let mut digits = self.to_string();
        if digits.len() > SAFE_DIGITS {
            for at in (1..digits.len() - 4).rev().step_by(5) {
                digits.insert(at, '-');
            }
        }
        digits
    }

    /// The seed as it is shown: the word that it was typed as, if that still hashes to it, or else
    /// its number.
    pub fn spelt(self, word: Option<&str>) -> String {
        match word {
            Some(word) if Self::named(word) == self => plain(word),
            _ => self.to_string(),
        }
    }

    pub fn plus(self, offset: u64) -> Self {
        Self(self.0.wrapping_add(offset))
    }

    /// A fresh generator for one purpose. `place` tells apart streams of one purpose, such as those
    /// of different floors.
    pub fn stream(self, purpose: Purpose, place: u32) -> Rng {
        let label = (purpose as u64) << 32 | u64::from(place);
        Rng::seed_from_u64(Rng::seed_from_u64(self.0).random::<u64>() ^ label)
    }
}

impl TypedSeed {
    const LONGEST_WORD: usize = 64;

    pub fn new(text: &str) -> Self {
        let text = text.trim();
        let is_fit = (1..=Self::LONGEST_WORD).contains(&text.len()) && !text.contains(is_control);
        let is_word = is_fit && Seed::numbered(text).is_none();
        let word = if is_word { Some(text.into()) } else { None };
        Self { seed: Seed::named(text), word }
    }
}

impl From<Seed> for TypedSeed {
    fn from(seed: Seed) -> Self {
        Self { seed, word: None }
    }
}

impl FromStr for TypedSeed {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(Self::new(text))
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The FNV-1a hash of some numbers. Seed words and replays depend on it, so it must never change.
pub fn hash(values: impl IntoIterator<Item = u64>) -> u64 {
    values
        .into_iter()
        .fold(0xcbf2_9ce4_8422_2325, |sum, value| (sum ^ value).wrapping_mul(0x100_0000_01b3))
}

/// The kinds of random choice that the generators and rules make, as methods on [`Rng`].
pub trait Dice: RngExt + Sized {
    /// True with a probability of `chance` in a hundred.
    fn percent(&mut self, chance: u8) -> bool {
        chance >= 100 || self.random_range(0..100u8) < chance
    }

    /// A random number from 0 up to, but not including, `count`. It is the same on every platform.
    fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.next_u32()) * count as u64) >> 32) as usize
    }

    fn between(&mut self, (least, most): (u16, u16)) -> u16 {
        self.random_range(least..=most)
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.below(choices.len())).copied()
    }

    /// Picks one choice with a probability in proportion to its weight, or none if all weights are
    /// 0.
    fn weighted<T>(&mut self, choices: impl Iterator<Item = (T, u16)> + Clone) -> Option<T> {
        let mut left = self.below(choices.clone().map(|(_, weight)| usize::from(weight)).sum());
        for (choice, weight) in choices {
            if left < weight.into() {
                return Some(choice);
            }
            left -= usize::from(weight);
        }
        None
    }
}

impl Dice for Rng {}
