//! The solver at work, and what it found.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::{Menu, Watch};
use crate::present::{Ink, counted};
use crate::problem::Result;
use crate::protocol::Command;
use crate::sim::solver::{Limits, Solution, solve};
use crate::store::{Playback, Recorder, Replay, Run};
use crate::ui::Key;
use crate::ui::canvas::{Canvas, centred, hint};
use crate::ui::job::{Job, POLL};
use crate::ui::screen::{Context, Input, Request, Screen};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Want {
    NextMove,
    WholeWay,
}

pub struct Solving {
    run: Run,
    want: Want,
    /// It starts when the screen is first shown, and stops when the screen is dropped.
    work: Job<Solution>,
    /// Moves and positions tried.
    progress: Arc<[AtomicUsize; 2]>,
}

impl Solving {
    pub fn new(run: &Run, want: Want) -> Self {
        Self { run: run.fork(), want, work: Job::default(), progress: Arc::default() }
    }

    fn replay(&self, way: &[Command]) -> Result<Watch> {
        let (content, setup) = (self.run.content(), self.run.setup());
        let text = String::from_utf8_lossy(Recorder::of(setup, way, content)?.text()).into_owned();
        Ok(Watch::new(Playback::new(Replay::parse(&text, content.folder.as_deref())?)?).slowly())
    }

    fn verdict(&self, solution: &Solution) -> Menu {
        let back = |menu: Menu| menu.choice(None, "Go back", Request::Nothing);
        match (solution, self.want) {
            (Solution::Found(way), Want::NextMove) => {
                let deed = self.run.words(&self.run.view()).deed(&way[0], &self.run.view());
                back(Menu::new("Hint").saying(format!(
                    "Try {deed}. It takes {} from here.",
                    counted(way.len() as u64, "move")
                )))
            }
            (Solution::NoWay, Want::NextMove) => {
                back(Menu::new("Hint").saying("There is no way from here. Undo, or restart."))
            }
            (Solution::Found(way), Want::WholeWay) => {
                let watch = self
                    .replay(way)
                    .map_or_else(|it| Request::open(Menu::problem(&it)), Request::open);
                back(
                    Menu::new("Solved")
                        .saying(solution.to_string())
                        .choice(None, "Watch it", watch),
                )
            }
            _ => back(Menu::new("Not solved").saying(solution.to_string())),
        }
    }
}

impl Screen for Solving {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let [moves, positions] = self.progress.each_ref().map(|it| it.load(Relaxed));
        let inside = canvas.frame(centred(canvas.area(), 56, 3), "Solving");
        canvas.text(
            inside,
            format!("Trying ways of {} moves; {positions} positions so far.", moves + 1),
            Ink::Text,
        );
        canvas.hints(&[hint(Key::Esc, "stop")]);
    }

    fn input(&mut self, input: Input, _: &Context) -> Request {
        if matches!(input, Input::Key(Key::Esc)) {
            return Request::close();
        }
        if let Some(solution) = self.work.collect() {
            return Request::open(self.verdict(&solution)).after_closing();
        }
        if !self.work.is_running() {
            let (game, progress) = (self.run.game().clone(), Arc::downgrade(&self.progress));
            let report = move |moves, positions| {
                let note = |seen: Arc<[AtomicUsize; 2]>| {
                    seen.iter().zip([moves, positions]).for_each(|(it, now)| it.store(now, Relaxed))
                };
                progress.upgrade().map(note).is_some()
            };
            self.work = Job::start(move || solve(&game, Limits::default(), &report));
        }
        Request::Nothing
    }

    fn pace(&self) -> Option<Duration> {
        Some(POLL)
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
