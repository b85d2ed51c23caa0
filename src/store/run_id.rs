//! The names of runs, such as `deep-12`, which are also the names of their folders.

use std::ffi::{OsStr, OsString};
use std::fmt;

use crate::support::text;

/// The name of a run's folder: `deep-12`, or whatever the player has renamed it to.
///
/// One is only ever generated or read from the saves folder, so it cannot point outside that folder.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RunId {
    /// The number at the end of the name, which orders runs by when they began. A name with no
    /// number sorts last.
    number: u64,
    name: OsString,
}

const UNNUMBERED: u64 = u64::MAX;

impl RunId {
    pub(super) fn new(name: &str, number: u64) -> Self {
        let stem: String = name.chars().filter(char::is_ascii_alphanumeric).take(16).collect();
        let stem = if stem.is_empty() { "run".into() } else { stem.to_lowercase() };
        Self { number, name: format!("{stem}-{number}").into() }
    }

    pub(super) fn of_folder(name: OsString) -> Self {
        let number = name.to_str().and_then(|name| name.rsplit_once('-')?.1.parse::<u32>().ok());
        Self { number: number.map_or(UNNUMBERED, u64::from), name }
    }

    pub(super) fn folder(&self) -> &OsStr {
        &self.name
    }

    pub(super) fn number(&self) -> u64 {
        self.number
    }

    pub(super) fn is_numbered(&self) -> bool {
        self.number != UNNUMBERED
    }

    /// The part of the name before its first hyphen.
    pub(super) fn stem(&self) -> String {
        self.to_string().split('-').next().unwrap_or_default().into()
    }

    /// The same name with the next number.
    pub(super) fn next(&self) -> Self {
        Self::new(&self.stem(), self.number.wrapping_add(1))
    }
}

impl fmt::Display for RunId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&text::plain(&self.name.to_string_lossy()))
    }
}
