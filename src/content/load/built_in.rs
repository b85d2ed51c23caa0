//! The content that is compiled into the program, with each entry left as text until it is needed.
//!
//! Parsing it all would take several times as long as resuming a game does. It is not validated either:
//! a test checks that it equals what the validating reader makes of the same files.

use std::ops::Range;
use std::sync::{Arc, LazyLock};

use serde::de::DeserializeOwned;

use super::{asset_files, floor_files};
use crate::content::table::Deferred;
use crate::content::{Content, Id, ItemKind, Table, Tuning};
use crate::support::notation;

const VALID: &str = "the built-in content is valid";

/// The id of an entry, and the bytes of its file that hold its value.
type EntrySpan = (&'static str, Range<usize>);

/// The entries of each built-in table file, in order, as `build.rs` found them.
const ENTRY_SPANS: &[(&str, &[EntrySpan])] = include!(concat!(env!("OUT_DIR"), "/entry_spans.rs"));

impl Content {
    /// The content of the unmodded game, shared by the whole process.
    pub fn built_in() -> Arc<Self> {
        static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| Arc::new(deferred()));
        CONTENT.clone()
    }
}

fn deferred() -> Content {
    let mut plans = Table::default();
    for file in asset_files::built_in() {
        if let Some(name) = asset_files::plan_name(&file) {
            let id = Id::named(name);
            plans.define(
                id,
                Deferred::new(Box::new(move || floor_files::plan(&file).expect(VALID))),
                false,
            );
        }
    }
    let vaults = || {
        asset_files::built_in()
            .iter()
            .flat_map(|file| floor_files::vaults(file).expect(VALID))
            .collect()
    };
    let puzzles = || {
        asset_files::built_in()
            .iter()
            .flat_map(|file| floor_files::puzzles(file).expect(VALID))
            .collect()
    };
    let tuning =
        Tuning::default().changed_by(asset_files::built_in_text("tuning.ron")).expect(VALID);
    let blanks = ItemKind::blanks(tuning.throw_range);
    Content {
        all_puzzles: Deferred::new(Box::new(puzzles)),
        tuning,
        monsters: table("monsters.ron"),
        items: table("items.ron").with_unlisted(blanks),
        traps: table("traps.ron"),
        dungeons: table("dungeons.ron"),
        palettes: table("palettes.ron"),
        kits: table("kits.ron"),
        plans,
        vaults: Deferred::new(Box::new(vaults)),
        digest: asset_files::digest(&asset_files::built_in()),
        folder: None,
        own_files: Vec::new(),
    }
}

/// The id and the text of each entry of a built-in table file, such as `monsters.ron`.
pub(super) fn entries(file: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let text = asset_files::built_in_text(file);
    let (_, spans) =
        ENTRY_SPANS.iter().find(|(name, _)| *name == file).expect("build.rs lists every table");
    spans.iter().map(|(id, span)| (*id, &text[span.clone()]))
}

fn table<T: DeserializeOwned + 'static>(name: &str) -> Table<T> {
    let mut table = Table::default();
    for (id, entry) in entries(name) {
        let read = move || notation::from_ron(entry).expect(VALID);
        table.define(Id::named(id), Deferred::new(Box::new(read)), false);
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_content_is_what_the_validating_reader_makes() {
        fn entries<T: std::fmt::Debug>(table: &Table<T>) -> String {
            format!("{:?}", table.iter().collect::<Vec<_>>())
        }
        let all = |it: Content| {
            let tables = [
                entries(&it.monsters),
                entries(&it.items),
                entries(&it.traps),
                entries(&it.dungeons),
                entries(&it.kits),
            ];
            (
                tables,
                entries(&it.palettes),
                entries(&it.plans),
                format!("{:?}", (it.tuning, &*it.vaults, &*it.all_puzzles)),
                it.digest,
            )
        };
        assert!(all(deferred()) == all(Content::checked(None).unwrap()));
    }
}
