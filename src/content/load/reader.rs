//! Parsing asset files into [`Content`], and collecting every error rather than stopping at the first.

use serde::de::DeserializeOwned;

use super::asset_files::{self, AssetFile};
use super::entry_text::sources;
use super::floor_files::{plan, puzzles, vaults};
use crate::content::table::ready;
use crate::content::{Content, Id, ItemKind, Table, Tuning};
use crate::floor::Plan;
use crate::support::notation::{self, Entries};
use crate::support::problem::{Problem, Result};

/// Parses a set of asset files, and keeps the errors that it meets.
pub(super) struct ContentReader<'a> {
    files: &'a [AssetFile],
    pub problems: Vec<Problem>,
    /// The ids of entries that failed to parse. A reference to one is not reported as a second
    /// error.
    pub unread: Vec<String>,
}

impl<'a> ContentReader<'a> {
    pub fn new(files: &'a [AssetFile], problems: Vec<Problem>) -> Self {
        Self { files, problems, unread: Vec::new() }
    }

    /// Parses all the files. Returns `None` if a whole table is unreadable, since every reference
    /// to its entries would then look wrong too.
    pub fn content(&mut self) -> Option<Content> {
        let tuning = self.tuning();
        let monsters = self.table("monsters.ron");
        let items = self.table("items.ron");
        let traps = self.table("traps.ron");
        let dungeons = self.table("dungeons.ron");
        let palettes = self.table("palettes.ron");
        let plans = self.plans();
        let kits = self.table("kits.ron");
        let tuning = tuning?;
        let blanks = ItemKind::blanks(tuning.throw_range);
        Some(Content {
            tuning,
            kits: kits?,
            monsters: monsters?,
            items: items?.with_unlisted(blanks),
            traps: traps?,
            dungeons: dungeons?,
            palettes: palettes?,
            plans,
            vaults: ready(self.drawings(vaults)),
            all_puzzles: ready(self.drawings(puzzles)),
            digest: asset_files::digest(self.files),
            folder: None,
            own_files: Vec::new(),
        })
    }

    fn tuning(&mut self) -> Option<Tuning> {
        let mut tuning = Tuning::default();
        for file in asset_files::parts(self.files, "tuning.ron") {
            match tuning.changed_by(&file.text) {
                Ok(changed) => tuning = changed,
                Err(problem) => {
                    self.problems.push(problem.in_file(&file.path));
                    return None;
                }
            }
        }
        Some(tuning)
    }

    pub fn table<T: DeserializeOwned + Send + 'static>(
        &mut self,
        name: &'a str,
    ) -> Option<Table<T>> {
        let mut table = Table::default();
        for file in asset_files::parts(self.files, name) {
            let entries = match notation::from_ron::<Entries<T>>(&file.text) {
                Ok(entries) => entries.0,
                Err(first) => self.one_by_one(file, first)?,
            };
            for (id, entry) in entries {
                table.define(Id::named(&id), ready(entry), file.is_own);
            }
        }
        Some(table)
    }

    /// Parses each entry of a faulty file separately, to report all their errors. `ron` itself
    /// stops at the first.
    fn one_by_one<T: DeserializeOwned>(
        &mut self,
        file: &AssetFile,
        first: Problem,
    ) -> Option<Vec<(String, T)>> {
        let Ok(sources) = sources(&file.text) else {
            self.problems.push(first.in_file(&file.path));
            return None;
        };
        let mut entries = Vec::new();
        for source in sources {
            match notation::from_ron(source.text) {
                Ok(entry) => entries.push((source.id, entry)),
                Err(problem) => {
                    self.problems.push(source.blame(problem, file));
                    self.unread.push(source.id);
                }
            }
        }
        Some(entries)
    }

    fn plans(&mut self) -> Table<Plan> {
        let mut plans = Table::default();
        for file in self.files {
            let Some(name) = asset_files::plan_name(file) else { continue };
            let plan = if plans.is_own(Id::named(name)) {
                Err(Problem::new("another plan has this name"))
            } else {
                plan(file)
            };
            match plan {
                Ok(plan) => plans.define(Id::named(name), ready(plan), file.is_own),
                Err(problem) => {
                    self.problems.push(problem.in_file(&file.path));
                    self.unread.push(name.to_owned());
                }
            }
        }
        plans
    }

    fn drawings<T>(&mut self, of: fn(&AssetFile) -> Result<Vec<T>>) -> Vec<T> {
        let mut all = Vec::new();
        for file in self.files {
            match of(file) {
                Ok(found) => all.extend(found),
                Err(problem) => self.problems.push(problem.in_file(&file.path)),
            }
        }
        all
    }
}
