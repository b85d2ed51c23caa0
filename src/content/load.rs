//! From the text of assets to `Content`, keeping every problem and where it is.

use std::cell::RefCell;
use std::path::Path;
use std::sync::Arc;

use super::id::ready;
use crate::floor::Blueprint;

use serde::de::DeserializeOwned;

use super::audit::Audit;
use super::files::{self, File};
use super::validate::Validate;
use super::{Content, Id, Table, Tuning, Vault, fit};
use crate::floor::{Plan, Recipe, read_layouts};
use crate::notation;
use crate::notation::Entries;
use crate::problem::{Problem, Result};
use crate::text;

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
            Some(folder) => {
                files::with_overrides(folder, &mut problems).map_err(|problem| vec![problem])?
            }
            None => files::built_in(),
        };
        let mut reader = Reader { tried, ..Reader::new(&files, problems) };
        let Some(mut content) = reader.content() else { return Err(reader.problems) };
        if reader.is_modded() {
            let built_in = files::built_in();
            fit::to_mod(&mut content, || Reader::new(&built_in, Vec::new()).table("items.ron"));
        }
        reader.audit(&content);
        if !reader.problems.is_empty() {
            return Err(reader.problems);
        }
        // A save names the folder, and must find it from anywhere.
        let folder =
            folder.map(|folder| folder.canonicalize().unwrap_or_else(|_| folder.to_owned()));
        Ok(Self { folder, own_files: files::own(&files), ..content })
    }

    /// Whether a file has the name of one that an assets folder holds.
    pub fn is_asset_file(path: &Path) -> bool {
        files::is_table(&path.file_name().unwrap_or_default().to_string_lossy().to_lowercase())
    }

    pub fn has_assets(folder: &Path) -> bool {
        let is_asset = |path: &Path| {
            crate::files::is_ron(path)
                || ["recipes", "layouts", "vaults", "puzzles"].iter().any(|it| path.ends_with(it))
        };
        folder.read_dir().into_iter().flatten().flatten().any(|entry| is_asset(&entry.path()))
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

/// The name of the recipe or layout that a file holds.
pub(super) fn plan_name(file: &File) -> Option<&str> {
    let (_, leaf) =
        file.name.split_once('/').filter(|&(folder, _)| matches!(folder, "recipes" | "layouts"))?;
    Some(leaf.rsplit_once('.').map_or(leaf, |(stem, _)| stem))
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
pub(super) fn puzzles(file: &File) -> Result<Vec<super::Puzzle>> {
    let puzzle = |floor: Blueprint| super::Puzzle {
        name: super::Puzzle::name_for(floor.title()),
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

/// The text of one entry, and the line on which it starts.
struct Source<'a> {
    id: String,
    text: &'a str,
    line: usize,
}

fn sources(text: &str) -> Result<Vec<Source<'_>>> {
    let (mut line, mut counted) = (1, 0);
    let source = |(id, entry): (String, &'_ str)| {
        let offset = text::offset_in(text, entry);
        line += text::line_at(&text[counted..], offset - counted) - 1;
        counted = offset;
        Source { id, text: &text[offset..offset + entry.len()], line }
    };
    Ok(notation::entries(text)?.into_iter().map(source).collect())
}

impl Source<'_> {
    fn blame(&self, problem: Problem, file: &File) -> Problem {
        let line = self.line + problem.line.unwrap_or(1) - 1;
        let entry = Some(self.id.clone()).filter(|id| !id.is_empty());
        Problem { entry, ..problem }.at_line(line).in_file(&file.path)
    }
}

struct Reader<'a> {
    files: &'a [File],
    problems: Vec<Problem>,
    /// Entries that exist but could not be read; whatever names them is not to blame.
    unread: Vec<String>,
    tried: Option<RefCell<Vec<Plan>>>,
}

impl<'a> Reader<'a> {
    fn new(files: &'a [File], problems: Vec<Problem>) -> Self {
        Self { files, problems, unread: Vec::new(), tried: None }
    }

    fn is_modded(&self) -> bool {
        self.files.iter().any(|file| file.is_own)
    }

    fn parts(&self, table: &'a str) -> impl Iterator<Item = &'a File> + use<'a> {
        self.files.iter().filter(move |file| files::is_part_of(&file.name, table))
    }

    /// Nothing if a whole file is unreadable, as every use of it would then look wrong.
    fn content(&mut self) -> Option<Content> {
        let mut tuning = Some(Tuning::default());
        for file in self.parts("tuning.ron") {
            let changed = tuning?.changed_by(&file.text);
            tuning =
                changed.map_err(|problem| self.problems.push(problem.in_file(&file.path))).ok();
        }
        let (monsters, items, traps) =
            (self.table("monsters.ron"), self.table("items.ron"), self.table("traps.ron"));
        let (dungeons, palettes, plans) =
            (self.table("dungeons.ron"), self.table("palettes.ron"), self.plans());
        let kits = self.table("kits.ron");
        Some(Content {
            tuning: tuning?,
            kits: kits?,
            monsters: monsters?,
            items: items?,
            traps: traps?,
            dungeons: dungeons?,
            palettes: palettes?,
            plans,
            vaults: ready(self.drawings(vaults)),
            all_puzzles: ready(self.drawings(puzzles)),
            digest: files::digest(self.files),
            folder: None,
            own_files: Vec::new(),
        })
    }

    fn table<T: DeserializeOwned + Send + 'static>(&mut self, name: &'a str) -> Option<Table<T>> {
        let mut table = Table::default();
        for file in self.parts(name) {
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
            let Some(name) = plan_name(file) else { continue };
            let plan = match plans.is_own(Id::named(name)) {
                true => Err(Problem::new("another plan has this name")),
                false => plan(file),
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

    fn audit_drawings(&mut self, content: &Content) {
        for puzzle in content
            .all_puzzles
            .iter()
            .filter(|it| it.is_own || !self.is_modded())
            .collect::<Vec<_>>()
        {
            self.problems.extend(
                content.check_things(&puzzle.floor).err().map(|it| it.in_file(&puzzle.path)),
            );
        }
        for vault in content.vaults.iter() {
            let is_checked = vault.is_own || !self.is_modded();
            let problem = is_checked.then(|| content.check_vault(&vault.floor).err()).flatten();
            self.problems.extend(problem.map(|it| Problem {
                entry: Some(vault.floor.title().into()),
                ..it.in_file(&vault.path)
            }));
        }
        for file in self.files.iter().filter(|file| file.is_own) {
            let name = plan_name(file);
            let floors = name
                .and_then(|name| content.plans.get(Id::named(name)))
                .into_iter()
                .flat_map(Plan::drawings);
            self.problems.extend(
                floors.filter_map(|floor| {
                    Some(content.check_things(floor).err()?.in_file(&file.path))
                }),
            );
        }
    }

    fn audit(&mut self, content: &Content) {
        if self.unread.is_empty() {
            self.audit_drawings(content);
        }
        if let Some(file) = self.parts("tuning.ron").last() {
            self.judge(
                &content.tuning,
                &Source { id: String::new(), text: &file.text, line: 1 },
                file,
                content,
            );
        }
        self.audit_table("monsters.ron", &content.monsters, content);
        self.audit_table("items.ron", &content.items, content);
        self.audit_table("traps.ron", &content.traps, content);
        self.audit_table("dungeons.ron", &content.dungeons, content);
        self.audit_table("palettes.ron", &content.palettes, content);
        self.audit_table("kits.ron", &content.kits, content);
        self.audit_names(content);
    }

    /// A dungeon and a plan are both named on the command line, so a mod cannot give them one name.
    fn audit_names(&mut self, content: &Content) {
        for file in self.parts("dungeons.ron").filter(|file| file.is_own) {
            for source in sources(&file.text).unwrap_or_default() {
                if content.plans.find(&source.id).is_some_and(|id| content.plans.is_own(id)) {
                    let clash = Problem::new(
                        "a recipe or layout of this mod has the same name; rename one",
                    );
                    self.problems.push(source.blame(clash, file));
                }
            }
        }
    }

    fn audit_table<T: Validate>(&mut self, name: &'a str, table: &Table<T>, content: &Content) {
        let mut seen = std::collections::BTreeSet::new();
        for file in self.parts(name) {
            let sources = sources(&file.text).unwrap_or_default();
            if sources.is_empty() && table.iter().len() == 0 {
                self.problems
                    .push(Problem::new("there are no entries").at_line(1).in_file(&file.path));
            }
            for source in sources {
                if !file.is_own && table.is_own(Id::named(&source.id)) {
                    continue;
                }
                if !seen.insert(source.id.clone()) {
                    self.problems.push(
                        source.blame(Problem::new("duplicate id: it is defined above"), file),
                    );
                } else if let Some(entry) = table.get(Id::named(&source.id)) {
                    self.judge(entry, &source, file, content);
                }
            }
        }
    }

    fn judge(&mut self, entry: &impl Validate, source: &Source, file: &File, content: &Content) {
        let mut audit = Audit::new(content, source.text, &self.unread);
        (audit.tried, audit.makes_do) = (self.tried.as_ref(), !file.is_own && self.is_modded());
        audit.id(&source.id);
        entry.validate(&mut audit);
        self.problems.extend(audit.problems.into_iter().map(|problem| source.blame(problem, file)));
    }
}
