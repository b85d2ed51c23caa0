//! Loading [`Content`] from the built-in asset files and a mod's folder.

pub(super) mod asset_files;
mod built_in;
pub(super) mod entry_text;
mod floor_files;
mod mod_compat;
mod reader;

use std::cell::RefCell;
use std::path::Path;
use std::sync::Arc;

use super::Content;
use super::check::all_entries;
use crate::floor::Plan;
use crate::support::problem::{Problem, Result};
use reader::ContentReader;

impl Content {
    /// Loads the built-in content with the mod in `folder` laid over it, and runs every check,
    /// including trial floors. Returns all the errors.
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
        let mut reader = ContentReader::new(&files, problems);
        let Some(mut content) = reader.content() else { return Err(reader.problems) };
        if asset_files::is_modded(&files) {
            let built_in = asset_files::built_in();
            mod_compat::adapt_built_ins(&mut content, || {
                ContentReader::new(&built_in, Vec::new()).table("items.ron")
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

    /// Whether a file's name is that of an asset table, such as `monsters.ron` or
    /// `bats.monsters.ron`.
    pub fn is_asset_file(path: &Path) -> bool {
        asset_files::is_table(
            &path.file_name().unwrap_or_default().to_string_lossy().to_lowercase(),
        )
    }

    /// Whether a folder can be read and holds no asset files.
    pub fn lacks_assets(folder: &Path) -> bool {
        asset_files::listed(folder).is_ok_and(|found| found.is_empty())
    }

    /// Loads the content to play with, and returns only the first error. Generating trial floors is
    /// left to [`Self::try_dungeon`].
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
