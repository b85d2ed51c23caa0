//! Choosing a source, to open or to compare with: from a menu, then by its file, then by its walls.

use crate::content::Content;
use crate::formats::{Naming, WALL_OPTION, without_advice};
use crate::lab::{Origin, Specimen};
use crate::present::sentence;
use crate::support::problem::{Problem, Result};
use crate::ui::screen::{Reply, Request};
use crate::ui::screens::{Menu, TextPrompt};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SourcePurpose {
    Open,
    Compare,
}

pub struct SourceChooser {
    pub purpose: SourcePurpose,
    /// A file whose walls have been asked for.
    file: Option<String>,
}

pub enum SourceChoice {
    Made(Origin),
    Asking(Request),
}

impl SourceChooser {
    pub fn begin(purpose: SourcePurpose, specimen: &Specimen) -> (Self, Menu) {
        let content = &specimen.content;
        let untuned = (purpose == SourcePurpose::Compare && specimen.is_tuned()).then(|| {
            (
                format!("{:<10} as it was before tuning", specimen.origin.name()),
                specimen.origin.clone(),
            )
        });
        let plans = content.plans.iter().map(|(id, plan)| {
            let ((width, height), kind) =
                (plan.size(), format!("{:?}", plan.style()).to_lowercase());
            (format!("{:<10} {width}x{height} {kind}", id.name()), Origin::Named(id))
        });
        let dungeons = content.dungeons.iter().map(|(id, it)| {
            (format!("{:<10} a dungeon of {} floors", id.name(), it.depth()), Origin::Dungeon(id))
        });
        let sources = untuned.into_iter().chain(plans).chain(dungeons);
        let sources = sources.map(|(label, origin)| (label, Reply::Source(Some(origin))));
        let file = ("a recipe or layout file".into(), Reply::Source(None));
        let title = if purpose == SourcePurpose::Open { "Open" } else { "Compare with" };
        (Self { purpose, file: None }, Menu::of(title, sources.chain([file])))
    }

    pub fn answer(&mut self, reply: Reply, content: &Content) -> Result<SourceChoice> {
        let ask = |title, about: &str| {
            Ok(SourceChoice::Asking(Request::open(TextPrompt::new(title, about, ""))))
        };
        match (reply, self.file.take()) {
            (Reply::Source(Some(origin)), _) => Ok(SourceChoice::Made(origin)),
            (Reply::Text(walls), Some(file)) => {
                Origin::find(&file, Some(&Naming::Walls(walls)), content).map(SourceChoice::Made)
            }
            // Standard input is the keyboard by now.
            (Reply::Text(file), None) if file != Origin::STANDARD_INPUT => {
                match Origin::find(&file, None, content) {
                    Err(problem) if problem.field == Some(WALL_OPTION) => {
                        self.file = Some(file);
                        let problem = Problem { file: None, ..without_advice(problem) };
                        ask("Which are its walls?", &sentence(&problem))
                    }
                    origin => origin.map(SourceChoice::Made),
                }
            }
            _ => ask("Open", "The path of a recipe, a layout or another tool's map."),
        }
    }
}
