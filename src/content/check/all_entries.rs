//! Validating every entry of loaded content, and reporting each error with its file and line.

use std::cell::RefCell;
use std::collections::BTreeSet;

use super::audit::Audit;
use super::entry_rules::Validate;
use crate::content::load::asset_files::{self, AssetFile};
use crate::content::load::entry_text::{EntryText, entries_of};
use crate::content::{Content, Id, Table};
use crate::floor::Plan;
use crate::support::problem::Problem;

/// Every error in the content. `unread` lists the ids that failed to parse. If `tried` is given,
/// floors are also generated from each dungeon's plans.
pub(in crate::content) fn problems(
    content: &Content,
    files: &[AssetFile],
    unread: &[String],
    tried: Option<RefCell<Vec<Plan>>>,
) -> Vec<Problem> {
    let is_modded = asset_files::is_modded(files);
    let mut inspection =
        Inspection { content, files, is_modded, unread, tried, problems: Vec::new() };
    if unread.is_empty() {
        inspection.drawings();
    }
    inspection.tuning();
    inspection.table("monsters.ron", &content.monsters);
    inspection.table("items.ron", &content.items);
    inspection.table("traps.ron", &content.traps);
    inspection.table("dungeons.ron", &content.dungeons);
    inspection.table("palettes.ron", &content.palettes);
    inspection.table("kits.ron", &content.kits);
    inspection.names();
    inspection.problems
}

/// The state of one pass over all the content, with the errors found so far.
struct Inspection<'a> {
    content: &'a Content,
    files: &'a [AssetFile],
    is_modded: bool,
    unread: &'a [String],
    tried: Option<RefCell<Vec<Plan>>>,
    problems: Vec<Problem>,
}

impl<'a> Inspection<'a> {
    /// Checks the puzzles, vaults and layouts. Under a mod only its own are checked, since built-in
    /// ones that it breaks are dropped.
    fn drawings(&mut self) {
        let (content, is_modded) = (self.content, self.is_modded);
        for puzzle in content.all_puzzles.iter().filter(|it| it.is_own || !is_modded) {
            if let Err(problem) = content.check_things(&puzzle.floor) {
                self.problems.push(problem.in_file(&puzzle.path));
            }
        }
        for vault in content.vaults.iter().filter(|it| it.is_own || !is_modded) {
            if let Err(problem) = content.check_vault(&vault.floor) {
                let entry = Some(vault.floor.title().into());
                self.problems.push(Problem { entry, ..problem.in_file(&vault.path) });
            }
        }
        for file in self.files.iter().filter(|file| file.is_own) {
            let plan =
                asset_files::plan_name(file).and_then(|name| content.plans.get(Id::named(name)));
            for floor in plan.into_iter().flat_map(Plan::drawings) {
                if let Err(problem) = content.check_things(floor) {
                    self.problems.push(problem.in_file(&file.path));
                }
            }
        }
    }

    fn tuning(&mut self) {
        if let Some(file) = asset_files::parts(self.files, "tuning.ron").last() {
            let source = EntryText { id: String::new(), text: &file.text, line: 1 };
            self.entry(&self.content.tuning, &source, file);
        }
    }

    fn table<T: Validate>(&mut self, name: &'a str, table: &Table<T>) {
        let mut seen = BTreeSet::new();
        for file in asset_files::parts(self.files, name) {
            let sources = entries_of(file);
            if sources.is_empty() && table.iter().len() == 0 {
                let empty = Problem::new("there are no entries");
                self.problems.push(empty.at_line(1).in_file(&file.path));
            }
            for source in sources {
                let id = Id::named(&source.id);
                if !file.is_own && table.is_own(id) {
                    continue;
                }
                if !seen.insert(source.id.clone()) {
                    let duplicate = Problem::new("duplicate id: it is defined above");
                    self.problems.push(source.blame(duplicate, file));
                } else if let Some(entry) = table.get(id) {
                    self.entry(entry, &source, file);
                }
            }
        }
    }

    /// Reports a mod's dungeon and plan that share a name, since the command line could not tell
    /// them apart.
    fn names(&mut self) {
        let plans = &self.content.plans;
        for file in asset_files::parts(self.files, "dungeons.ron").filter(|file| file.is_own) {
            for source in entries_of(file) {
                if plans.find(&source.id).is_some_and(|id| plans.is_own(id)) {
                    let clash = "a recipe or layout of this mod has the same name; rename one";
                    self.problems.push(source.blame(Problem::new(clash), file));
                }
            }
        }
    }

    fn entry(&mut self, entry: &impl Validate, source: &EntryText, file: &AssetFile) {
        let mut audit = Audit::new(self.content, source.text, self.unread);
        audit.tried = self.tried.as_ref();
        audit.may_lack_spawns = !file.is_own && self.is_modded;
        audit.id(&source.id);
        entry.validate(&mut audit);
        self.problems.extend(audit.problems.into_iter().map(|problem| source.blame(problem, file)));
    }
}
