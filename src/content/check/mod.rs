//! Checking content: the errors that stop a mod from loading, and the warnings that `check` adds.

pub(super) mod all_entries;
pub(super) mod audit;
mod drawn_things;
pub(super) mod entry_rules;
mod trial_floors;
mod unused;
mod warnings;
