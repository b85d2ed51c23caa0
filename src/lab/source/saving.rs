//! Saving the lab's floor or recipe to a file, so that it can be opened again and the rest of the
//! file is left as it was.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::content::Id;
use crate::floor::{Blueprint, Notes, Plan, Recipe, Stage};
use crate::formats::{self, WallNaming};
use crate::lab::export::{Format, export};
use crate::lab::{FloorSpec, Origin};
use crate::support::files;
use crate::support::problem::{Problem, Result};

/// The place in a file where a drawn floor was read from or last saved.
#[derive(Clone, Debug)]
pub struct SavedLocation {
    pub path: PathBuf,
    pub naming: Option<WallNaming>,
    /// Whether the floor can be saved back without disturbing the rest of the file.
    pub is_amendable: bool,
    /// Which of the file's floors it is, counting from 0.
    pub index: usize,
    /// The floor as the file has it, without any unsaved edits.
    pub floor: Arc<Blueprint>,
}

impl FloorSpec {
    /// The file that this floor or recipe is saved back to: the one it was opened from, or one of a mod's.
    pub fn own_file(&self) -> Option<PathBuf> {
        match (&self.origin, &self.plan) {
            (Origin::RecipeFile(path, _), Plan::Recipe(_)) => Some(path.clone()),
            (Origin::LayoutFile(_), _) => self.origin.path().map(PathBuf::from),
            (Origin::Named(id), Plan::Recipe(_)) => self.mod_file(*id),
            (Origin::Named(_) | Origin::Dungeon(_), Plan::Fixed(_)) => {
                self.homes.last().map(|home| home.path.clone())
            }
            _ => None,
        }
    }

    /// The file of the mod's that holds a recipe or layout, unless that is built in.
    fn mod_file(&self, id: Id<Plan>) -> Option<PathBuf> {
        let holds_it = |name: &Path| {
            (name.starts_with("recipes") || name.starts_with("layouts"))
                && name.file_stem().is_some_and(|stem| stem == id.name())
        };
        let file = self.content.own_files.iter().find(|file| holds_it(Path::new(&file.name)))?;
        Some(file.path.clone())
    }

    /// Where the loaded mod keeps this floor, if it is one of the mod's layouts.
    fn home_in_mod(&self, floor: &Blueprint) -> Option<SavedLocation> {
        let plans = &self.content.plans;
        let candidates = match self.origin {
            Origin::Named(id) => vec![id],
            _ => plans.iter().map(|(id, _)| id).filter(|&id| plans.is_own(id)).collect(),
        };
        candidates.into_iter().find_map(|id| {
            let index = plans[id].drawings().iter().position(|drawn| *drawn == floor)?;
            Origin::read(&self.mod_file(id)?, None)
                .ok()?
                .home(u16::try_from(index + 1).ok()?)
                .map(|home| SavedLocation { floor: floor.clone().into(), ..home })
        })
    }

    /// A copy fixed on `floor` for the editor. If the floor is one of a mod's layouts, the copy
    /// knows which file to save it back to.
    pub fn for_editing(&self, floor: Arc<Blueprint>) -> Self {
        let mut fixed = self.fixed(floor.clone());
        if matches!(self.origin, Origin::Named(_) | Origin::Dungeon(_)) {
            // The mod may not have been reloaded since this floor was last saved in it.
            fixed.homes.retain(|home| formats::is_alike(&home.floor, &floor));
            fixed.homes.extend(self.home_in_mod(&floor));
        }
        fixed
    }

    /// Whether saving to `path` would replace only this floor or recipe, and so needs no
    /// confirmation.
    pub fn is_at_home(&self, path: &Path) -> bool {
        match self.plan {
            Plan::Recipe(_) => files::peek(path, files::RON_LIMIT).is_ok_and(|bytes| {
                files::can_amend(&bytes) && Recipe::parse(&files::decode(&bytes)).is_ok()
            }),
            _ => self.home_at(path).is_some(),
        }
    }

    fn home_at(&self, path: &Path) -> Option<&SavedLocation> {
        let home =
            self.homes.iter().find(|home| path.is_file() && files::is_same(&home.path, path))?;
        // Another tool's file has more in it than we read, unless it is just as we would write it.
        let is_our_own = || {
            let written = self.layout_file(&home.floor, path).ok();
            written.is_some() && written == files::peek(path, files::DATA_LIMIT).ok()
        };
        if home.is_amendable || is_our_own() { Some(home) } else { None }
    }

    pub fn save_recipe(&mut self, recipe: Recipe, path: &Path) -> Result<()> {
        if path.is_file() && self.is_at_home(path) {
            files::amend(path, files::RON_LIMIT, &|text| recipe.written_over(text))?;
        } else {
            files::write_output(path, recipe.to_ron().as_bytes())?;
        }
        self.origin = Origin::RecipeFile(path.into(), recipe);
        Ok(())
    }

    pub fn save_layout(&mut self, floor: Arc<Blueprint>, path: &Path) -> Result<()> {
        let (home, index) = (self.home_at(path).cloned(), std::cell::Cell::new(0));
        match &home {
            Some(home) if home.is_amendable => files::amend(path, files::DATA_LIMIT, &|text| {
                let (text, found) =
                    formats::amended(text, home.naming.as_ref(), home.index, &home.floor, &floor)?;
                index.set(found);
                Ok(text)
            })?,
            Some(_) => files::write_back(path, &self.layout_file(&floor, path)?)?,
            None => self.save_copy(&floor, path)?,
        }
        if !path.is_file() {
            return Ok(());
        }
        let is_in_mod =
            home.is_some() && matches!(self.origin, Origin::Named(_) | Origin::Dungeon(_));
        let file = Origin::read(path, home.and_then(|home| home.naming).as_ref())?;
        let number = (index.get() + 1).min(u16::MAX.into()) as u16;
        self.homes.retain(|other| !files::is_same(&other.path, path));
        self.homes.extend(file.home(number));
        // A mod's floor is still studied under its name, or at its place in its dungeon.
        if !is_in_mod {
            self.play_depth = self.chosen_depth();
            self.origin = file;
            self.stage = Stage::down(number);
        }
        Ok(())
    }

    /// Writes `floor` to a file of its own, without making that file the lab's source.
    pub fn save_copy(&self, floor: &Blueprint, path: &Path) -> Result<()> {
        files::write_output(path, &self.layout_file(floor, path)?)
    }

    /// The bytes of `floor` in the format that `path`'s extension implies. It fails if reading them
    /// back would not give the same floor.
    fn layout_file(&self, floor: &Blueprint, path: &Path) -> Result<Vec<u8>> {
        let bytes = match Format::of(path) {
            Ok(None) => {
                // A new drawing is saved as text, which unlike digits can hold things added later.
                let is_new = matches!(self.origin, Origin::Loose(_));
                to_txt(floor, !is_new && Format::keeping(floor) == Format::Digits)
            }
            Ok(Some(Format::Text)) => to_txt(floor, false),
            Ok(Some(format)) if !format.is_picture() => {
                // It is the drawing that is saved, and not what a dungeon would add to it.
                let drawing = Self { origin: Origin::Loose(floor.clone().into()), ..self.clone() };
                export(&drawing, floor, format)?
            }
            _ => {
                let message =
                    "a layout is saved under a name that ends in .txt, .json, .tmx, .csv or .xp";
                return Err(Problem::new(message).in_file(path));
            }
        };
        let unreadable = |problem: Problem| {
            Problem::new(format!("it could not be opened again: {}", problem.message))
        };
        match &formats::import(&bytes, None).map_err(unreadable)?.floors[..] {
            [read] if formats::is_alike(read, floor) && plays_alike(&read.notes, &floor.notes) => {
                Ok(bytes)
            }
            _ => {
                Err(Problem::new("that format cannot hold all of this floor; .txt can")
                    .in_file(path))
            }
        }
    }
}

/// Whether two floors have the same notes that affect play: kit, hint, danger and weight.
fn plays_alike(a: &Notes, b: &Notes) -> bool {
    (&a.kit, &a.hint, a.danger, a.weight) == (&b.kit, &b.hint, b.danger, b.weight)
}

/// Writes a floor in the plainest text format that keeps its size, title and things.
fn to_txt(floor: &Blueprint, prefers_digits: bool) -> Vec<u8> {
    let plain = if prefers_digits && floor.name().is_none() {
        [formats::to_digits(&floor.tiles), b"\n".into()].concat()
    } else {
        let mut titled = floor.clone();
        titled.notes.title = floor.name().map(String::from);
        formats::to_text(&titled)
    };
    let read = formats::import(&plain, None).map(|import| import.floors).unwrap_or_default();
    let is_same = |read: &Blueprint| {
        (read.tiles.bounds(), read.name()) == (floor.tiles.bounds(), floor.name())
            && formats::is_alike(read, floor)
    };
    if matches!(&read[..], [only] if is_same(only)) {
        plain
    } else {
        formats::to_layout_file(floor)
    }
}
