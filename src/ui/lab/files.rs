//! Saving and exporting from the lab: ask for a name, ask before replacing, then write.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::bench::Bench;
use crate::floor::{Layout, Plan};
use crate::input::{self, Problem, Result};
use crate::present::Ink;
use crate::rng::Stage;
use crate::tools::export::{Format, export};
use crate::tools::{Origin, Specimen};
use crate::ui::job::Job;
use crate::ui::screen::{Reply, Request};
use crate::ui::screens::{Menu, Prompt};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Saving {
    Recipe,
    Layout,
    Export(Format),
}

const EXPORTS: [(Format, &str, &str); 5] = [
    (Format::Png, "png", "PNG: a picture of the floor"),
    (Format::Gif, "gif", "GIF: the generator at work"),
    (Format::Text, "txt", "Text: # and ."),
    (Format::Digits, "txt", "Digits: 0 to 6"),
    (Format::Json, "json", "JSON: rooms, doors, stairs and recipe"),
];

/// A drawn layout has no generator for a GIF to show.
fn exports(plan: &Plan) -> impl Iterator<Item = (Format, &'static str)> {
    let offered = |format| format != Format::Gif || plan.recipe().is_some();
    EXPORTS
        .into_iter()
        .filter_map(move |(format, _, label)| offered(format).then_some((format, label)))
}

impl Saving {
    pub fn export_menu(plan: &Plan) -> Menu {
        Menu::of("Export", exports(plan).map(|(_, label)| label.into()))
    }

    pub fn export(plan: &Plan, choice: usize) -> Option<Self> {
        exports(plan).nth(choice).map(|(format, _)| Self::Export(format))
    }
}

pub struct Saver {
    saving: Saving,
    path: PathBuf,
}

impl Saver {
    pub fn begin(saving: Saving, specimen: &Specimen) -> (Self, Prompt) {
        let name = specimen.origin.name();
        let (title, about, suggestion) = match (saving, &specimen.origin) {
            (Saving::Recipe, Origin::RecipeFile(path, _)) => {
                ("Save the recipe", "As RON.", path.display().to_string())
            }
            (Saving::Recipe, _) => (
                "Save the recipe",
                "As RON, which gen, play and a dungeon accept.",
                format!("my-{name}.ron"),
            ),
            (Saving::Layout, _) => (
                "Save the layout",
                "As digits, or as JSON if the name ends in .json.",
                format!("{name}-edited.txt"),
            ),
            (Saving::Export(format), _) => {
                let extension = EXPORTS
                    .iter()
                    .find(|&&(known, ..)| known == format)
                    .map_or("", |&(_, extension, _)| extension);
                ("Export", "The name of the file.", format!("{name}-{}.{extension}", specimen.seed))
            }
        };
        (Self { saving, path: PathBuf::new() }, Prompt::new(title, about, suggestion))
    }

    /// Takes the name or the leave to replace, and gives a further question if there is one.
    pub fn answer(&mut self, reply: Reply, bench: &mut Bench) -> Result<Option<Menu>> {
        if let Reply::Text(name) = reply {
            if name.is_empty() {
                return Err(Problem::new("nothing was saved, as no name was given"));
            }
            self.path = name.into();
            if self.path.exists() {
                let text = format!(
                    "{} exists already, and is about to be written over.",
                    self.path.display()
                );
                return Ok(Some(Menu::confirm(
                    "Replace the file?",
                    &text,
                    "Replace it",
                    Request::reply(Reply::Choice(1)),
                )));
            }
        }
        let (path, specimen) = (self.path.clone(), bench.specimen.clone());
        let saved = format!("Saved {}.", path.display());
        match (self.saving, &specimen.plan) {
            (Saving::Export(format), _) => {
                let layout = bench.layout()?;
                bench.note(format!("Writing {}.", path.display()), Ink::Dim);
                bench.writing = Job::start(move || {
                    input::write_whole(&path, &export(&specimen, &layout, format)?).map(|()| saved)
                });
                return Ok(None);
            }
            (Saving::Recipe, Plan::Recipe(recipe)) => {
                bench.layout()?;
                input::write_whole(&path, recipe.to_ron().as_bytes())?;
                bench.specimen.origin = Origin::RecipeFile(path, *recipe);
            }
            _ => {
                let (layout, format) =
                    (bench.layout()?, Format::of(&path).filter(|format| !format.is_picture()));
                let (floors, stage) = among_its_fellows(layout, &specimen, &path);
                let texts = floors
                    .iter()
                    .map(|floor| export(&specimen, floor, format.unwrap_or(Format::Digits)));
                input::write_whole(&path, &texts.collect::<Result<Vec<_>>>()?.concat())?;
                bench.specimen.origin =
                    Origin::LayoutFile { path, walls: None, floors: floors.into() };
                bench.specimen.stage = stage;
            }
        }
        bench.note(saved, Ink::Good);
        Ok(None)
    }
}

/// The floors to write and this one's place among them: a floor saved back into its file keeps the others.
fn among_its_fellows(
    layout: Arc<Layout>,
    specimen: &Specimen,
    path: &Path,
) -> (Vec<Arc<Layout>>, Stage) {
    match &specimen.origin {
        Origin::LayoutFile { path: own, floors, .. }
            if own
                .canonicalize()
                .is_ok_and(|own| path.canonicalize().is_ok_and(|path| own == path)) =>
        {
            let mut floors = floors.to_vec();
            floors[usize::from(specimen.stage.depth) - 1] = layout;
            (floors, specimen.stage)
        }
        _ => (vec![layout], Stage::FIRST),
    }
}
