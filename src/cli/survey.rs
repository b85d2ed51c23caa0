//! The `survey` command, which measures many floors, and prints histograms of them or lists those
//! that meet some conditions.

use std::io::{self, IsTerminal};

use indicatif::ProgressBar;
use serde_json::json;

use super::args::{self, GlobalArgs, TableFormat};
use super::{Printer, Verdict};
use crate::floor::Blueprint;
use crate::lab::analysis::metrics::{Measures, Metric};
use crate::lab::analysis::survey::{Findings, Survey};
use crate::lab::{Condition, Distribution, FloorSpec, LayoutFile, Origin};
use crate::present::counted;
use crate::support::problem::{Problem, Result};
use crate::support::rng::Seed;

/// The most bins in a histogram.
const BINS: u32 = 10;
/// The length of a histogram's longest bar, in characters.
const BAR: u64 = 48;
/// The text report lists at most this many matching seeds.
const SEEDS_IN_TEXT: usize = 100;
const USUAL_COUNT: u64 = 1000;

pub fn survey(args: args::SurveyArgs, global: &GlobalArgs, out: &mut Printer) -> Result<Verdict> {
    let mut spec = args.floor.spec(Seed::default, global, out)?;
    if !args.conditions.is_empty() {
        global.note_revealed(spec.reveals(Default::default(), args.count.unwrap_or(USUAL_COUNT)));
    }
    if !args.more.is_empty() {
        let more = args.more.iter().map(|file| args.floor.foreign.named(file, &spec.content, out));
        spec.origin = gathered([Ok(spec.origin.clone())].into_iter().chain(more))?;
    }
    let conditions = args.conditions.iter().map(|text| Condition::parse(text, &spec.content));
    let count = args.count.or(spec.floors_left()).unwrap_or(USUAL_COUNT);
    let mut survey =
        Survey::new(spec.clone(), count, conditions.collect::<Result<_>>()?, args.measure);
    survey.allowed = args.allow;
    survey.is_strict = args.strict;
    let (spec, is_filtered) = (&spec, !args.conditions.is_empty());
    let (mut seeds, mut matched) = (Vec::new(), 0);
    // Rows of CSV are printed as they come, and a bar on the same screen would overwrite them.
    let progress = if args.format == TableFormat::Csv && io::stdout().is_terminal() {
        ProgressBar::hidden()
    } else {
        out.progress(survey.count)
    };
    while !survey.is_done() && out.is_open() {
        let is_first = survey.findings.count == 0;
        let floors = survey.advance()?;
        if is_first && args.format == TableFormat::Csv {
            let first = if spec.origin.file().is_some() { "floor,name" } else { "seed" };
            out.line(format!("{first},{}", Metric::ALL.map(Metric::key).join(",")));
        }
        progress.set_position(survey.findings.count);
        matched += floors.len() as u64;
        let room =
            if args.format == TableFormat::Json { usize::MAX } else { SEEDS_IN_TEXT - seeds.len() };
        match args.format {
            TableFormat::Csv => {
                floors.iter().for_each(|(seed, measures)| out.line(csv_row(spec, *seed, measures)))
            }
            _ if is_filtered => seeds.extend(floors.iter().map(|&(seed, _)| seed).take(room)),
            _ => {}
        }
    }
    drop(progress);
    let findings = &survey.findings;
    match args.format {
        TableFormat::Csv => {}
        TableFormat::Json => out.json(&to_json(spec, findings, &seeds)),
        TableFormat::Text => {
            report(spec, findings, out);
            if is_filtered {
                let cut = if matched > seeds.len() as u64 {
                    " (the first are below; --format csv lists them all)"
                } else {
                    ""
                };
                out.line(format!("\nMatching: {}{cut}", counted(matched, spec.counter())));
                out.line(textwrap::fill(&listed(spec, &seeds), 80));
            }
        }
    }
    if args.format != TableFormat::Text
        && let Some(warning) = findings.variety.warning(spec)
    {
        out.remark(format!("note: {warning}"));
    }
    Ok(Verdict::unless(findings.flawed + findings.failed > 0))
}

/// Joins the floors of several files into one source, putting each file's name in its floors'
/// titles.
fn gathered(origins: impl Iterator<Item = Result<Origin>>) -> Result<Origin> {
    let mut all = LayoutFile::default();
    for origin in origins {
        let origin = origin?;
        let file = origin.file().ok_or_else(|| {
            Problem::new(format!(
                "`{}` is no file of floors; `compare` takes two recipes",
                origin.source()
            ))
        })?;
        for (floor, number) in file.floors.iter().zip(1..) {
            let mut floor = Blueprint::clone(floor);
            floor.notes.title = Some(match floor.name() {
                Some(name) => format!("{}: {name}", origin.name()),
                None if file.floors.len() > 1 => format!("{}: {number}", origin.name()),
                None => origin.name(),
            });
            all.floors.push(floor.into());
        }
    }
    Ok(Origin::LayoutFile(all.into()))
}

fn csv_row(spec: &FloorSpec, seed: Seed, measures: &Measures) -> String {
    let cell = |metric: Metric| {
        measures.get(metric).map_or(String::new(), |value| metric.number(value).to_string())
    };
    let mut name = String::new();
    if spec.origin.file().is_some() {
        let title = spec.name_of(seed).replace('"', "\"\"");
        // A spreadsheet would take a title that starts with one of these signs for a formula.
        let escape = if title.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
        name = format!("\"{escape}{title}\",");
    }
    format!("{},{name}{}", seed.for_spreadsheets(), Metric::ALL.map(cell).join(","))
}

fn names(spec: &FloorSpec, seeds: &[Seed]) -> Vec<String> {
    seeds.iter().map(|&seed| spec.name_of(seed)).collect()
}

/// The floors' names on one line. A file's are parted by commas, since titles may have spaces in
/// them.
fn listed(spec: &FloorSpec, seeds: &[Seed]) -> String {
    names(spec, seeds).join(if spec.origin.file().is_some() { ", " } else { " " })
}

pub fn range(from: f64, to: f64) -> String {
    if from == to { from.to_string() } else { format!("{from}-{to}") }
}

pub fn totals(Findings { count, flawed, failed, .. }: &Findings) -> String {
    format!("{}: {flawed} flawed, {failed} impossible.", counted(*count, "floor"))
}

fn to_json(spec: &FloorSpec, findings: &Findings, seeds: &[Seed]) -> serde_json::Value {
    let metric = |(metric, spread): (Metric, &Distribution)| {
        let number =
            |value: u32| if metric.is_share() { json!(metric.number(value)) } else { json!(value) };
        let bin =
            |(from, to, count)| json!({ "from": number(from), "to": number(to), "count": count });
        let figures = json!({
            "count": spread.count(),
            "min": number(spread.least().0),
            "median": number(spread.median().0),
            "max": number(spread.greatest().0),
            "min_seed": spec.name_of(spread.least().1),
            "max_seed": spec.name_of(spread.greatest().1),
            "histogram": spread.histogram(BINS).into_iter().map(bin).collect::<Vec<_>>(),
        });
        (metric.key().to_owned(), figures)
    };
    json!({
        "count": findings.count,
        "flawed": findings.flawed,
        "failed": findings.failed,
        "distinct": findings.variety.distinct(),
        "bad_seeds": names(spec, &findings.bad_seeds),
        "metrics": findings.spreads().map(metric).collect::<serde_json::Map<_, _>>(),
        "seeds": names(spec, seeds),
        "floors": spec.origin.file().map(|_| seeds.iter().map(|seed| seed.0).collect::<Vec<_>>()),
    })
}

fn report(spec: &FloorSpec, findings: &Findings, out: &mut Printer) {
    if findings.spread(Metric::Rooms).count() == 0 {
        out.line("rooms: unknown, as nothing marks them off from the rest of the floor\n");
    }
    for (metric, spread) in findings.spreads() {
        let ((least, least_seed), (greatest, greatest_seed)) = (spread.least(), spread.greatest());
        let [least_seed, greatest_seed] = [least_seed, greatest_seed]
            .map(|seed| format!("{} {}", spec.counter(), spec.name_of(seed)));
        let number = |value| metric.number(value);
        out.line(findings.heading(metric));
        out.line(format!(
            "  min {} ({least_seed}), median {}, max {} ({greatest_seed})",
            number(least),
            number(spread.median().0),
            number(greatest)
        ));
        for ((from, to, count), bar) in
            spread.histogram(BINS).into_iter().zip(spread.bars(BINS, BAR))
        {
            let range = range(number(from), number(to));
            out.line(format!("  {range:>13} {} {count}", "█".repeat(bar as usize)));
        }
        out.line("");
    }
    out.line(totals(findings));
    if !findings.bad_seeds.is_empty() {
        out.line(format!("The first of those: {}", listed(spec, &findings.bad_seeds)));
    }
    if let Some(warning) = findings.variety.warning(spec) {
        out.line(warning);
    }
}
