//! The `compare` command, which reports how the floors of two sources differ, as text or JSON.

use serde_json::{Map, Value, json};

use super::args::{CompareArgs, GlobalArgs, ListFormat};
use super::{Printer, Verdict};
use crate::floor::Stage;
use crate::lab::analysis::compare::{CompareOptions, Comparison, ComparisonRow, Figure, LETTERS};
use crate::lab::{self, Difference, FloorSpec, Origin};
use crate::support::problem::{Problem, Result};

/// The most bins in a histogram.
const BINS: u32 = 8;
/// The length of a histogram's longest bar, in characters.
const BAR: usize = 22;

pub fn compare(args: &CompareArgs, global: &GlobalArgs, out: &mut Printer) -> Result<Verdict> {
    let content = global.content()?;
    if args.sources.len() + args.foreign.exec.len() != 2 {
        return Err(Problem::new("name two sources; --exec can stand for either, or both"));
    }
    let named = args.sources.iter().map(|source| args.foreign.named(source, &content, out));
    let mut sources = Vec::new();
    for origin in named.chain(args.foreign.exec.iter().map(|line| args.foreign.script(line, out))) {
        let origin = origin?;
        let stage = match (&origin, args.depth) {
            (Origin::Dungeon(_), Some(depth)) => Stage::down(depth),
            _ => Stage::FIRST,
        };
        sources.push(
            FloorSpec::new(origin, stage, args.seed.clone(), content.clone())?
                .with_first_floor_made()?,
        );
    }
    let names: Vec<&String> = args.sources.iter().chain(&args.foreign.exec).collect();
    let sources = [sources[0].clone(), sources[1].clone()];
    let terms = CompareOptions {
        count: args.count,
        runs: args.runs,
        depth: args.depth,
        bot: args.bot.style(),
    };
    let progress = out.progress(args.count.saturating_add(args.runs).saturating_mul(2));
    let comparison = lab::analysis::compare::compare(&sources, &terms, &|done| {
        progress.set_position(done);
        true
    })?;
    drop(progress);
    match args.format {
        ListFormat::Json => out.json(&to_json(&comparison, &names)),
        ListFormat::Text => report(&comparison, &sources, &names, out),
    }
    Ok(Verdict::Fine)
}

fn number(value: f64) -> Value {
    if value.fract() == 0.0 { json!(value as u64) } else { json!(value) }
}

fn to_json(comparison: &Comparison, names: &[&String]) -> Value {
    let entry = |row: &ComparisonRow| {
        let bin = |(from, to, [a, b]): (_, _, [u64; 2])| {
            let [from, to] = [from, to].map(|it| number(row.figure.number(it)));
            json!({ "from": from, "to": to, "a": a, "b": b })
        };
        let [a, b] = row.middles().map(|middle| middle.map(number));
        let histogram: Vec<_> = row.histogram(BINS).into_iter().map(bin).collect();
        let figures = json!({
            "a": a,
            "b": b,
            "differs": row.difference == Difference::Differs,
            "verdict": row.difference,
            "histogram": histogram,
        });
        (row.figure.label().0.trim_start_matches("bot_").to_owned(), figures)
    };
    let (metrics, bots): (Vec<_>, Vec<_>) =
        comparison.rows.iter().partition(|it| matches!(it.figure, Figure::Metric(_)));
    let [a, b] = [0, 1].map(|side| {
        let (findings, runs) = (&comparison.findings[side], &comparison.runs[side]);
        json!({
            "source": names[side],
            "count": findings.count,
            "flawed": findings.flawed,
            "failed": findings.failed,
            "distinct": findings.variety.distinct(),
            "played": runs.played(),
            "stalled": runs.stalled(),
            "unplayed": runs.unplayed,
            "why_unplayed": runs.obstacle.as_ref().map(Problem::to_string),
        })
    });
    json!({
        "a": a,
        "b": b,
        "metrics": metrics.into_iter().map(entry).collect::<Map<_, _>>(),
        "bots": bots.into_iter().map(entry).collect::<Map<_, _>>(),
        "stocked_as": comparison.stocked_as,
    })
}

fn report(comparison: &Comparison, sources: &[FloorSpec; 2], names: &[&String], out: &mut Printer) {
    for row in &comparison.rows {
        let (key, about) = row.figure.label();
        let [a, b] =
            row.middles().map(|middle| middle.map_or("unknown".into(), |it| it.to_string()));
        let verdict = match row.difference {
            Difference::Differs => "differs beyond chance",
            Difference::WithinChance => "within chance",
            Difference::TooFew => "too few to tell",
            Difference::Unknown => "cannot be compared",
        };
        let middle = if row.figure.is_rate() { "rate" } else { "median" };
        out.line(format!("{key}: {about}\n  {middle} A {a}, B {b}: {verdict}"));
        let mut bins = row.histogram(BINS);
        if bins.len() == 1 {
            // A single bar would say nothing that the line above has not.
            bins.clear();
        }
        for ((from, to, counts), bars) in bins.iter().zip(row.bars(BINS, BAR as u64)) {
            let range = super::survey::range(row.figure.number(*from), row.figure.number(*to));
            let [a, b] =
                [0, 1].map(|side| format!("{} {}", "█".repeat(bars[side] as usize), counts[side]));
            out.line(format!("  {range:>13}  A {a:<width$} B {b}", width = BAR + 7));
        }
        out.line("");
    }
    for (side, findings) in comparison.findings.iter().enumerate() {
        let totals = super::survey::totals(findings);
        out.line(crate::support::text::plain(&format!(
            "{} is {}. {totals}",
            LETTERS[side], names[side]
        )));
        if let Some(warning) = findings.variety.warning(&sources[side]) {
            out.line(format!("  {warning}"));
        }
    }
    let met = match comparison.runs.each_ref().map(|runs| runs.played() > 0) {
        [true, true] => Some("both"),
        [true, false] => Some(LETTERS[0]),
        [false, true] => Some(LETTERS[1]),
        [false, false] => None,
    };
    if let Some(met) = met {
        out.line(format!("The bot met {met} as {}.", comparison.stocked_as));
    }
    for sentence in [comparison.obstacles(), comparison.conclusions()].concat() {
        out.line(textwrap::fill(&sentence, 80));
    }
}
