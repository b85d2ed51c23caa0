//! The lab's survey screen: it measures the floors of many seeds in the background, and finds seeds that
//! meet conditions.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::macros::line;

use super::screen_layout::{draw_progress, heading};
use crate::floor::Stage;
use crate::lab::analysis::survey::{Findings, Survey};
use crate::lab::{Condition, FloorSpec, Origin};
use crate::present::{Ink, counted};
use crate::support::problem::Result;
use crate::support::rng::Seed;
use crate::ui::Key;
use crate::ui::background_job::{Job, POLL};
use crate::ui::canvas::{Canvas, below, hint, hint_for, row};
use crate::ui::screen::{Context, DialogReply, Input, Request, Screen};
use crate::ui::screens::{Menu, TextPrompt};
use crate::ui::widgets::SelectionList;

/// How many floors are surveyed.
const COUNT: u64 = 10_000;
/// How many floors are surveyed when a script makes them, which is slower.
const SCRIPTED_COUNT: u64 = 500;
const MOST_MATCHES: usize = 200;
/// The number of bars in a histogram.
const BINS: u32 = 20;
/// The glyphs for a histogram's bars, from empty to full.
pub const BARS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// Shows the spread of each metric over many seeds, and replies with any seed that the user picks.
pub struct SurveyScreen {
    spec: FloorSpec,
    /// The conditions that seeds are being searched by, as typed, such as `route>60`.
    conditions: String,
    /// The floors being measured. They go one batch at a time, so that leaving the screen ends the work.
    batch: Job<(Survey, Result<Vec<Seed>>)>,
    count: u64,
    findings: Findings,
    /// The first seeds that met the conditions.
    matches: Vec<Seed>,
    /// How many seeds have met the conditions in all.
    matched: usize,
    list: SelectionList,
}

fn next_batch(mut survey: Survey) -> Job<(Survey, Result<Vec<Seed>>)> {
    Job::start(move || {
        let matches =
            survey.advance().map(|floors| floors.into_iter().map(|(seed, _)| seed).collect());
        (survey, matches)
    })
}

impl SurveyScreen {
    pub fn new(spec: FloorSpec) -> Result<Self> {
        // A file is surveyed from its first floor, whichever is being shown.
        let stage = if spec.origin.file().is_some() { Stage::FIRST } else { spec.stage };
        Self::filtered(FloorSpec { stage, ..spec }, String::new())
    }

    fn filtered(spec: FloorSpec, conditions: String) -> Result<Self> {
        let parsed = conditions
            .split(',')
            .filter(|text| !text.trim().is_empty())
            .map(|text| Condition::parse(text, &spec.content));
        let count = if matches!(spec.origin, Origin::Script(_)) { SCRIPTED_COUNT } else { COUNT };
        let survey = Survey::new(spec.clone(), count, parsed.collect::<Result<_>>()?, Vec::new());
        let (count, batch) = (survey.count, next_batch(survey));
        Ok(Self {
            count,
            spec,
            conditions,
            batch,
            findings: Findings::default(),
            matches: Vec::new(),
            matched: 0,
            list: SelectionList::default(),
        })
    }

    fn spread_rows(&self) -> usize {
        self.findings.spreads().count()
    }

    /// A menu of the seeds with the least, median and greatest value of the chosen metric.
    fn extremes(&self) -> Option<Menu> {
        let (metric, spread) = self.findings.spreads().nth(self.list.chosen)?;
        let picks = [
            ("least", spread.least()),
            ("median", spread.median()),
            ("greatest", spread.greatest()),
        ];
        Some(picks.into_iter().fold(
            Menu::new(format!("Go to a {} by {}", self.spec.counter(), metric.key())),
            |menu, (name, (value, seed))| {
                menu.choice(
                    None,
                    format!("{name:<9}{:>8}   {}", metric.number(value), self.label(seed)),
                    go_to(seed),
                )
            },
        ))
    }

    fn label(&self, seed: Seed) -> String {
        format!("{} {}", self.spec.counter(), self.spec.name_of(seed))
    }

    fn seed_menu(&self, title: &str, seeds: &[Seed]) -> Request {
        let menu = seeds
            .iter()
            .fold(Menu::new(title), |menu, &seed| menu.choice(None, self.label(seed), go_to(seed)));
        if seeds.is_empty() { Request::Nothing } else { Request::open(menu) }
    }
}

fn go_to(seed: Seed) -> Request {
    Request::reply(DialogReply::Seed(seed)).after_closing()
}

impl Screen for SurveyScreen {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let (page, Findings { count, flawed, failed, .. }) = (canvas.page(), &self.findings);
        canvas.line(page, heading(canvas, "Survey", &self.spec));
        let rest = draw_progress(canvas, row(page, 2), *count, self.count);
        let rest = canvas.text(rest, format!(" {count} of {} floors, ", self.count), Ink::Text);
        let ink = if flawed + failed == 0 { Ink::Good } else { Ink::Bad };
        canvas.text(rest, format!("{flawed} flawed, {failed} impossible"), ink);
        if let Some(warning) = self.findings.variety.warning(&self.spec) {
            canvas.text(row(page, 3), warning, Ink::Warning);
        }
        canvas.text(
            row(page, 4),
            format!("  {:<12}{:>8}{:>8}{:>9}   spread", "metric", "least", "median", "greatest"),
            Ink::Dim,
        );
        let spreads: Vec<_> = self.findings.spreads().collect();
        self.list.draw(
            canvas,
            Rect { height: 11, ..below(page, 5) },
            spreads.len(),
            |canvas, index| {
                let (metric, spread) = spreads[index];
                let [least, median, greatest] =
                    [spread.least(), spread.median(), spread.greatest()]
                        .map(|(value, _)| metric.number(value));
                let bars: String =
                    spread.bars(BINS, 7).into_iter().map(|it| BARS[it as usize]).collect();
                line![
                    canvas.ink(
                        format!("{:<12}{least:>8}{median:>8}{greatest:>9}   ", metric.key()),
                        Ink::Text,
                    ),
                    canvas.ink(bars, Ink::Info),
                ]
            },
        );
        if let Some(&(metric, _)) = spreads.get(self.list.chosen) {
            canvas.text(row(page, 17), format!("{}.", self.findings.heading(metric)), Ink::Dim);
        }
        let mut hints = vec![
            hint_for("↑↓", "metric"),
            hint(Key::Enter, "its seeds"),
            hint('/', "find seeds"),
            hint(Key::Esc, "back"),
        ];
        if !self.conditions.is_empty() {
            canvas.text(
                row(page, 19),
                format!(
                    "Where {}: {}.",
                    self.conditions,
                    counted(self.matched as u64, self.spec.counter())
                ),
                Ink::Accent,
            );
            hints.insert(3, hint('m', "matches"));
        }
        if flawed + failed > 0 {
            hints.insert(3, hint('f', "bad seeds"));
        }
        canvas.hints(&hints);
    }

    fn input(&mut self, input: Input, context: &Context) -> Request {
        match input {
            Input::Key(Key::Esc | Key::Char('q')) => return Request::close(),
            Input::Key(Key::Char('/')) => {
                let about = "Conditions with commas between, such as route>60, water>0, vault=well. Naming explore or longest measures it.";
                return Request::open(TextPrompt::new("Find seeds where", about, &self.conditions));
            }
            Input::Key(Key::Char('m')) => {
                return self.seed_menu("Seeds that match", &self.matches);
            }
            Input::Key(Key::Char('f')) => {
                return self.seed_menu("Flawed or impossible", &self.findings.bad_seeds);
            }
            Input::Reply(DialogReply::Text(conditions)) => {
                match Self::filtered(self.spec.clone(), conditions) {
                    Ok(fresh) => *self = fresh,
                    Err(problem) => return Request::open(Menu::problem(&problem)),
                }
            }
            Input::Tick => {
                if let Some((survey, matches)) = self.batch.collect() {
                    let matches = match matches {
                        Ok(matches) => matches,
                        Err(problem) => {
                            return Request::open(Menu::problem(&problem)).after_closing();
                        }
                    };
                    self.findings = survey.findings.clone();
                    self.matched += matches.len();
                    let room = if self.conditions.is_empty() {
                        0
                    } else {
                        MOST_MATCHES - self.matches.len()
                    };
                    self.matches.extend(matches.into_iter().take(room));
                    if !survey.is_done() {
                        self.batch = next_batch(survey);
                    }
                }
            }
            _ => {
                let confirmed = self.list.input(&input, self.spread_rows(), &context.config.keys);
                if confirmed.is_some()
                    && let Some(menu) = self.extremes()
                {
                    return Request::open(menu);
                }
            }
        }
        Request::Nothing
    }

    fn pace(&self) -> Option<Duration> {
        self.batch.is_running().then_some(POLL)
    }
}
