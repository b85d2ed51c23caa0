//! The built-in content, with each entry left as text until it is wanted.
//!
//! A test holds it equal to what the full reader makes, so that starting the game need not validate it.

use std::sync::{Arc, LazyLock};

use serde::de::DeserializeOwned;

use super::asset_files;
use crate::content::id::Deferred;
use crate::content::{Content, Id, Table, Tuning};
use crate::support::notation::{self, Entries};
use crate::support::text;

const VALID: &str = "the built-in content is valid";

/// How the first line of each entry of a built-in table begins.
const ENTRY: &str = "    \"";

impl Content {
    pub fn built_in() -> Arc<Self> {
        static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| Arc::new(unread()));
        CONTENT.clone()
    }
}

fn unread() -> Content {
    let mut plans = Table::default();
    for file in asset_files::built_in() {
        if let Some(name) = asset_files::plan_name(&file) {
            let id = Id::named(name);
            plans.define(
                id,
                Deferred::new(Box::new(move || super::plan(&file).expect(VALID))),
                false,
            );
        }
    }
    let vaults = || {
        asset_files::built_in().iter().flat_map(|file| super::vaults(file).expect(VALID)).collect()
    };
    let puzzles = || {
        asset_files::built_in().iter().flat_map(|file| super::puzzles(file).expect(VALID)).collect()
    };
    let tuning =
        Tuning::default().changed_by(asset_files::built_in_text("tuning.ron")).expect(VALID);
    let blanks = crate::content::ItemKind::blanks(tuning.throw_range);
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

/// The id of each entry of a table, and its text from the id on.
pub(in crate::content) fn entries(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let text = text.trim_end().trim_end_matches('}');
    let openings = text.lines().filter_map(|line| line.strip_prefix(ENTRY));
    let starts: Vec<usize> = openings.map(|line| text::offset_in(text, line)).collect();
    (0..starts.len()).map(move |index| {
        let end = starts.get(index + 1).map_or(text.len(), |next| next - ENTRY.len());
        let entry = &text[starts[index]..end];
        (entry.split_once('"').expect(VALID).0, entry)
    })
}

fn table<T: DeserializeOwned + 'static>(name: &str) -> Table<T> {
    let mut table = Table::default();
    for (id, entry) in entries(asset_files::built_in_text(name)) {
        let read = move || {
            let mut entries: Entries<T> =
                notation::from_ron(&format!("{{\"{entry}\n}}")).expect(VALID);
            entries.0.swap_remove(0).1
        };
        table.define(Id::named(id), Deferred::new(Box::new(read)), false);
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_what_the_full_reader_makes() {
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
        assert!(all(unread()) == all(Content::checked(None).unwrap()));
    }
}
