//! Saving a floor under study, so that what is saved can be opened again and nothing else is disturbed.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::export::{Format, export};
use super::{Origin, Specimen};
use crate::files;
use crate::floor::formats::{self, Naming};
use crate::floor::{Blueprint, Plan, Recipe, Stage};
use crate::problem::{Problem, Result};

/// A file that a drawn floor was read from or has been saved in, and the floor as it stands there.
#[derive(Clone, Debug)]
pub struct Home {
    pub path: PathBuf,
    pub naming: Option<Naming>,
    pub is_amendable: bool,
    pub index: usize,
    pub floor: Arc<Blueprint>,
}

impl Specimen {
    /// Whether saving there changes only this floor or recipe, and leaves the rest of the file.
    pub fn is_at_home(&self, path: &Path) -> bool {
        match self.plan {
            Plan::Recipe(_) => files::peek(path, files::RON_LIMIT).is_ok_and(|bytes| {
                files::can_amend(&bytes) && Recipe::parse(&files::decode(&bytes)).is_ok()
            }),
            _ => self.home_at(path).is_some(),
        }
    }

    fn home_at(&self, path: &Path) -> Option<&Home> {
        let home =
            self.homes.iter().find(|home| path.is_file() && files::is_same(&home.path, path))?;
        // Another tool's file has more in it than we read, unless it is just as we would write it.
        let is_our_own = || {
            let written = self.layout_file(&home.floor, path).ok();
            written.is_some() && written == files::peek(path, files::DATA_LIMIT).ok()
        };
        (home.is_amendable || is_our_own()).then_some(home)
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
        if path.is_file() {
            self.origin = Origin::read(path, home.and_then(|home| home.naming).as_ref())?;
            self.stage = Stage::down((index.get() + 1).min(u16::MAX.into()) as u16);
            self.homes.retain(|other| !files::is_same(&other.path, path));
            self.homes.extend(self.origin.home(self.stage.depth));
        }
        Ok(())
    }

    /// Writes a floor to a file of its own, and goes on studying it where it was.
    pub fn save_copy(&self, floor: &Blueprint, path: &Path) -> Result<()> {
        files::write_output(path, &self.layout_file(floor, path)?)
    }

    fn layout_file(&self, floor: &Blueprint, path: &Path) -> Result<Vec<u8>> {
        // Text can take in whatever is drawn next, which digits cannot.
        let usual = if matches!(self.origin, Origin::Loose(_)) {
            Format::Text
        } else {
            Format::keeping(floor)
        };
        let format = Format::of(path).ok().map(|format| format.unwrap_or(usual));
        let Some(format) = format.filter(|format| !format.is_picture()) else {
            let message =
                "a layout is saved under a name that ends in .txt, .json, .tmx, .csv or .xp";
            return Err(Problem::new(message).in_file(path));
        };
        // It is the drawing that is saved, and not what a dungeon would add to it.
        let drawing = Self { origin: Origin::Loose(floor.clone().into()), ..self.clone() };
        let bytes = export(&drawing, floor, format)?;
        let unreadable = |problem: Problem| {
            Problem::new(format!("it could not be opened again: {}", problem.message))
        };
        match &formats::import(&bytes, None).map_err(unreadable)?.floors[..] {
            [read] if formats::is_alike(read, floor) => Ok(bytes),
            _ => {
                Err(Problem::new("that format cannot hold all of this floor; .json can")
                    .in_file(path))
            }
        }
    }
}
