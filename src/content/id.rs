//! Names for content: text in every file, a small number in memory.

use std::collections::{BTreeSet, HashMap};
use std::fmt;
use std::marker::PhantomData;
use std::ops::Index;
use std::sync::{LazyLock, Mutex, PoisonError};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::support::problem::{Problem, Result};

/// The name of a `T`. Its number depends on what the process has read, so ids have no order.
pub struct Id<T>(u32, PhantomData<fn() -> T>);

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

    pub fn name(self) -> &'static str {
        with_names(|names| names.by_number[self.0 as usize])
    }
}

/// A name for nothing.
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

/// Something that may not have been read yet. Most runs start without needing most of the content.
pub type Deferred<T> = LazyLock<T, Box<dyn FnOnce() -> T + Send>>;

pub(super) fn ready<T: Send + 'static>(value: T) -> Deferred<T> {
    let ready = Deferred::new(Box::new(|| value));
    LazyLock::force(&ready);
    ready
}

/// Entries in the order of their files, found by id in constant time.
#[derive(Debug)]
pub struct Table<T> {
    entries: Vec<(Id<T>, Deferred<T>)>,
    places: Vec<Option<u32>>,
    /// The entries that a mod defines.
    own: BTreeSet<u32>,
    /// Entries that can be looked up by id, but are in no list.
    unlisted: Vec<(Id<T>, T)>,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { entries: Vec::new(), places: Vec::new(), own: BTreeSet::new(), unlisted: Vec::new() }
    }
}

impl<T> Table<T> {
    /// A mod's entry takes the place of a built-in one. Otherwise the first of an id stays.
    pub(super) fn define(&mut self, id: Id<T>, entry: Deferred<T>, is_own: bool) {
        match self.places.get(id.0 as usize).copied().flatten() {
            None => self.insert(id, entry),
            Some(place) if is_own && !self.is_own(id) => self.entries[place as usize].1 = entry,
            Some(_) => return,
        }
        if is_own {
            self.own.insert(id.0);
        }
    }

    pub fn is_own(&self, id: Id<T>) -> bool {
        self.own.contains(&id.0)
    }

    pub(super) fn remove(&mut self, ids: &[Id<T>]) {
        self.places.clear();
        for (id, entry) in std::mem::take(&mut self.entries) {
            if !ids.contains(&id) {
                self.insert(id, entry);
            }
        }
    }

    pub(super) fn built_in_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.entries
            .iter_mut()
            .filter(|(id, _)| !self.own.contains(&id.0))
            .map(|(_, entry)| &mut **entry)
    }

    pub(super) fn take(mut self, id: Id<T>) -> Option<Deferred<T>> {
        let place = (*self.places.get(id.0 as usize)?)?;
        Some(self.entries.swap_remove(place as usize).1)
    }

    fn insert(&mut self, id: Id<T>, entry: Deferred<T>) {
        self.places.resize(self.places.len().max(id.0 as usize + 1), None);
        self.places[id.0 as usize] = Some(self.entries.len() as u32);
        self.entries.push((id, entry));
    }

    #[inline]
    pub fn get(&self, id: Id<T>) -> Option<&T> {
        match self.places.get(id.0 as usize) {
            Some(&Some(place)) => Some(&self.entries[place as usize].1),
            _ => self.unlisted.iter().find(|it| it.0 == id).map(|it| &it.1),
        }
    }

    pub(super) fn unlisted(&self) -> &[(Id<T>, T)] {
        &self.unlisted
    }

    pub(super) fn with_unlisted(self, unlisted: Vec<(Id<T>, T)>) -> Self {
        Self { unlisted, ..self }
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Id<T>, &T)> + Clone {
        self.entries.iter().map(|(id, entry)| (*id, &**entry))
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.entries.iter().map(|(id, _)| id.name())
    }

    /// The id that a person means by a name, whatever its letter case.
    pub fn find(&self, name: &str) -> Option<Id<T>> {
        let mut ids = self.entries.iter().map(|&(id, _)| id);
        // Under one lock, which every core of a survey wants for each floor.
        with_names(|names| ids.find(|id| names.by_number[id.0 as usize].eq_ignore_ascii_case(name)))
    }

    /// Checks that an id from outside names a `what`.
    pub fn require(&self, id: Id<T>, what: &str) -> Result<&T> {
        self.get(id).ok_or_else(|| Problem::unknown(what, id.name(), self.names()))
    }
}

/// For ids that have been validated, as all those in content and in a running game are.
impl<T> Index<Id<T>> for Table<T> {
    type Output = T;

    #[inline]
    fn index(&self, id: Id<T>) -> &T {
        self.get(id).expect("ids are validated when they are read")
    }
}
