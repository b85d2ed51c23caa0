//! The entries of one kind of content, such as all the monsters, looked up by id.

use std::collections::BTreeSet;
use std::ops::Index;
use std::sync::LazyLock;

use super::Id;
use crate::support::problem::{Problem, Result};

/// A value that is parsed on first use. Most runs start without needing most of the built-in
/// content.
pub type Deferred<T> = LazyLock<T, Box<dyn FnOnce() -> T + Send>>;

/// Wraps a value that has been parsed already as a [`Deferred`].
pub(super) fn ready<T: Send + 'static>(value: T) -> Deferred<T> {
    let ready = Deferred::new(Box::new(|| value));
    LazyLock::force(&ready);
    ready
}

/// All the entries of one kind, such as monsters, in the order of their files and found by id in
/// constant time.
#[derive(Debug)]
pub struct Table<T> {
    entries: Vec<(Id<T>, Deferred<T>)>,
    /// For each id's number, the index of its entry.
    places: Vec<Option<u32>>,
    /// The numbers of the ids whose entries come from the mod.
    own: BTreeSet<usize>,
    /// Placeholder entries, which can be looked up by id but are left out when iterating.
    unlisted: Vec<(Id<T>, T)>,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { entries: Vec::new(), places: Vec::new(), own: BTreeSet::new(), unlisted: Vec::new() }
    }
}

impl<T> Table<T> {
    /// Adds an entry. A mod's entry replaces a built-in one with the same id; otherwise the first
    /// definition stays.
    pub(super) fn define(&mut self, id: Id<T>, entry: Deferred<T>, is_own: bool) {
        match self.places.get(id.number()).copied().flatten() {
            None => self.insert(id, entry),
            Some(place) if is_own && !self.is_own(id) => self.entries[place as usize].1 = entry,
            Some(_) => return,
        }
        if is_own {
            self.own.insert(id.number());
        }
    }

    /// Whether an entry comes from the mod, rather than being built in.
    pub fn is_own(&self, id: Id<T>) -> bool {
        self.own.contains(&id.number())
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
            .filter(|(id, _)| !self.own.contains(&id.number()))
            .map(|(_, entry)| &mut **entry)
    }

    pub(super) fn take(mut self, id: Id<T>) -> Option<Deferred<T>> {
        let place = (*self.places.get(id.number())?)?;
        Some(self.entries.swap_remove(place as usize).1)
    }

    fn insert(&mut self, id: Id<T>, entry: Deferred<T>) {
        self.places.resize(self.places.len().max(id.number() + 1), None);
        self.places[id.number()] = Some(self.entries.len() as u32);
        self.entries.push((id, entry));
    }

    #[inline]
    pub fn get(&self, id: Id<T>) -> Option<&T> {
        match self.places.get(id.number()) {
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

    /// The id of the entry with this name, in any letter case.
    pub fn find(&self, name: &str) -> Option<Id<T>> {
        Id::find_by_name(self.entries.iter().map(|&(id, _)| id), name)
    }

    /// The entry for an id that came from outside, or an error that suggests a near match. `what`
    /// is the kind of entry, such as "monster".
    pub fn require(&self, id: Id<T>, what: &str) -> Result<&T> {
        self.get(id).ok_or_else(|| Problem::unknown(what, id.name(), self.names()))
    }
}

/// Panics on an unknown id. Every id in loaded content and in a running game has been validated.
impl<T> Index<Id<T>> for Table<T> {
    type Output = T;

    #[inline]
    fn index(&self, id: Id<T>) -> &T {
        self.get(id).expect("ids are validated when they are read")
    }
}
