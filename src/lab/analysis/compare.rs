//! Comparing two sources of floors on the same seeds, by measuring their floors and having a bot
//! play them, and testing which differences are more than chance.

use rayon::prelude::*;

use super::distribution::FEWEST;
use super::metrics::Metric;
use super::survey::{Findings, Survey};
use crate::bot::BotStyle;
use crate::lab::{Difference, Distribution, FloorSpec};
use crate::present::counted;
use crate::sim::{FloorOutcome, play_floor};
use crate::support::problem::{Problem, Result};

/// What the two sources are called in a report.
pub const LETTERS: [&str; 2] = ["A", "B"];

/// How many floors of each source a comparison measures and plays, and with which bot.
pub struct CompareOptions {
    /// How many floors of each source to measure.
    pub count: u64,
    /// How many floors of each source the bot plays.
    pub runs: u64,
    /// The floor of the main dungeon whose monsters and hero the bot's runs borrow. With `None`, it
    /// is the first floor of the same style as the first source.
    pub depth: Option<u16>,
    pub bot: BotStyle,
}

/// A quantity that a comparison reports: a metric of the floors, or a result of the bot's runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Figure {
    Metric(Metric),
    Survived,
    Stalled,
    Turns,
    Harm,
}

/// One line of a comparison: a quantity's values for both sources, and whether they differ.
pub struct ComparisonRow {
    pub figure: Figure,
    pub spreads: [Distribution; 2],
    pub difference: Difference,
}

/// The results of the bot's runs on the floors of one source.
#[derive(Default)]
pub struct BotRuns {
    outcomes: Vec<FloorOutcome>,
    /// How many runs could not be started.
    pub unplayed: u64,
    /// The error from the first run that could not be started.
    pub obstacle: Option<Problem>,
}

impl BotRuns {
    pub fn played(&self) -> u64 {
        self.outcomes.len() as u64
    }

    pub fn stalled(&self) -> u64 {
        self.outcomes.iter().filter(|outcome| outcome.has_stalled).count() as u64
    }
}

/// The results of comparing two sources of floors. Each pair holds source A and then B.
pub struct Comparison {
    pub findings: [Findings; 2],
    pub runs: [BotRuns; 2],
    pub rows: Vec<ComparisonRow>,
    /// The dungeon floor whose monsters and hero the bot's runs borrowed, such as "floor 3 of
    /// deep".
    pub stocked_as: String,
}

impl Comparison {
    /// The names of the figures that have this verdict, with commas between.
    fn figures(&self, verdict: Difference) -> String {
        let rows = self.rows.iter().filter(|row| row.difference == verdict);
        rows.map(|row| row.figure.label().0).collect::<Vec<_>>().join(", ")
    }

    /// Sentences that list the quantities that differ, and those on which there is too little
    /// evidence.
    pub fn conclusions(&self) -> Vec<String> {
        let mut sentences = Vec::new();
        let (differing, alike) =
            (self.figures(Difference::Differs), self.figures(Difference::WithinChance));
        if !differing.is_empty() {
            sentences.push(format!("Beyond chance: {differing}."));
        } else if !alike.is_empty() {
            sentences.push("Beyond chance: nothing.".into());
        }
        for (verdict, words) in
            [(Difference::TooFew, "Too few to tell"), (Difference::Unknown, "Known of only one")]
        {
            let figures = self.figures(verdict);
            if !figures.is_empty() {
                sentences.push(format!("{words}: {figures}."));
            }
        }
        sentences
    }

    /// Sentences on the runs that the bot could not begin, with the reason.
    pub fn obstacles(&self) -> Vec<String> {
        let sentence = |(letter, runs): (&&str, &BotRuns)| {
            let why = runs.obstacle.as_ref()?;
            Some(match runs.played() {
                0 => format!("The bot could not play {letter}: {why}."),
                _ => format!(
                    "The bot could not play {} of {letter}: {why}.",
                    counted(runs.unplayed, "run")
                ),
            })
        };
        LETTERS.iter().zip(&self.runs).filter_map(sentence).collect()
    }
}

impl Figure {
    /// The quantity's name in reports, and a phrase that says what it measures.
    pub fn label(self) -> (&'static str, &'static str) {
        match self {
            Self::Metric(metric) => metric.label(),
            Self::Survived => {
                ("bot_survived", "percent of finished runs that left the floor alive")
            }
            Self::Stalled => ("bot_stalled", "percent of runs that got nowhere, and were stopped"),
            Self::Turns => ("bot_turns", "turns that it took to leave the floor"),
            Self::Harm => ("bot_harm", "health that the bot lost in a finished run"),
        }
    }

    /// Whether each run scores either 0 or 100 for this quantity, so that it is reported as a
    /// percentage and not as a median.
    pub fn is_rate(self) -> bool {
        matches!(self, Self::Survived | Self::Stalled)
    }

    pub fn number(self, value: u32) -> f64 {
        if let Self::Metric(metric) = self { metric.number(value) } else { value.into() }
    }

    fn of(self, outcome: &FloorOutcome) -> Option<u32> {
        match self {
            Self::Metric(_) => None,
            Self::Stalled => Some(if outcome.has_stalled { 100 } else { 0 }),
            _ if outcome.has_stalled => None,
            Self::Survived => Some(if outcome.has_left { 100 } else { 0 }),
            Self::Turns if outcome.has_left => Some(outcome.turns),
            Self::Turns => None,
            Self::Harm => Some(outcome.harm),
        }
    }
}

impl ComparisonRow {
    fn new(figure: Figure, spreads: [Distribution; 2]) -> Self {
        Self { figure, difference: spreads[0].difference(&spreads[1]), spreads }
    }

    /// The typical value for each source: its median or, for a rate, its percentage.
    pub fn middles(&self) -> [Option<f64>; 2] {
        self.spreads.each_ref().map(|spread| match (self.figure, spread.count()) {
            (_, 0) => None,
            (figure, count) if figure.is_rate() => {
                Some((1000 * spread.within(1, 100) / count) as f64 / 10.0)
            }
            (figure, _) => Some(figure.number(spread.median().0)),
        })
    }

    /// Up to `most` bins shared by both sources, each as its first value, its last, and how many of
    /// each source's values fell in it.
    pub fn histogram(&self, most: u32) -> Vec<(u32, u32, [u64; 2])> {
        let bins = self.spreads[0].joined(&self.spreads[1]).histogram(most).into_iter();
        bins.map(|(from, to, _)| (from, to, self.spreads.each_ref().map(|it| it.within(from, to))))
            .collect()
    }

    /// The lengths of the two bars for each bin of the histogram, up to `longest`. Each shows a
    /// share of its own source's values, so sources of different sizes can be compared.
    pub fn bars(&self, most: u32, longest: u64) -> Vec<[u64; 2]> {
        let totals = self.spreads.each_ref().map(|spread| spread.count().max(1));
        let share =
            |counts: [u64; 2]| [0, 1].map(|side| (1000 * counts[side]).div_ceil(totals[side]));
        let shares: Vec<_> = self.histogram(most).into_iter().map(|bin| share(bin.2)).collect();
        let tallest = shares.as_flattened().iter().copied().max().unwrap_or(0).max(1);
        shares
            .into_iter()
            .map(|pair| pair.map(|share| (longest * share).div_ceil(tallest)))
            .collect()
    }
}

/// Measures and plays both sources. `goes_on` is called with the number of floors done so far, out
/// of `2 * (count + runs)`, and cancels the work by returning false.
pub fn compare(
    sources: &[FloorSpec; 2],
    terms: &CompareOptions,
    goes_on: &(dyn Fn(u64) -> bool + Sync),
) -> Result<Comparison> {
    let progress = |done| if goes_on(done) { Ok(()) } else { Err(Problem::new("stopped")) };
    sources.iter().try_for_each(|source| source.require_seeds(terms.count))?;
    let mut findings: [Findings; 2] = Default::default();
    for (side, source) in sources.iter().enumerate() {
        let mut survey = Survey::new(source.clone(), terms.count, Vec::new(), Vec::new());
        while !survey.is_done() {
            survey.advance()?;
            progress(side as u64 * terms.count + survey.findings.count)?;
        }
        findings[side] = survey.findings;
    }
    // A thousand copies of one floor are no more evidence than that floor.
    let lacks_variety =
        findings.iter().any(|it| it.variety.distinct().is_some_and(|count| count < FEWEST));
    let row = |metric| {
        let spreads = findings.each_ref().map(|it| it.spread(metric).clone());
        let mut row = ComparisonRow::new(Figure::Metric(metric), spreads);
        if lacks_variety && row.difference != Difference::Unknown {
            row.difference = Difference::TooFew;
        }
        row
    };
    let mut rows: Vec<ComparisonRow> = Metric::ALL.map(row).into();
    // The longest route is taken only of floors without loops, where it is cheap. Unless that is
    // all of them, they are a biased sample.
    rows.retain(|row| {
        let is_whole = |side: usize| row.spreads[side].count() == findings[side].made();
        row.figure != Figure::Metric(Metric::Longest) || is_whole(0) && is_whole(1)
    });

    let borrowed_floor = sources[0].borrowed_floor(terms.depth);
    let runs = [0, 1].map(|side| {
        let play = |offset| {
            progress(2 * terms.count + side as u64 * terms.runs + offset)?;
            let setup = sources[side].bot_setup(offset, borrowed_floor)?;
            let outcome = play_floor(setup, terms.bot, &sources[side].content)?;
            Ok(FloorOutcome { trail: Vec::new(), ..outcome })
        };
        let outcomes: Vec<Result<FloorOutcome>> =
            (0..terms.runs).into_par_iter().map(play).collect();
        let mut runs = BotRuns::default();
        for outcome in outcomes {
            match outcome {
                Ok(outcome) => runs.outcomes.push(outcome),
                Err(problem) => {
                    runs.unplayed += 1;
                    runs.obstacle.get_or_insert(problem);
                }
            }
        }
        runs
    });
    for figure in [Figure::Survived, Figure::Stalled, Figure::Turns, Figure::Harm] {
        let spread = |runs: &BotRuns| {
            let mut spread = Distribution::default();
            for value in runs.outcomes.iter().filter_map(|outcome| figure.of(outcome)) {
                spread.add(value, sources[0].seed);
            }
            spread
        };
        rows.push(ComparisonRow::new(figure, runs.each_ref().map(spread)));
    }
    rows.retain(|row| row.spreads.iter().any(|spread| spread.count() > 0));
    Ok(Comparison { findings, runs, rows, stocked_as: borrowed_floor.to_string() })
}
