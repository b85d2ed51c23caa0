//! Two sources on the same seeds: their floors measured, and played by a bot.

use rayon::prelude::*;

use super::distribution::FEWEST;
use super::metrics::Metric;
use super::survey::{Findings, Survey};
use crate::bot::BotStyle;
use crate::lab::{Difference, Specimen, Spread};
use crate::present::counted;
use crate::sim::{FloorOutcome, play_floor};
use crate::support::problem::{Problem, Result};

/// What the two sources are called in a report.
pub const LETTERS: [&str; 2] = ["A", "B"];

/// How much of each source to measure and to play.
pub struct Terms {
    pub count: u64,
    pub runs: u64,
    /// How deep in the main dungeon both are stocked as. With none, as deep as floors like the first are met.
    pub depth: Option<u16>,
    pub bot: BotStyle,
}

/// Something that is measured of both sources: of their floors, or of the bot's runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Figure {
    Metric(Metric),
    Survived,
    Stalled,
    Turns,
    Harm,
}

/// One figure, as it came out for each source.
pub struct Row {
    pub figure: Figure,
    pub spreads: [Spread; 2],
    pub difference: Difference,
}

/// The bot's runs on one source.
#[derive(Default)]
pub struct BotRuns {
    outcomes: Vec<FloorOutcome>,
    /// How many could not be begun.
    pub unplayed: u64,
    /// Why the first of those could not.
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

/// All that was found of two sources.
pub struct Comparison {
    pub findings: [Findings; 2],
    pub runs: [BotRuns; 2],
    pub rows: Vec<Row>,
    /// Such as "floor 3 of deep".
    pub stocked_as: String,
}

impl Comparison {
    /// The names of the figures that have this verdict, with commas between.
    fn figures(&self, verdict: Difference) -> String {
        let rows = self.rows.iter().filter(|row| row.difference == verdict);
        rows.map(|row| row.figure.label().0).collect::<Vec<_>>().join(", ")
    }

    /// What differs, and what could not be told, a sentence each.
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
    /// Its name, and what it measures.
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

    /// Whether each run gives it 0 or 100, so that its mean says more than its median.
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

impl Row {
    fn new(figure: Figure, spreads: [Spread; 2]) -> Self {
        Self { figure, difference: spreads[0].difference(&spreads[1]), spreads }
    }

    /// The medians, or for a rate the percentages.
    pub fn middles(&self) -> [Option<f64>; 2] {
        self.spreads.each_ref().map(|spread| match (self.figure, spread.count()) {
            (_, 0) => None,
            (figure, count) if figure.is_rate() => {
                Some((1000 * spread.within(1, 100) / count) as f64 / 10.0)
            }
            (figure, _) => Some(figure.number(spread.median().0)),
        })
    }

    /// Ranges of values that suit both, each with how many of either fell in it.
    pub fn histogram(&self, most: u32) -> Vec<(u32, u32, [u64; 2])> {
        let bins = self.spreads[0].joined(&self.spreads[1]).histogram(most).into_iter();
        bins.map(|(from, to, _)| (from, to, self.spreads.each_ref().map(|it| it.within(from, to))))
            .collect()
    }

    /// How long the bar of each of those is, by its share of its own source's floors.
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

/// `goes_on` is told how many floors have been measured or played, of twice the count and the runs, and can stop the work.
pub fn compare(
    sources: &[Specimen; 2],
    terms: &Terms,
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
        let mut row = Row::new(Figure::Metric(metric), spreads);
        if lacks_variety && row.difference != Difference::Unknown {
            row.difference = Difference::TooFew;
        }
        row
    };
    let mut rows: Vec<Row> = Metric::ALL.map(row).into();
    // A costly metric comes free for some floors, but those are no fair sample.
    rows.retain(|row| {
        let is_whole = |side: usize| row.spreads[side].count() == findings[side].made();
        row.figure != Figure::Metric(Metric::Longest) || is_whole(0) && is_whole(1)
    });

    let stocking = sources[0].stocking(terms.depth);
    let runs = [0, 1].map(|side| {
        let play = |offset| {
            progress(2 * terms.count + side as u64 * terms.runs + offset)?;
            let setup = sources[side].bot_setup(offset, stocking)?;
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
            let mut spread = Spread::default();
            for value in runs.outcomes.iter().filter_map(|outcome| figure.of(outcome)) {
                spread.add(value, sources[0].seed);
            }
            spread
        };
        rows.push(Row::new(figure, runs.each_ref().map(spread)));
    }
    rows.retain(|row| row.spreads.iter().any(|spread| spread.count() > 0));
    Ok(Comparison { findings, runs, rows, stocked_as: stocking.to_string() })
}
