//! Playing puzzles: choosing one, the keys for undo, restart and hints, and the result.

mod list;
mod result;

pub use list::PuzzleList;
pub use result::PuzzleResult;

use super::Menu;
use super::menu::MenuPlace;
use super::solver_progress::{SolverGoal, SolverProgress};
use crate::content::Puzzle;
use crate::protocol::Setup;
use crate::session::Intent;
use crate::store::Run;
use crate::ui::Key;
use crate::ui::canvas::{Hint, hint};
use crate::ui::screen::{Context, Request};

const UNDO: char = 'z';
const RESTART: char = 'R';
const CLUE: char = 'c';

/// The key hints for undo, restart and asking for a hint.
pub fn hints() -> [Hint; 3] {
    [hint(UNDO, "undo"), hint(RESTART, "restart"), hint(CLUE, "hint")]
}

/// Handles the keys that only puzzles have. It is called for keys that are not bound to anything else.
pub fn key(key: Key, run: &Run) -> Request {
    match key {
        Key::Char(UNDO) | Key::Backspace => Request::Act(Intent::Undo(1)),
        Key::Char(RESTART) => Request::Act(Intent::Undo(usize::MAX)),
        Key::Char(CLUE) => {
            let hint = run.setup().drawing().and_then(|floor| floor.notes.hint.clone());
            let next = Request::open(SolverProgress::new(run, SolverGoal::NextMove));
            let menu = Menu::new("Hint")
                .at(MenuPlace::Foot)
                .saying(hint.unwrap_or("This puzzle has no hint.".into()));
            Request::open(menu.way_back().choice(None, "Tell me the next move", next))
        }
        _ => Request::Nothing,
    }
}

fn start(puzzle: &Puzzle, context: &Context) -> Request {
    match Setup::puzzle(puzzle.floor.clone()) {
        Ok(setup) => Request::Walk(setup, context.content.clone()),
        Err(problem) => Request::open(Menu::problem(&problem)),
    }
}
