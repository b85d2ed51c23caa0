//! Surveying the lab's recipe in the background, and jumping to a seed that it finds.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::macros::line;

use super::screen_layout::{draw_progress, heading};
use crate::lab::survey::{Findings, Survey};
use crate::lab::{Condition, Origin, Specimen};
use crate::present::{Ink, counted};
use crate::support::problem::Result;
use crate::support::rng::Seed;
use crate::ui::Key;
use crate::ui::background_job::{Job, POLL};
use crate::ui::canvas::{Canvas, below, hint, hint_for, row};
use crate::ui::screen::{Context, Input, Reply, Request, Screen};
use crate::ui::screens::{Menu, TextPrompt};
use crate::ui::widgets::SelectionList;

const COUNT: u64 = 10_000;
const SCRIPTED_COUNT: u64 = 500;
const MOST_MATCHES: usize = 200;
const BINS: u32 = 20;
pub const BARS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub struct SurveyScreen {
    specimen: Specimen,
    conditions: String,
    /// One batch at a time, so that leaving the screen ends the work.
    batch: Job<(Survey, Result<Vec<Seed>>)>,
    count: u64,
    findings: Findings,
    matches: Vec<Seed>,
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
    pub fn new(specimen: Specimen) -> Result<Self> {
        // A file is surveyed whole, whichever of its floors is on the bench.
        let stage = specimen.origin.file().map_or(specimen.stage, |_| crate::floor::Stage::FIRST);
        Self::filtered(Specimen { stage, ..specimen }, String::new())
    }

    fn filtered(specimen: Specimen, conditions: String) -> Result<Self> {
        let parsed = conditions
            .split(',')
            .filter(|text| !text.trim().is_empty())
            .map(|text| Condition::parse(text, &specimen.content));
        let count =
            if matches!(specimen.origin, Origin::Script(_)) { SCRIPTED_COUNT } else { COUNT };
        let survey =
            Survey::new(specimen.clone(), count, parsed.collect::<Result<_>>()?, Vec::new());
        let (count, batch) = (survey.count, next_batch(survey));
        Ok(Self {
            count,
            specimen,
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

    /// The seeds that the chosen metric's row offers.
    fn extremes(&self) -> Option<Menu> {
        let (metric, spread) = self.findings.spreads().nth(self.list.chosen)?;
        let picks = [
            ("least", spread.least()),
            ("median", spread.median()),
            ("greatest", spread.greatest()),
        ];
        Some(picks.into_iter().fold(
            Menu::new(format!("Go to a {} by {}", self.specimen.counter(), metric.key())),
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
        format!("{} {}", self.specimen.counter(), self.specimen.name_of(seed))
    }

    fn seed_menu(&self, title: &str, seeds: &[Seed]) -> Request {
        let menu = seeds
            .iter()
            .fold(Menu::new(title), |menu, &seed| menu.choice(None, self.label(seed), go_to(seed)));
        if seeds.is_empty() { Request::Nothing } else { Request::open(menu) }
    }
}

fn go_to(seed: Seed) -> Request {
    Request::reply(Reply::Seed(seed)).after_closing()
}

impl Screen for SurveyScreen {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let (page, Findings { count, flawed, failed, .. }) = (canvas.page(), &self.findings);
        canvas.line(page, heading(canvas, "Survey", &self.specimen));
        let rest = draw_progress(canvas, row(page, 2), *count, self.count);
        let rest = canvas.text(rest, format!(" {count} of {} floors, ", self.count), Ink::Text);
        let ink = if flawed + failed == 0 { Ink::Good } else { Ink::Bad };
        canvas.text(rest, format!("{flawed} flawed, {failed} impossible"), ink);
        if let Some(warning) = self.findings.variety.warning(&self.specimen) {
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
                    counted(self.matched as u64, self.specimen.counter())
                ),
                Ink::Accent,
            );
            hints.insert(3, hint('m', "matches"));
        }
        hints.splice(3..3, (flawed + failed > 0).then(|| hint('f', "bad seeds")));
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
            Input::Reply(Reply::Text(conditions)) => {
                match Self::filtered(self.specimen.clone(), conditions) {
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
                return confirmed
                    .and_then(|_| self.extremes())
                    .map_or(Request::Nothing, Request::open);
            }
        }
        Request::Nothing
    }

    fn pace(&self) -> Option<Duration> {
        self.batch.is_running().then_some(POLL)
    }
}
