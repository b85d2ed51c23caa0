//! Two sources on the same seeds: their floors measured, and played by a bot.

use rayon::prelude::*;

use super::measure::Metric;
use super::survey::{Findings, Survey};
use super::{Specimen, Spread};
use crate::bot::Style;
use crate::problem::{Problem, Result};
use crate::sim::{Visit, visit};

pub struct Terms {
    pub count: u64,
    pub runs: u64,
    /// How deep in the main dungeon both are stocked as. With none, as deep as floors like the first are met.
    pub depth: Option<u16>,
    pub bot: Style,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Figure {
    Metric(Metric),
    Survived,
    Turns,
    Harm,
}

pub struct Row {
    pub figure: Figure,
    pub spreads: [Spread; 2],
}

pub struct Comparison {
    pub findings: [Findings; 2],
    pub rows: Vec<Row>,
    /// Such as "floor 3 of deep".
    pub stocked_as: String,
}

impl Comparison {
    /// The names of the figures that differ beyond chance.
    pub fn differences(&self) -> Vec<&'static str> {
        self.rows.iter().filter(|row| row.differs()).map(|row| row.figure.label().0).collect()
    }
}

impl Figure {
    /// Its name, and what it measures.
    pub fn label(self) -> (&'static str, &'static str) {
        match self {
            Self::Metric(metric) => metric.label(),
            Self::Survived => {
                ("bot_survived", "percent of the bot's runs that left the floor alive")
            }
            Self::Turns => ("bot_turns", "turns that those runs took"),
            Self::Harm => ("bot_harm", "health that the bot lost on the floor"),
        }
    }

    pub fn number(self, value: u32) -> f64 {
        if let Self::Metric(metric) = self { metric.number(value) } else { value.into() }
    }

    fn of(self, visit: &Visit) -> Option<u32> {
        match self {
            Self::Metric(_) => None,
            Self::Survived => Some(if visit.has_left { 100 } else { 0 }),
            Self::Turns => visit.has_left.then_some(visit.turns),
            Self::Harm => Some(visit.harm),
        }
    }
}

impl Row {
    /// The medians; but for survival, the rates.
    pub fn middles(&self) -> [Option<f64>; 2] {
        self.spreads.each_ref().map(|spread| match (self.figure, spread.count()) {
            (_, 0) => None,
            (Figure::Survived, count) => Some((1000 * spread.within(1, 100) / count) as f64 / 10.0),
            (figure, _) => Some(figure.number(spread.median().0)),
        })
    }

    pub fn differs(&self) -> bool {
        self.spreads[0].differs_from(&self.spreads[1])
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
    let mut findings: [Findings; 2] = Default::default();
    for (side, source) in sources.iter().enumerate() {
        let mut survey = Survey::new(source.clone(), terms.count, Vec::new(), Vec::new());
        while !survey.is_done() {
            survey.advance()?;
            progress(side as u64 * terms.count + survey.findings.count)?;
        }
        findings[side] = survey.findings;
    }
    let row = |metric| Row {
        figure: Figure::Metric(metric),
        spreads: findings.each_ref().map(|it| it.spread(metric).clone()),
    };
    let mut rows: Vec<Row> = Metric::ALL.map(row).into();
    // A costly metric comes free for some floors, but those are no fair sample.
    rows.retain(|row| {
        let is_whole =
            |side: usize| row.spreads[side].count() + findings[side].failed == findings[side].count;
        row.figure != Figure::Metric(Metric::Longest) || is_whole(0) && is_whole(1)
    });

    let stocking = sources[0].stocking(terms.depth);
    let visits = [0, 1].map(|side| {
        let play = |offset| {
            progress(2 * terms.count + side as u64 * terms.runs + offset).ok()?;
            let setup = sources[side].trial(offset, stocking).ok()?;
            let visit = visit(setup, terms.bot, &sources[side].content).ok()?;
            Some(Visit { trail: Vec::new(), ..visit })
        };
        (0..terms.runs).into_par_iter().filter_map(play).collect::<Vec<_>>()
    });
    for figure in [Figure::Survived, Figure::Turns, Figure::Harm] {
        let spread = |visits: &Vec<Visit>| {
            let mut spread = Spread::default();
            visits
                .iter()
                .filter_map(|it| figure.of(it))
                .for_each(|it| spread.add(it, sources[0].seed));
            spread
        };
        rows.push(Row { figure, spreads: visits.each_ref().map(spread) });
    }
    rows.retain(|row| row.spreads.iter().any(|spread| spread.count() > 0));
    Ok(Comparison { findings, rows, stocked_as: stocking.to_string() })
}
