//! The box that says whether a puzzle was solved or failed.

use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;

use super::{RESTART, UNDO, hints, key, start};
use crate::content::Puzzle;
use crate::present::{Ink, capitalised, counted};
use crate::protocol::Ending;
use crate::store::Run;
use crate::support::problem::Problem;
use crate::ui::Key;
use crate::ui::canvas::{Canvas, below, hint};
use crate::ui::screen::{Context, Input, LeaveTarget, Request, Screen};

/// Says how a puzzle ended, and offers undo, restart or the next puzzle. It sits low, so that the last
/// position still shows.
pub struct PuzzleResult {
    /// The error, if the puzzle was solved but that could not be saved.
    pub trouble: Option<Problem>,
}

/// The puzzle after this one, if this one was solved.
fn next<'a>(run: &Run, context: &'a Context) -> Option<&'a Puzzle> {
    if run.session().ending() != Some(Ending::Won) {
        return None;
    }
    // Puzzles are matched by their floors, since a mod's puzzle may have the name of a built-in one.
    let floor = &run.puzzle()?.floor;
    context.content.puzzles().skip_while(|it| it.floor != *floor).nth(1)
}

impl Screen for PuzzleResult {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let Some(run) = &context.run else { return };
        let (title, text) = match (run.session().ending(), &self.trouble) {
            (_, Some(problem)) => ("Victory", format!("Warning: cannot save! {problem}")),
            (Some(Ending::Won), _) => (
                "Victory",
                format!("Solved in {}.", counted(run.session().moves().len() as u64, "move")),
            ),
            (Some(ending @ Ending::Died(_)), _) => {
                ("Not that way", capitalised(&run.words(&run.view()).ending(ending)) + ".")
            }
            _ => ("Not that way", "You have left the floor, but not by its stairs.".into()),
        };
        let lines = canvas.wrapped(&text, Ink::Text, 52);
        let foot = below(canvas.area(), usize::from(canvas.area().height) - 6 - lines.len());
        let inside = canvas.boxed(
            Rect { y: foot.y, ..foot.centered(Length(56), Length(lines.len() as u16 + 2)) },
            title,
        );
        canvas.lines(inside, &lines);
        let first = next(run, context).map(|_| hint(Key::Enter, "next puzzle"));
        let [undo, restart, _] = hints();
        canvas.hints(
            &first.into_iter().chain([undo, restart, hint(Key::Esc, "back")]).collect::<Vec<_>>(),
        );
    }

    fn input(&mut self, input: Input, context: &Context) -> Request {
        let (Input::Key(pressed), Some(run)) = (input, &context.run) else {
            return Request::Nothing;
        };
        match (pressed, next(run, context)) {
            (Key::Enter, Some(puzzle)) => Request::Instead(start(puzzle, context).into()),
            (Key::Esc | Key::Char('q'), _) => Request::Leave(LeaveTarget::Run),
            (Key::Char(UNDO | RESTART) | Key::Backspace, _) => key(pressed, run).after_closing(),
            _ => Request::Nothing,
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
