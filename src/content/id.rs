//! Ids of content, such as `"rat"`: strings in files, interned as small numbers in memory.

use std::collections::HashMap;
use std::fmt;
use std::marker::PhantomData;

use std::sync::{LazyLock, Mutex, PoisonError};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The name of an entry of type `T`, interned so that it is cheap to copy and compare.
///
/// Its number depends on the order in which this process met the names, so ids cannot be sorted.
pub struct Id<T>(u32, PhantomData<fn() -> T>);

/// Every name that has been interned in this process.
#[derive(Default)]
struct Names {
    by_number: Vec<&'static str>,
    numbers: HashMap<&'static str, u32>,
}

fn with_names<R>(work: impl FnOnce(&mut Names) -> R) -> R {
    static NAMES: LazyLock<Mutex<Names>> = LazyLock::new(Mutex::default);
    work(&mut NAMES.lock().unwrap_or_else(PoisonError::into_inner))
}

impl<T> Id<T> {
    pub fn named(name: &str) -> Self {
        let number = with_names(|names| {
            names.numbers.get(name).copied().unwrap_or_else(|| {
                let (name, number) = (&*name.to_owned().leak(), names.by_number.len() as u32);
                names.by_number.push(name);
                names.numbers.insert(name, number);
                number
            })
        });
        Self(number, PhantomData)
    }

    /// A small number that no other name has in this process, for indexing a table.
    #[inline]
    pub(super) fn number(self) -> usize {
        self.0 as usize
    }

    /// The first of `ids` that has this name, in any letter case.
    pub(super) fn find_by_name(mut ids: impl Iterator<Item = Self>, name: &str) -> Option<Self> {
        // The lock is taken once, because every thread of a survey asks this for each floor.
        with_names(|names| ids.find(|id| names.by_number[id.number()].eq_ignore_ascii_case(name)))
    }

    pub fn name(self) -> &'static str {
        with_names(|names| names.by_number[self.0 as usize])
    }
}

/// The empty name, which no entry has.
impl<T> Default for Id<T> {
    fn default() -> Self {
        Self::named("")
    }
}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for Id<T> {}

impl<T> std::hash::Hash for Id<T> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl<T> Serialize for Id<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de, T> Deserialize<'de> for Id<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(|name| Self::named(&name))
    }
}
