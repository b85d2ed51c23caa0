//! The lab's screen for comparing two sources of floors: a map of each on one seed, and statistics over
//! many.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::macros::line;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::floor_inspector::FloorInspector;
use super::keys::{LAB_KEYS, LabAction, VIEW_KEYS, ViewAction};
use super::screen_layout::draw_progress;
use super::survey::BARS;
use crate::bot::BotStyle;
use crate::lab::analysis::compare::{CompareOptions, Comparison, ComparisonRow, Figure, compare};
use crate::lab::analysis::metrics::Metric;
use crate::lab::{Difference, FloorSpec, Origin};
use crate::present::{Ink, capitalised, sentence};
use crate::support::problem::Result;
use crate::ui::Key;
use crate::ui::background_job::{Job, POLL};
use crate::ui::canvas::{Canvas, below, hint, hint_for, row};
use crate::ui::screen::{Context, Input, Request, Screen};
use crate::ui::widgets::SelectionList;

/// The letter and colour of each of the two sources.
const SIDES: [(&str, Ink); 2] = [("A", Ink::Info), ("B", Ink::Warning)];
/// The number of bars in a histogram.
const BINS: u32 = 16;
/// How many times a bot plays each source.
const RUNS: u64 = 100;

/// Shows two sources of floors side by side, while statistics on both are gathered in the background.
pub struct CompareScreen {
    inspectors: [FloorInspector; 2],
    /// How many floors of each source are measured.
    count: u64,
    work: Job<Result<Comparison>>,
    /// How many floors and bot runs are finished. The work stops when this is dropped.
    done: Arc<AtomicU64>,
    figures: Option<Result<Comparison>>,
    shows_figures: bool,
    list: SelectionList,
}

impl CompareScreen {
    pub fn new(sources: [FloorSpec; 2]) -> Self {
        let is_slow =
            |it: &FloorSpec| matches!(it.origin, Origin::Script(_)) || it.plan.size().0 > 200;
        let count = if sources.iter().any(is_slow) { 100 } else { 1000 };
        let terms = CompareOptions { count, runs: RUNS, depth: None, bot: BotStyle::Skilled };
        let (done, both) = (Arc::new(AtomicU64::new(0)), sources.clone());
        let seen = Arc::downgrade(&done);
        // The work gets its own copy of any script, since showing another seed interrupts the one on screen.
        let both = both.map(|source| source.with_own_script());
        let work = Job::start(move || {
            let note = |now| seen.upgrade().map(|done| done.fetch_max(now, Ordering::Relaxed));
            compare(&both, &terms, &|now| note(now).is_some())
        });
        Self {
            inspectors: sources.map(FloorInspector::new),
            count,
            work,
            done,
            figures: None,
            shows_figures: false,
            list: SelectionList::default(),
        }
    }

    fn rows(&self) -> &[ComparisonRow] {
        match &self.figures {
            Some(Ok(figures)) => &figures.rows,
            _ => &[],
        }
    }

    fn caption(&self, canvas: &Canvas, side: usize) -> Line<'static> {
        let (FloorSpec { origin, seed, stage, .. }, (letter, ink)) =
            (&self.inspectors[side].spec, SIDES[side]);
        let place = if origin.file().is_some() {
            format!("floor {}", stage.depth)
        } else {
            format!("seed {seed}")
        };
        let tuned = if self.inspectors[side].spec.is_tuned() { ", tuned" } else { "" };
        line![
            canvas.ink(format!("{letter} {}{tuned}", origin.name()), ink).bold(),
            canvas.ink(format!("  {place}"), Ink::Dim),
        ]
    }

    fn draw_maps(&mut self, canvas: &mut Canvas, halves: [Rect; 2]) {
        for (inspector, half) in self.inspectors.iter_mut().zip(halves) {
            inspector.draw_floor(canvas, Rect { height: half.height - 2, ..below(half, 1) });
            let figures =
                [Metric::Rooms, Metric::Route, Metric::Loops, Metric::Flaws].map(|metric| {
                    Some(format!("{} {}", metric.key(), inspector.measures()?.get(metric)?))
                });
            let figures: Vec<_> = figures.into_iter().flatten().collect();
            canvas.text(row(half, usize::from(half.height) - 1), figures.join("  "), Ink::Dim);
        }
    }

    fn draw_figures(&mut self, canvas: &mut Canvas, area: Rect) {
        let heading = format!(
            "  {:<13}{:>7}{:>7}  {:<18}{:<18}",
            "median of", "A", "B", "A", "B, on one scale"
        );
        canvas.text(area, heading, Ink::Dim);
        let (rows, mut list) = (self.rows(), self.list);
        list.draw(canvas, below(area, 1), rows.len(), |canvas, index| {
            let row = &rows[index];
            let [a, b] = row.middles().map(|it| it.map_or("-".into(), |it| it.to_string()));
            let mut line =
                line![canvas.ink(format!("{:<13}{a:>7}{b:>7}  ", row.figure.label().0), Ink::Text)];
            for (side, (_, ink)) in SIDES.into_iter().enumerate() {
                let bars: String =
                    row.bars(BINS, 7).iter().map(|pair| BARS[pair[side] as usize]).collect();
                line.push_span(canvas.ink(format!("{bars:<18}"), ink));
            }
            line.extend(match row.difference {
                Difference::Differs => Some(canvas.ink("differs", Ink::Accent).bold()),
                Difference::WithinChance => None,
                Difference::TooFew => Some(canvas.ink("too few", Ink::Dim)),
                Difference::Unknown => Some(canvas.ink("unknown", Ink::Dim)),
            });
            line
        });
        self.list = list;
    }

    /// What the figures leave out: runs that the bot could not play, and floors that repeat.
    fn caveats(&self) -> Vec<String> {
        let Some(Ok(figures)) = &self.figures else { return Vec::new() };
        let mut caveats = figures.obstacles();
        for (side, (letter, _)) in SIDES.into_iter().enumerate() {
            let warning = figures.findings[side].variety.warning(&self.inspectors[side].spec);
            caveats.extend(warning.map(|warning| format!("{letter}: {warning}")));
        }
        caveats
    }

    /// One line: the progress so far, and later the conclusions or what the chosen figure means.
    fn draw_summary(&self, canvas: &mut Canvas, area: Rect) {
        match &self.figures {
            None => {
                let done = self.done.load(Ordering::Relaxed);
                let rest = draw_progress(canvas, area, done, 2 * (self.count + RUNS));
                let text = format!(" Comparing {} floors and {RUNS} bot runs of each.", self.count);
                canvas.text(rest, text, Ink::Dim)
            }
            Some(Err(problem)) => canvas.text(area, sentence(problem), Ink::Bad),
            Some(Ok(figures)) if self.shows_figures => {
                let figure = figures.rows[self.list.chosen.min(figures.rows.len() - 1)].figure;
                let about = capitalised(figure.label().1);
                let text = match figure {
                    Figure::Metric(_) => format!("{about}."),
                    _ => format!("{about}, as {}.", figures.stocked_as),
                };
                canvas.text(area, text, Ink::Text)
            }
            Some(Ok(figures)) => canvas.text(area, figures.conclusions().join(" "), Ink::Text),
        };
    }
}

impl Screen for CompareScreen {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let page = canvas.page();
        canvas.line(page, canvas.ink("Compare", Ink::Accent).bold());
        let caveats = self.caveats();
        let body = Rect { height: page.height - 3 - caveats.len() as u16, ..below(page, 1) };
        let width = (body.width - 2) / 2;
        let halves = [body.x, body.right() - width].map(|x| Rect { x, width, ..body });
        for (side, half) in halves.into_iter().enumerate() {
            canvas.line(half, self.caption(canvas, side));
        }
        if self.shows_figures {
            self.draw_figures(canvas, below(body, 2));
            canvas.hints(&[
                hint_for("↑↓", "explain"),
                hint(Key::Enter, "maps"),
                hint(Key::Esc, "back"),
            ]);
        } else {
            self.draw_maps(canvas, halves);
            let legend =
                self.inspectors[0].legend().split([':', '.']).next().unwrap_or_default().to_owned();
            canvas.line_right(page, canvas.ink(legend, Ink::Info));
            canvas.hints(&[
                hint(Key::Enter, "figures"),
                LAB_KEYS.hint(LabAction::Browse(1)),
                VIEW_KEYS.hint(ViewAction::Overlay),
                hint_for("+ - z", "zoom"),
                hint_for("←↑↓→", "pan"),
                hint(Key::Esc, "back"),
            ]);
        }
        let foot = usize::from(body.bottom());
        for (index, caveat) in caveats.iter().enumerate() {
            canvas.text(row(page, foot + index), caveat.as_str(), Ink::Warning);
        }
        self.draw_summary(canvas, row(page, foot + caveats.len()));
    }

    fn input(&mut self, input: Input, context: &Context) -> Request {
        let key = if let Input::Key(key) = input { Some(key) } else { None };
        if let Some(figures) = self.work.collect() {
            self.figures = Some(figures);
        }
        match (key.and_then(|key| LAB_KEYS.action(key)), key.and_then(|key| VIEW_KEYS.action(key)))
        {
            (Some(LabAction::Leave), _) => return Request::close(),
            _ if key == Some(Key::Enter) => self.shows_figures ^= true,
            _ if self.shows_figures && !matches!(input, Input::Tick) => {
                let count = self.rows().len();
                self.list.input(&input, count, &context.config.keys);
            }
            (Some(LabAction::Browse(by)), _) => {
                for inspector in &mut self.inspectors {
                    // A side that cannot move on keeps the floor that it has.
                    _ = inspector.browse(by);
                }
            }
            (_, Some(ViewAction::Walk | ViewAction::WalkInhabited)) => {}
            _ => {
                for inspector in &mut self.inspectors {
                    // Only walking and saving give a request or an error, and neither is offered here.
                    _ = inspector.input(&input, context);
                }
            }
        }
        Request::Nothing
    }

    fn reveals(&self) -> Vec<crate::store::SeedRange> {
        self.inspectors.iter().filter_map(FloorInspector::reveals).collect()
    }

    fn pace(&self) -> Option<Duration> {
        (self.work.is_running() || self.inspectors.iter().any(|it| it.pace().is_some()))
            .then_some(POLL)
    }
}
