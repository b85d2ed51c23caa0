//! The screen for choosing a puzzle.

use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::macros::line;
use ratatui::style::Stylize;

use super::start;
use crate::present::Ink;
use crate::ui::Key;
use crate::ui::canvas::{Canvas, below, hint, hint_for, row};
use crate::ui::screen::{Context, Input, Request, Screen};
use crate::ui::widgets::SelectionList;

/// How many puzzles are listed at once in a window of 24 rows.
const ROWS: usize = 18;

/// Lists the puzzles and marks the solved ones. It opens on the first that is unsolved.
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
        let page = canvas.page().centered_horizontally(Length(60));
        let tally = format!("  {} of {} solved", all.iter().filter(|it| it.1).count(), all.len());
        canvas.line(
            page,
            line![canvas.ink("Puzzles", Ink::Accent).bold(), canvas.ink(tally, Ink::Dim)],
        );
        let height = page.height - 24 + ROWS as u16;
        self.list.draw(canvas, Rect { height, ..below(page, 2) }, all.len(), |canvas, index| {
            let (puzzle, is_solved) = all[index];
            line![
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
        match chosen.and_then(|index| context.content.puzzles().nth(index)) {
            Some(puzzle) => start(puzzle, context),
            None => Request::Nothing,
        }
    }
}
