//! The screen that shows, after a death, the last moment at which another move would have saved the hero.

use std::cell::Cell;

use crate::present::Ink;
use crate::protocol::{Aim, Command};
use crate::store::Run;
use crate::teach::LastChance;
use crate::ui::Key;
use crate::ui::canvas::{Canvas, hint};
use crate::ui::screen::{Context, Input, Request, Screen};
use crate::ui::widgets::{Camera, Hud};

/// The key for playing on from the turning point, as practice.
pub const AGAIN: char = 'A';

/// Shows the map at the moment when a death could have been avoided, with the better move marked.
pub struct TurningPoint {
    run: Run,
    command: Command,
    words: String,
    camera: Cell<Camera>,
}

impl TurningPoint {
    pub fn new(turning: &LastChance, words: &str) -> Self {
        let (run, command) = (turning.run.fork(), turning.command.clone());
        Self { run, command, words: words.into(), camera: Cell::default() }
    }
}

/// Leaves the finished run, and plays on from the position of `run` as practice.
pub fn try_again(run: &Run) -> Request {
    Request::Instead(Request::Practise(run.retried().into()).into())
}

impl Screen for TurningPoint {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let hud = Hud::draw(canvas, &self.run, &context.config.keys, &self.camera, None);
        let (view, here) = (&hud.view, hud.view.hero.pos);
        let path = match self.command {
            Command::Step(dir) | Command::Strike(dir) | Command::Jump(dir) => vec![here + dir],
            Command::Use { aim: Some(dir), .. } | Command::Throw(_, Aim::Along(dir)) => {
                view.line_of_fire(dir, self.run.content().tuning.throw_range)
            }
            Command::Throw(_, Aim::At(pos)) => vec![pos],
            _ => vec![here],
        };
        hud.map_view.trace(canvas, view, &path);
        hud.map_view.highlight(canvas, path.last().copied().unwrap_or(here));
        let legend = if path == [here] { "" } else { " The lit tile shows where." };
        canvas.paragraph(hud.log(), &format!("{}{legend}", self.words), Ink::Accent);
        canvas.hints(&[hint(AGAIN, "try again from here, as practice"), hint(Key::Esc, "back")]);
    }

    fn input(&mut self, input: Input, _: &Context) -> Request {
        match input {
            Input::Key(Key::Char(letter)) if letter.eq_ignore_ascii_case(&AGAIN) => {
                try_again(&self.run)
            }
            Input::Key(Key::Esc | Key::Char('q')) => Request::close(),
            _ => Request::Nothing,
        }
    }
}
