//! The dialogs for choosing a source of floors in the lab: a menu, then perhaps a file's path, then which of
//! its tiles are walls.

use crate::content::Content;
use crate::formats::{WALL_OPTION, WallNaming, without_advice};
use crate::lab::{FloorSpec, Origin};
use crate::present::sentence;
use crate::support::problem::{Problem, Result};
use crate::ui::screen::{DialogReply, Request};
use crate::ui::screens::{Menu, TextPrompt};

/// Whether a source of floors is being chosen to open it, or to compare the open one with it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SourcePurpose {
    Open,
    Compare,
}

/// Keeps track of choosing a source of floors, which can take up to three questions.
pub struct SourceChooser {
    pub purpose: SourcePurpose,
    /// The path that was typed, while the user is being asked which of that file's tiles are walls.
    file: Option<String>,
}

/// The result of one answer: the chosen source of floors, or a request that opens the next question.
pub enum SourceChoice {
    Made(Origin),
    Asking(Request),
}

impl SourceChooser {
    pub fn begin(purpose: SourcePurpose, spec: &FloorSpec) -> (Self, Menu) {
        let content = &spec.content;
        let mut untuned = None;
        if purpose == SourcePurpose::Compare && spec.is_tuned() {
            let label = format!("{:<10} as it was before tuning", spec.origin.name());
            untuned = Some((label, spec.origin.clone()));
        }
        let plans = content.plans.iter().map(|(id, plan)| {
            let ((width, height), kind) =
                (plan.size(), format!("{:?}", plan.style()).to_lowercase());
            (format!("{:<10} {width}x{height} {kind}", id.name()), Origin::Named(id))
        });
        let dungeons = content.dungeons.iter().map(|(id, it)| {
            (format!("{:<10} a dungeon of {} floors", id.name(), it.depth()), Origin::Dungeon(id))
        });
        let sources = untuned.into_iter().chain(plans).chain(dungeons);
        let sources = sources.map(|(label, origin)| (label, DialogReply::Source(Some(origin))));
        let file = ("a recipe or layout file".into(), DialogReply::Source(None));
        let title = if purpose == SourcePurpose::Open { "Open" } else { "Compare with" };
        (Self { purpose, file: None }, Menu::of(title, sources.chain([file])))
    }

    pub fn answer(&mut self, reply: DialogReply, content: &Content) -> Result<SourceChoice> {
        let ask = |title, about: &str| {
            Ok(SourceChoice::Asking(Request::open(TextPrompt::new(title, about, ""))))
        };
        match (reply, self.file.take()) {
            (DialogReply::Source(Some(origin)), _) => Ok(SourceChoice::Made(origin)),
            (DialogReply::Text(walls), Some(file)) => {
                Origin::find(&file, Some(&WallNaming::Walls(walls)), content)
                    .map(SourceChoice::Made)
            }
            // `-` is refused, since standard input is the keyboard by now.
            (DialogReply::Text(file), None) if file != Origin::STANDARD_INPUT => {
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
