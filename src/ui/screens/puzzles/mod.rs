//! The list of puzzles, the keys that only a puzzle has, and how one ends.

use ratatui::layout::Rect;

use super::Menu;
use super::menu::MenuPlace;
use super::solver_progress::{SolverGoal, SolverProgress};
use crate::content::Puzzle;
use crate::present::{Ink, capitalised, counted};
use crate::protocol::{Ending, Setup};
use crate::session::Intent;
use crate::store::Run;
use crate::support::problem::Problem;
use crate::ui::Key;
use crate::ui::canvas::{Canvas, Hint, below, centred, hint, hint_for, row};
use crate::ui::screen::{Context, Input, LeaveTarget, Request, Screen};
use crate::ui::widgets::SelectionList;

const UNDO: char = 'z';
const RESTART: char = 'R';
const CLUE: char = 'c';
const ROWS: usize = 18;

pub fn hints() -> [Hint; 3] {
    [hint(UNDO, "undo"), hint(RESTART, "restart"), hint(CLUE, "hint")]
}

/// For a key that the player has not bound to anything else.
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

pub struct PuzzleList {
    list: SelectionList,
}

impl PuzzleList {
    pub fn new(context: &Context) -> Self {
        let first = context.content.puzzles().position(|it| !context.saves.is_solved(it));
        Self { list: SelectionList::at(first.unwrap_or(0)) }
    }
}

impl Screen for PuzzleList {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let all: Vec<_> =
            context.content.puzzles().map(|it| (it, context.saves.is_solved(it))).collect();
        let page = centred(canvas.page(), 60, canvas.page().height);
        let tally = format!("  {} of {} solved", all.iter().filter(|it| it.1).count(), all.len());
        canvas
            .line(page, &[canvas.ink("Puzzles", Ink::Accent).bold(), canvas.ink(tally, Ink::Dim)]);
        let height = page.height - 24 + ROWS as u16;
        self.list.draw(canvas, Rect { height, ..below(page, 2) }, all.len(), |canvas, index| {
            let (puzzle, is_solved) = all[index];
            vec![
                canvas.ink(format!("{:>2}  ", index + 1), Ink::Accent),
                canvas.ink(
                    format!("{:<34}", puzzle.floor.title()),
                    if is_solved { Ink::Dim } else { Ink::Text },
                ),
                canvas.ink(if is_solved { "solved" } else { "" }, Ink::Good),
            ]
        });
        let about = "Reach the stairs down. There is no luck, and you can undo.";
        canvas.text(row(page, usize::from(page.height) - 3), about, Ink::Dim);
        canvas.hints(&[hint(Key::Enter, "play"), hint_for("↑↓", "move"), hint(Key::Esc, "back")]);
    }

    fn input(&mut self, input: Input, context: &Context) -> Request {
        if matches!(input, Input::Key(Key::Esc | Key::Char('q'))) {
            return Request::close();
        }
        let chosen =
            self.list.input(&input, context.content.puzzles().count(), &context.config.keys);
        chosen
            .and_then(|index| context.content.puzzles().nth(index))
            .map_or(Request::Nothing, |it| start(it, context))
    }
}

/// A box at the foot of the map, so that the last position still shows.
pub struct PuzzleResult {
    /// Why it could not be noted as solved.
    pub trouble: Option<Problem>,
}

fn next<'a>(run: &Run, context: &'a Context) -> Option<&'a Puzzle> {
    // A mod's puzzle may have the name of a built-in one.
    let floor = &run.puzzle()?.floor;
    let mut later = context.content.puzzles().skip_while(|it| it.floor != *floor).skip(1);
    later.next().filter(|_| run.session().ending() == Some(Ending::Won))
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
        let inside =
            canvas.frame(Rect { y: foot.y, ..centred(foot, 56, lines.len() as u16 + 2) }, title);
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
