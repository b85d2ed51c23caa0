//! From the text of assets to `Content`, keeping every problem and where it is.

pub(super) mod asset_files;
mod built_in;
pub(super) mod entry_text;
mod mod_compat;

use std::cell::RefCell;
use std::path::Path;
use std::sync::Arc;

use serde::de::DeserializeOwned;

use super::check::all_entries;
use super::id::ready;
use super::{Content, Id, ItemKind, Puzzle, Table, Tuning, Vault};
use crate::floor::{Blueprint, Plan, Recipe};
use crate::formats::read_layouts;
use crate::support::notation::{self, Entries};
use crate::support::problem::{Problem, Result};

use asset_files::File;
use entry_text::{Source, sources};

impl Content {
    /// Reads and validates the built-in content under the overrides in `folder`.
    pub fn checked(folder: Option<&Path>) -> Result<Self, Vec<Problem>> {
        Self::read(folder, Some(RefCell::default()))
    }

    fn read(
        folder: Option<&Path>,
        tried: Option<RefCell<Vec<Plan>>>,
    ) -> Result<Self, Vec<Problem>> {
        let mut problems = Vec::new();
        let files = match folder {
            Some(folder) => asset_files::with_overrides(folder, &mut problems)
                .map_err(|problem| vec![problem])?,
            None => asset_files::built_in(),
        };
        let mut reader = Reader::new(&files, problems);
        let Some(mut content) = reader.content() else { return Err(reader.problems) };
        if asset_files::is_modded(&files) {
            let built_in = asset_files::built_in();
            mod_compat::to_mod(&mut content, || {
                Reader::new(&built_in, Vec::new()).table("items.ron")
            });
        }
        reader.problems.extend(all_entries::problems(&content, &files, &reader.unread, tried));
        if !reader.problems.is_empty() {
            return Err(reader.problems);
        }
        // A save names the folder, and must find it from anywhere.
        let folder =
            folder.map(|folder| folder.canonicalize().unwrap_or_else(|_| folder.to_owned()));
        Ok(Self { folder, own_files: asset_files::own(&files), ..content })
    }

    /// Whether a file has the name of one that an assets folder holds.
    pub fn is_asset_file(path: &Path) -> bool {
        asset_files::is_table(
            &path.file_name().unwrap_or_default().to_string_lossy().to_lowercase(),
        )
    }

    /// Whether a folder is known to hold nothing that would change the game. One that cannot be read is not.
    pub fn lacks_assets(folder: &Path) -> bool {
        asset_files::listed(folder).is_ok_and(|found| found.is_empty())
    }

    /// The content to play with. A dungeon's plans are left to `try_dungeon`.
    pub fn load(folder: Option<&Path>) -> Result<Arc<Self>> {
        let Some(folder) = folder else { return Ok(Self::built_in()) };
        Self::read(Some(folder), None).map(Arc::new).map_err(|mut problems| {
            let mut first = problems.remove(0);
            if !problems.is_empty() {
                first.message += &format!(
                    " (`undermaze check {}` lists {} more)",
                    folder.display(),
                    problems.len()
                );
            }
            first
        })
    }
}

pub(super) fn plan(file: &File) -> Result<Plan> {
    if file.name.starts_with("recipes/") {
        return Recipe::parse(&file.text).map(Plan::Recipe);
    }
    let mut others: Vec<_> = read_layouts(&file.text, None)?.into_iter().map(Arc::new).collect();
    let first = others.remove(0);
    Ok(if others.is_empty() { Plan::Fixed(first) } else { Plan::OneOf(first, others) })
}

/// None, unless it is a file of vaults.
pub(super) fn vaults(file: &File) -> Result<Vec<Vault>> {
    let vault = |floor| Vault { floor, path: file.path.clone(), is_own: file.is_own };
    Ok(titled(file, "vaults/")?.into_iter().map(vault).collect())
}

/// The same for puzzles.
pub(super) fn puzzles(file: &File) -> Result<Vec<Puzzle>> {
    let puzzle = |floor: Blueprint| Puzzle {
        name: Puzzle::name_for(floor.title()),
        floor: floor.into(),
        path: file.path.clone(),
        is_own: file.is_own,
    };
    Ok(titled(file, "puzzles/")?.into_iter().map(puzzle).collect())
}

/// The floors of a file that is in a folder, each with a title.
fn titled(file: &File, folder: &str) -> Result<Vec<Blueprint>> {
    let Some(leaf) = file.name.strip_prefix(folder) else { return Ok(Vec::new()) };
    let mut floors = read_layouts(&file.text, None)?;
    for (floor, number) in floors.iter_mut().zip(1..) {
        floor.notes.title =
            Some(floor.name().map_or_else(|| format!("{leaf} {number}"), String::from));
    }
    Ok(floors)
}

struct Reader<'a> {
    files: &'a [File],
    problems: Vec<Problem>,
    /// Entries that exist but could not be read; whatever names them is not to blame.
    unread: Vec<String>,
}

impl<'a> Reader<'a> {
    fn new(files: &'a [File], problems: Vec<Problem>) -> Self {
        Self { files, problems, unread: Vec::new() }
    }

    /// Nothing if a whole file is unreadable, as every use of it would then look wrong.
    fn content(&mut self) -> Option<Content> {
        let mut tuning = Some(Tuning::default());
        for file in asset_files::parts(self.files, "tuning.ron") {
            let changed = tuning?.changed_by(&file.text);
            tuning =
                changed.map_err(|problem| self.problems.push(problem.in_file(&file.path))).ok();
        }
        let (monsters, items, traps) =
            (self.table("monsters.ron"), self.table("items.ron"), self.table("traps.ron"));
        let (dungeons, palettes, plans) =
            (self.table("dungeons.ron"), self.table("palettes.ron"), self.plans());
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

    fn table<T: DeserializeOwned + Send + 'static>(&mut self, name: &'a str) -> Option<Table<T>> {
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

    /// RON stops at its first mistake, so each entry of a faulty file is read alone.
    fn one_by_one<T: DeserializeOwned>(
        &mut self,
        file: &File,
        first: Problem,
    ) -> Option<Vec<(String, T)>> {
        let sources =
            sources(&file.text).map_err(|_| self.problems.push(first.in_file(&file.path))).ok()?;
        let read = |source: Source| {
            let entry = notation::from_ron(source.text).map_err(|problem| {
                self.problems.push(source.blame(problem, file));
                self.unread.push(source.id.clone());
            });
            Some((source.id, entry.ok()?))
        };
        Some(sources.into_iter().filter_map(read).collect())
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

    fn drawings<T>(&mut self, of: fn(&File) -> Result<Vec<T>>) -> Vec<T> {
        let read = |file: &File| {
            of(file).map_err(|problem| self.problems.push(problem.in_file(&file.path)))
        };
        self.files.iter().flat_map(read).flatten().collect()
    }
}
