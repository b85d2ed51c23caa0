//! The names of runs.

use std::fmt;

/// The name of a run's folder, such as `deep-12`. It is built from its parts, so it is never a path.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RunId {
    pub(super) number: u64,
    pub(super) stem: String,
}

impl RunId {
    pub(super) fn new(name: &str, number: u64) -> Self {
        let stem: String = name.chars().filter(char::is_ascii_alphanumeric).take(16).collect();
        Self { number, stem: if stem.is_empty() { "run".into() } else { stem.to_lowercase() } }
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        let (stem, number) = text.rsplit_once('-')?;
        Some(Self::new(stem, number.parse::<u32>().ok()?.into()))
            .filter(|id| id.to_string() == text)
    }

    pub(super) fn next(&self) -> Self {
        Self { number: self.number + 1, stem: self.stem.clone() }
    }
}

impl fmt::Display for RunId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{}-{}", self.stem, self.number))
    }
}
