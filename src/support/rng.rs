//! Seeds, and the separate streams of chance that each one feeds.

use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

use rand::{RngExt, SeedableRng, TryRng};
use serde::{Deserialize, Serialize};

use crate::support::clock::Moment;
use crate::support::text::{is_command, plain};

/// Portable and serialisable, which rand's default generators are not.
pub type Rng = rand::rngs::Xoshiro256PlusPlus;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Seed(pub u64);

/// A spreadsheet rounds a number of more digits than this.
const SAFE_DIGITS: usize = 15;

/// A seed as it was typed, since a word is what a player would share.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Typed {
    pub seed: Seed,
    pub word: Option<String>,
}

/// Each purpose has a stream of its own, so that play cannot change what a floor starts with.
#[derive(Clone, Copy)]
pub enum Purpose {
    Layout = 1,
    Inhabitants = 2,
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

    /// A number as it stands, or the hash of any other text.
    pub fn named(text: &str) -> Self {
        let text = text.trim();
        Self::numbered(text).unwrap_or_else(|| Self(hash(text.bytes().map(u64::from))))
    }

    fn numbered(text: &str) -> Option<Self> {
        let seed = Self(text.replace('-', "").parse().ok()?);
        (!text.contains('-') || seed.for_spreadsheets() == text).then_some(seed)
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

    /// The word, if it still stands for this seed, and otherwise the number.
    pub fn spelt(self, word: Option<&str>) -> String {
        word.filter(|word| Self::named(word) == self).map_or_else(|| self.to_string(), plain)
    }

    pub fn plus(self, offset: u64) -> Self {
        Self(self.0.wrapping_add(offset))
    }

    pub fn stream(self, purpose: Purpose, place: u32) -> Rng {
        let label = (purpose as u64) << 32 | u64::from(place);
        Rng::seed_from_u64(Rng::seed_from_u64(self.0).random::<u64>() ^ label)
    }
}

impl Typed {
    const LONGEST_WORD: usize = 64;

    pub fn new(text: &str) -> Self {
        let text = text.trim();
        let is_fit = (1..=Self::LONGEST_WORD).contains(&text.len()) && !text.contains(is_command);
        let is_word = is_fit && Seed::numbered(text).is_none();
        Self { seed: Seed::named(text), word: is_word.then(|| text.into()) }
    }
}

impl From<Seed> for Typed {
    fn from(seed: Seed) -> Self {
        Self { seed, word: None }
    }
}

impl FromStr for Typed {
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

/// FNV-1a. Seed words and replays depend on it, so it never changes.
pub fn hash(values: impl IntoIterator<Item = u64>) -> u64 {
    values
        .into_iter()
        .fold(0xcbf2_9ce4_8422_2325, |sum, value| (sum ^ value).wrapping_mul(0x100_0000_01b3))
}

/// The throws of the dice that rules keep asking for.
pub trait Dice: RngExt + Sized {
    fn percent(&mut self, chance: u8) -> bool {
        chance >= 100 || self.random_range(0..100u8) < chance
    }

    /// An index below `count`, the same on every platform.
    fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.next_u32()) * count as u64) >> 32) as usize
    }

    fn between(&mut self, (least, most): (u16, u16)) -> u16 {
        self.random_range(least..=most)
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.below(choices.len())).copied()
    }

    fn weighted<T>(&mut self, choices: impl Iterator<Item = (T, u16)> + Clone) -> Option<T> {
        let mut left = self.below(choices.clone().map(|(_, weight)| usize::from(weight)).sum());
        choices.into_iter().find_map(|(choice, weight)| {
            let found = left < weight.into();
            left = left.saturating_sub(weight.into());
            found.then_some(choice)
        })
    }
}

impl Dice for Rng {}
