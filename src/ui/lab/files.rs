//! Saving and exporting from the lab: ask for a name, ask before replacing, then write.

use std::path::PathBuf;

use super::bench::Bench;
use crate::files;
use crate::floor::Plan;
use crate::present::Ink;
use crate::problem::{Problem, Result};
use crate::study::export::{Format, export};
use crate::study::{Origin, Specimen};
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
        Menu::of(
            "Export",
            exports(plan).map(|(format, label)| (label.into(), Reply::Export(format))),
        )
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
            (Saving::Layout, Origin::LayoutFile { path, .. }) => (
                "Save the layout",
                "Under its own name, only this floor of the file changes.",
                path.display().to_string(),
            ),
            (Saving::Layout, _) => (
                "Save the layout",
                "As digits, or as text if they cannot hold it. A name that ends in .json gives JSON.",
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
            if self.path.is_file() {
                let is_amended = !matches!(self.saving, Saving::Export(_))
                    && bench.specimen.is_at_home(&self.path);
                let fate = if is_amended {
                    "what you changed is about to be changed in it"
                } else {
                    "is about to be written over"
                };
                let text = format!("{} exists already, and {fate}.", self.path.display());
                return Ok(Some(Menu::confirm(
                    "Replace the file?",
                    &text,
                    "Replace it",
                    Request::reply(Reply::Replace),
                )));
            }
        }
        let (path, specimen) = (self.path.clone(), bench.specimen.clone());
        let saved = format!("Saved {}.", path.display());
        match (self.saving, &specimen.plan) {
            (Saving::Export(format), _) => {
                let layout = bench.layout()?;
                bench.finish_writing()?;
                bench.note(format!("Writing {}.", path.display()), Ink::Dim);
                bench.writing = Job::start(move || {
                    files::write(&path, &specimen.inputs(), &export(&specimen, &layout, format)?)
                        .map(|()| saved)
                });
                return Ok(None);
            }
            (Saving::Recipe, Plan::Recipe(recipe)) => {
                bench.layout()?;
                bench.specimen.save_recipe(*recipe, &path)?;
            }
            _ => bench.specimen.save_layout(bench.layout()?, &path)?,
        }
        bench.note(saved, Ink::Good);
        Ok(None)
    }
}
