//! `survey`.

use serde_json::json;

use super::args::{self, Global, Table};
use super::{Output, Verdict};
use crate::present::counted;
use crate::problem::Result;
use crate::rng::Seed;
use crate::study::measure::{Measures, Metric};
use crate::study::survey::{Findings, Spread, Survey};

const BINS: u32 = 10;
const BAR: u64 = 48;
const SEEDS_IN_TEXT: usize = 100;

pub fn survey(args: args::Survey, global: &Global, out: &mut Output) -> Result<Verdict> {
    let specimen = args.floor.specimen(Seed::default, global)?;
    let is_filtered = !args.conditions.is_empty();
    let mut survey = Survey::new(specimen, args.count, args.conditions, args.measure)?;
    if args.format == Table::Csv {
        out.line(format!("seed,{}", Metric::ALL.map(Metric::key).join(",")));
    }
    let (mut seeds, mut matched) = (Vec::new(), 0);
    let progress = out.progress(args.count);
    while let Some(floors) = survey.advance().filter(|_| out.is_open()) {
        progress.reach(survey.findings.count);
        matched += floors.len() as u64;
        let room =
            if args.format == Table::Json { usize::MAX } else { SEEDS_IN_TEXT - seeds.len() };
        match args.format {
            Table::Csv => {
                floors.iter().for_each(|(seed, measures)| out.line(csv_row(*seed, measures)))
            }
            _ if is_filtered => seeds.extend(floors.iter().map(|&(seed, _)| seed).take(room)),
            _ => {}
        }
    }
    drop(progress);
    let findings = &survey.findings;
    match args.format {
        Table::Csv => {}
        Table::Json => out.json(&to_json(findings, &seeds)),
        Table::Text => {
            report(findings, out);
            if is_filtered {
                let cut = if matched > seeds.len() as u64 {
                    " (the first are below; --format csv lists them all)"
                } else {
                    ""
                };
                out.line(format!("\nMatching: {}{cut}", counted(matched, "seed")));
                out.line(textwrap::fill(&names(&seeds).join(" "), 80));
            }
        }
    }
    Ok(Verdict::unless(findings.flawed + findings.failed > 0))
}

/// Every cell begins with a digit, so a spreadsheet can find no formula in it.
fn csv_row(seed: Seed, measures: &Measures) -> String {
    let cell = |metric: Metric| {
        measures.get(metric).map_or(String::new(), |value| metric.number(value).to_string())
    };
    format!("{},{}", seed.for_spreadsheets(), Metric::ALL.map(cell).join(","))
}

fn names(seeds: &[Seed]) -> Vec<String> {
    seeds.iter().map(Seed::to_string).collect()
}

fn to_json(findings: &Findings, seeds: &[Seed]) -> serde_json::Value {
    let metric = |(metric, spread): (Metric, &Spread)| {
        let number =
            |value: u32| if metric.is_share() { json!(metric.number(value)) } else { json!(value) };
        let bin =
            |(from, to, count)| json!({ "from": number(from), "to": number(to), "count": count });
        let figures = json!({
            "min": number(spread.least().0),
            "median": number(spread.median().0),
            "max": number(spread.greatest().0),
            "min_seed": spread.least().1.to_string(),
            "max_seed": spread.greatest().1.to_string(),
            "histogram": spread.histogram(BINS).into_iter().map(bin).collect::<Vec<_>>(),
        });
        (metric.key().to_owned(), figures)
    };
    json!({
        "count": findings.count,
        "flawed": findings.flawed,
        "failed": findings.failed,
        "bad_seeds": names(&findings.bad_seeds),
        "metrics": findings.spreads().map(metric).collect::<serde_json::Map<_, _>>(),
        "seeds": names(seeds),
    })
}

fn report(findings: &Findings, out: &mut Output) {
    for (metric, spread) in findings.spreads() {
        let ((least, least_seed), (greatest, greatest_seed)) = (spread.least(), spread.greatest());
        let number = |value| metric.number(value);
        out.line(format!("{}: {}", metric.key(), metric.label().1));
        out.line(format!(
            "  min {} (seed {least_seed}), median {}, max {} (seed {greatest_seed})",
            number(least),
            number(spread.median().0),
            number(greatest)
        ));
        let bins = spread.histogram(BINS);
        let tallest = bins.iter().map(|&(.., count)| count).max().unwrap_or(1);
        for (from, to, count) in bins {
            let range = if from == to {
                number(from).to_string()
            } else {
                format!("{}-{}", number(from), number(to))
            };
            out.line(format!(
                "  {range:>13} {} {count}",
                "█".repeat((BAR * count).div_ceil(tallest) as usize)
            ));
        }
        out.line("");
    }
    let Findings { count, flawed, failed, bad_seeds, .. } = findings;
    out.line(format!("{}: {flawed} flawed, {failed} impossible.", counted(*count, "floor")));
    if !bad_seeds.is_empty() {
        out.line(format!("The first of those: {}", names(bad_seeds).join(" ")));
    }
}
