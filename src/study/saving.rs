//! Saving a floor under study, so that what is saved can be opened again and nothing else is disturbed.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::export::{Format, export};
use super::{Origin, Specimen};
use crate::files;
use crate::floor::{Blueprint, Plan, Recipe, Stage, formats, read_layouts};
use crate::problem::{Problem, Result};

/// A file that a drawn floor was read from or has been saved in, and the floor as it stands there.
#[derive(Clone, Debug)]
pub struct Home {
    pub path: PathBuf,
    pub walls: Option<String>,
    pub index: usize,
    pub floor: Arc<Blueprint>,
}

impl Specimen {
    /// Whether saving there changes only this floor or recipe, and leaves the rest of the file.
    pub fn is_at_home(&self, path: &Path) -> bool {
        match self.plan {
            Plan::Recipe(_) => Recipe::load(path).is_ok(),
            _ => self.homes.iter().any(|home| files::is_same(&home.path, path)),
        }
    }

    pub fn save_recipe(&mut self, recipe: Recipe, path: &Path) -> Result<()> {
        if path.is_file() && self.is_at_home(path) {
            files::amend(path, files::RON_LIMIT, &|text| recipe.written_over(text))?;
        } else {
            files::write(path, &self.inputs(), recipe.to_ron().as_bytes())?;
        }
        self.origin = Origin::RecipeFile(path.into(), recipe);
        Ok(())
    }

    pub fn save_layout(&mut self, floor: Arc<Blueprint>, path: &Path) -> Result<()> {
        let place =
            self.homes.iter().position(|home| path.is_file() && files::is_same(&home.path, path));
        let home = match place.map(|place| &self.homes[place]) {
            Some(home) => {
                let index = std::cell::Cell::new(home.index);
                files::amend(path, files::DATA_LIMIT, &|text| {
                    let (text, found) = formats::amended(
                        text,
                        home.walls.as_deref(),
                        home.index,
                        &home.floor.tiles,
                        &floor.tiles,
                    )?;
                    index.set(found);
                    Ok(text)
                })?;
                Home { index: index.get(), ..home.clone() }
            }
            None => {
                files::write(path, &self.inputs(), &self.layout_file(&floor, path)?)?;
                Home { path: path.into(), walls: None, index: 0, floor: floor.clone() }
            }
        };
        if path.is_file() {
            self.origin = Origin::read(path, home.walls.as_deref())?;
            self.stage = Stage::down((home.index + 1).min(u16::MAX.into()) as u16);
            self.homes.retain(|other| !files::is_same(&other.path, path));
            self.homes.extend(self.origin.home(self.stage.depth));
        }
        Ok(())
    }

    fn layout_file(&self, floor: &Blueprint, path: &Path) -> Result<Vec<u8>> {
        let format = Format::of(path).ok().map(|format| format.unwrap_or(Format::keeping(floor)));
        let Some(format) = format.filter(|format| !format.is_picture()) else {
            return Err(Problem::new("a layout is saved under a name that ends in .txt or .json")
                .in_file(path));
        };
        let bytes = export(self, floor, format)?;
        let unreadable = |problem: Problem| {
            Problem::new(format!("it could not be opened again: {}", problem.message))
        };
        read_layouts(&String::from_utf8_lossy(&bytes), None).map_err(unreadable)?;
        Ok(bytes)
    }
}
