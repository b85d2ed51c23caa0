//! A dialog that runs the puzzle solver in the background, and then shows what it found.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use ratatui::layout::Constraint::Length;

use super::{Menu, ReplayViewer};
use crate::present::{Ink, counted};
use crate::protocol::Command;
use crate::store::{Playback, Recorder, Replay, Run};
use crate::support::problem::Result;
use crate::teach::solver::{Limits, Solution, solve_from};
use crate::ui::Key;
use crate::ui::background_job::{Job, POLL};
use crate::ui::canvas::{Canvas, hint};
use crate::ui::screen::{Context, Input, Request, Screen};

/// What the solver is asked for: a hint at the next move, or a whole solution to watch.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SolverGoal {
    NextMove,
    WholeWay,
}

/// A box that shows the solver's progress, until it finishes or the player stops it.
pub struct SolverProgress {
    run: Run,
    goal: SolverGoal,
    /// The search. It starts on the first tick, and stops when this screen is dropped.
    work: Job<Solution>,
    /// The length in moves that the search has reached, and the number of positions that it has tried.
    progress: Arc<[AtomicUsize; 2]>,
}

impl SolverProgress {
    pub fn new(run: &Run, goal: SolverGoal) -> Self {
        Self { run: run.fork(), goal, work: Job::default(), progress: Arc::default() }
    }

    fn replay(&self, way: &[Command]) -> Result<ReplayViewer> {
        let (content, setup) = (self.run.content(), self.run.setup());
        let text = String::from_utf8_lossy(Recorder::of(setup, way, content)?.text()).into_owned();
        Ok(ReplayViewer::new(Playback::new(Replay::parse(&text, content.folder.as_deref())?)?)
            .slowly())
    }

    fn verdict(&self, solution: &Solution) -> Menu {
        let menu = match (solution, self.goal) {
            (Solution::Found(way), SolverGoal::NextMove) => {
                let view = self.run.view();
                let deed = self.run.words(&view).command_phrase(&way[0], &view);
                let moves = counted(way.len() as u64, "move");
                Menu::new("Hint").saying(format!("Try {deed}. It takes {moves} from here."))
            }
            (Solution::NoWay, SolverGoal::NextMove) => {
                Menu::new("Hint").saying("There is no way from here. Undo, or restart.")
            }
            (Solution::Found(way), SolverGoal::WholeWay) => {
                let watch = match self.replay(way) {
                    Ok(watch) => Request::open(watch),
                    Err(problem) => Request::open(Menu::problem(&problem)),
                };
                Menu::new("Solved").saying(solution.to_string()).choice(None, "Watch it", watch)
            }
            _ => Menu::new("Not solved").saying(solution.to_string()),
        };
        menu.way_back()
    }
}

impl Screen for SolverProgress {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let [moves, positions] = self.progress.each_ref().map(|it| it.load(Relaxed));
        let inside = canvas.boxed(canvas.area().centered(Length(56), Length(3)), "Solving");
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
            let (session, progress) = (self.run.session().clone(), Arc::downgrade(&self.progress));
            let report = move |moves, positions| {
                let Some(progress) = progress.upgrade() else { return false };
                progress[0].store(moves, Relaxed);
                progress[1].store(positions, Relaxed);
                true
            };
            self.work = Job::start(move || solve_from(&session, Limits::default(), &report));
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
