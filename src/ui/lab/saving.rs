//! Saving and exporting from the lab: ask for a file name, confirm before replacing, then write.

use std::path::PathBuf;

use super::floor_inspector::FloorInspector;
use crate::floor::Plan;
use crate::lab::export::{Format, export};
use crate::lab::{FloorSpec, Origin};
use crate::present::Ink;
use crate::support::files;
use crate::support::problem::{Problem, Result};
use crate::ui::background_job::Job;
use crate::ui::screen::{DialogReply, Request};
use crate::ui::screens::{Menu, TextPrompt};

/// What is being written: the generator's settings, the floor's tiles, or an export such as a picture.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SaveKind {
    Recipe,
    Layout,
    Export(Format),
}

/// Each export format, with its file extension and its label in the menu.
const EXPORTS: [(Format, &str, &str); 8] = [
    (Format::Png, "png", "PNG: a picture of the floor, with its overlay"),
    (Format::Gif, "gif", "GIF: the generator at work"),
    (Format::Text, "txt", "Text: # and ."),
    (Format::Digits, "txt", "Digits: 0 to 6"),
    (Format::Json, "json", "JSON: rooms, doors, stairs and recipe"),
    (Format::Tmx, "tmx", "TMX: for Tiled"),
    (Format::Xp, "xp", "XP: for REXPaint"),
    (Format::Csv, "csv", "CSV: for a spreadsheet"),
];

/// The formats that a floor can be exported in. A GIF shows a generator at work, so a drawn layout has none.
fn exports(plan: &Plan) -> impl Iterator<Item = (Format, &'static str)> {
    let has_generator = plan.recipe().is_some();
    EXPORTS
        .into_iter()
        .map(|(format, _, label)| (format, label))
        .filter(move |&(format, _)| format != Format::Gif || has_generator)
}

impl SaveKind {
    pub fn export_menu(plan: &Plan) -> Menu {
        Menu::of(
            "Export",
            exports(plan).map(|(format, label)| (label.into(), DialogReply::Export(format))),
        )
    }
}

/// Keeps track of one save while the user is asked for a file name and whether to replace the file.
pub struct SaveDialog {
    saving: SaveKind,
    path: PathBuf,
}

impl SaveDialog {
    /// Starts a save, and returns the prompt for the file name. `why` is the reason, if the floor's own file
    /// cannot be used.
    pub fn begin(saving: SaveKind, spec: &FloorSpec, why: Option<String>) -> (Self, TextPrompt) {
        let home = spec.own_file().filter(|path| why.is_none() && spec.is_at_home(path));
        let name = spec.origin.name();
        let (title, about, suggestion) = match (saving, home) {
            (SaveKind::Recipe, Some(path)) => {
                ("Save the recipe", "As RON.", path.display().to_string())
            }
            (SaveKind::Recipe, None) => (
                "Save the recipe",
                "As RON, which gen, play and a dungeon accept.",
                format!("my-{name}.ron"),
            ),
            (SaveKind::Layout, Some(path)) => (
                "Save the layout",
                "Under its own name, only this floor of the file changes.",
                path.display().to_string(),
            ),
            (SaveKind::Layout, None) => (
                "Save the layout",
                why.as_deref().unwrap_or("A name that ends in .txt, .json, .tmx, .csv or .xp."),
                if matches!(spec.origin, Origin::Loose(_)) {
                    format!("{name}.txt")
                } else {
                    format!("{name}-edited.txt")
                },
            ),
            (SaveKind::Export(format), _) => {
                let extension = EXPORTS
                    .iter()
                    .find(|&&(known, ..)| known == format)
                    .map_or("", |&(_, extension, _)| extension);
                ("Export", "The name of the file.", format!("{name}-{}.{extension}", spec.seed))
            }
        };
        (Self { saving, path: PathBuf::new() }, TextPrompt::new(title, about, suggestion))
    }

    /// Takes the file name, or the agreement to replace the file. Writes it, or returns a confirmation to
    /// ask first.
    pub fn answer(
        &mut self,
        reply: DialogReply,
        inspector: &mut FloorInspector,
    ) -> Result<Option<Menu>> {
        if let DialogReply::Text(name) = reply {
            if name.is_empty() {
                return Err(Problem::new("nothing was saved, as no name was given"));
            }
            self.path = name.into();
            if self.path.is_file() {
                let is_amended = !matches!(self.saving, SaveKind::Export(_))
                    && inspector.spec.is_at_home(&self.path);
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
                    Request::reply(DialogReply::Replace),
                )));
            }
        }
        Self::write(self.saving, &self.path, inspector).map(|()| None)
    }

    /// Writes the inspector's floor or recipe to a file. An export is written in the background.
    pub fn write(
        saving: SaveKind,
        path: &std::path::Path,
        inspector: &mut FloorInspector,
    ) -> Result<()> {
        let (path, mut spec) = (path.to_owned(), inspector.shown());
        spec.look.overlay = inspector.overlay;
        let saved = format!("Saved {}.", path.display());
        match (saving, &spec.plan) {
            (SaveKind::Export(format), _) => {
                let layout = inspector.layout()?;
                inspector.finish_writing()?;
                inspector.note(format!("Writing {}.", path.display()), Ink::Dim);
                inspector.writing = Job::start(move || {
                    files::write_output(&path, &export(&spec, &layout, format)?).map(|()| saved)
                });
                return Ok(());
            }
            (SaveKind::Recipe, Plan::Recipe(recipe)) => {
                inspector.layout()?;
                inspector.spec.save_recipe(*recipe, &path)?;
            }
            // A script's floor is saved as a copy, and the lab goes on showing the script.
            _ if matches!(spec.origin, Origin::Script(_)) => {
                spec.fixed(inspector.layout()?).save_copy(&*inspector.layout()?, &path)?
            }
            _ => inspector.spec.save_layout(inspector.layout()?, &path)?,
        }
        inspector.note(saved, Ink::Good);
        Ok(())
    }
}
