//! The part of the `check` command that checks floors: it lists each floor's flaws, and counts each
//! kind.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Serialize;

use super::args::{CheckArgs, ListFormat};
use super::{Printer, Verdict};
use crate::floor::{Flaw, FlawKind, Genre};
use crate::lab::{Assessment, DuplicateCounter, FloorSpec};
use crate::present::{counted, flaw_name, sentence};
use crate::support::problem::{Problem, Result};
use crate::teach::solver::Solution;

/// The text report gives the positions of at most this many flaws of each kind on a floor.
const PLACES_IN_TEXT: usize = 6;
/// The JSON report lists at most this many flaws. Any more are only counted.
const FLAWS_IN_JSON: usize = 200_000;
/// How many seeds of a generator are checked by default.
const USUAL_SEEDS: u64 = 20;

/// The results of checking some floors. The field names are those of the JSON output.
#[derive(Default, Serialize)]
struct CheckReport {
    kind: &'static str,
    floors: Vec<FloorEntry>,
    flaws: Vec<FlawEntry>,
    counts: BTreeMap<FlawKind, usize>,
    allowed: BTreeMap<FlawKind, usize>,
    /// Counts of the flaws that only `--strict` would report.
    waived: BTreeMap<FlawKind, usize>,
    /// The seeds that gave no floor. The reason for each is at the same index in `errors`.
    failed: Vec<String>,
    errors: Vec<Problem>,
    distinct: Option<u64>,
    notes: Vec<String>,
}

/// The result of checking one floor, in the JSON output.
#[derive(Serialize)]
struct FloorEntry {
    name: String,
    width: usize,
    height: usize,
    rooms: Option<usize>,
    flaws: usize,
    judged_as: Genre,
    verdict: Soundness,
    /// The solver's result, if the floor is a puzzle.
    outcome: Option<&'static str>,
    /// Why the floor cannot be used as the vault or puzzle that it is meant to be.
    error: Option<String>,
}

/// Whether a floor passed its check.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Soundness {
    Flawless,
    Flawed,
    /// A puzzle that the solver gave up on.
    Unknown,
}

/// One flaw and its position, in the JSON output.
#[derive(Serialize)]
struct FlawEntry {
    kind: FlawKind,
    x: i32,
    y: i32,
    /// The number of the floor that has the flaw, counting from 1.
    floor: usize,
}

pub fn floors(spec: &FloorSpec, args: &CheckArgs, out: &mut Printer) -> Result<Verdict> {
    let is_one = if spec.varies() { args.floor.seed.is_some() } else { args.floor.depth.is_some() };
    let left = spec.floors_left();
    let count = args.count.unwrap_or(if is_one { 1 } else { left.unwrap_or(USUAL_SEEDS) });
    spec.require_seeds(count)?;
    let time_limit = Duration::from_secs_f32(args.floor.foreign.time_limit);
    let mut report = CheckReport { kind: "layout", ..CheckReport::default() };
    let mut variety = DuplicateCounter::default();
    for (seed, floor) in spec.samples(count) {
        let name = spec.name_of(seed);
        let floor = match floor {
            Ok(floor) => floor,
            Err(problem) => {
                report.failed.push(name);
                report.errors.push(problem);
                if report.floors.is_empty()
                    && report.failed.len() as u64 == count.min(FloorSpec::TRIES)
                {
                    return Err(report.errors.swap_remove(0));
                }
                continue;
            }
        };
        variety.add(spec.fingerprint(&floor));
        let mut found = spec.assess(&floor, args.strict, time_limit);
        report.count(&mut found, &args.allow);
        let (width, height) = (floor.tiles.width(), floor.tiles.height());
        let number =
            if spec.origin.file().is_some() { seed.0 as usize } else { report.floors.len() + 1 };
        if args.format == ListFormat::Json {
            let finding = |flaw: &Flaw| FlawEntry {
                kind: flaw.kind,
                x: flaw.pos.x,
                y: flaw.pos.y,
                floor: number,
            };
            let room = FLAWS_IN_JSON - report.flaws.len();
            report.flaws.extend(found.flaws.iter().take(room).map(finding));
        } else {
            let label = match floor.name() {
                _ if spec.varies() => format!("Seed {seed}"),
                Some(name) => format!("Floor {number} ({name})"),
                None => format!("Floor {number}"),
            };
            list(&format!("{label}, {width}x{height}"), &found, out);
        }
        report.floors.push(FloorEntry {
            name,
            width,
            height,
            rooms: found.rooms,
            flaws: found.flaws.len(),
            judged_as: found.genre,
            verdict: soundness(&found),
            outcome: found.solution.as_ref().map(Solution::key),
            error: found.error.as_ref().map(Problem::to_string),
        });
    }
    let warning = variety.warning(spec);
    match args.format {
        ListFormat::Json => {
            report.distinct = variety.distinct();
            report.notes = spec.origin.remarks().into_iter().chain(warning).collect();
            out.json(&report);
        }
        ListFormat::Text => {
            report.sum_up(out);
            warning.iter().for_each(|warning| out.line(warning));
        }
    }
    Ok(Verdict::unless(report.floors_that_are(Soundness::Flawed) + report.failed.len() > 0))
}

fn soundness(found: &Assessment) -> Soundness {
    match found.solution {
        _ if !found.flaws.is_empty() || found.error.is_some() => Soundness::Flawed,
        None | Some(Solution::Found(_)) => Soundness::Flawless,
        Some(Solution::NoWay) => Soundness::Flawed,
        Some(Solution::NoWayWithin(_) | Solution::GaveUp(..)) => Soundness::Unknown,
    }
}

fn list(label: &str, found: &Assessment, out: &mut Printer) {
    let genre = match found.genre {
        Genre::Floor => "",
        Genre::Vault => ", a vault",
        Genre::Puzzle => ", a puzzle",
    };
    let verdict = match soundness(found) {
        Soundness::Flawless => "flawless".into(),
        Soundness::Flawed if found.flaws.is_empty() => "flawed".into(),
        Soundness::Flawed => counted(found.flaws.len() as u64, "flaw"),
        Soundness::Unknown => "unknown".into(),
    };
    out.line(format!("{label}{genre}: {verdict}"));
    for kind in found.flaws.chunk_by(|a, b| a.kind == b.kind) {
        let mut line = format!("  {}", flaw_name(kind[0].kind));
        if kind[0].kind.has_place() {
            line += " at";
            line.extend(
                kind.iter().take(PLACES_IN_TEXT).map(|it| format!(" {},{}", it.pos.x, it.pos.y)),
            );
        }
        if kind.len() > PLACES_IN_TEXT {
            line += &format!(" and {} more", kind.len() - PLACES_IN_TEXT);
        }
        out.line(line);
    }
    let solution = found.solution.as_ref().map(Solution::to_string);
    for text in found.error.iter().map(sentence).chain(solution) {
        out.line(textwrap::indent(&textwrap::fill(&text, 78), "  "));
    }
}

impl CheckReport {
    /// Adds a floor's flaws to the totals, and takes those that are allowed out of its own list.
    fn count(&mut self, found: &mut Assessment, allowed: &[FlawKind]) {
        for (flaws, totals) in [(&found.flaws, &mut self.counts), (&found.waived, &mut self.waived)]
        {
            for flaw in flaws {
                let totals =
                    if allowed.contains(&flaw.kind) { &mut self.allowed } else { &mut *totals };
                *totals.entry(flaw.kind).or_default() += 1;
            }
        }
        found.flaws.retain(|flaw| !allowed.contains(&flaw.kind));
    }

    fn floors_that_are(&self, verdict: Soundness) -> usize {
        self.floors.iter().filter(|floor| floor.verdict == verdict).count()
    }

    fn sum_up(&self, out: &mut Printer) {
        for (seed, problem) in self.failed.iter().zip(&self.errors) {
            out.line(format!("Seed {seed}: no floor: {problem}"));
        }
        let floors = counted(self.floors.len() as u64, "floor");
        let mut totals = format!("\n{floors}, {} flawed", self.floors_that_are(Soundness::Flawed));
        if let unknown @ 1.. = self.floors_that_are(Soundness::Unknown) {
            totals += &format!(", {unknown} unknown");
        }
        if !self.failed.is_empty() {
            totals += &format!("; {} gave no floor", counted(self.failed.len() as u64, "seed"));
        }
        out.line(totals + ".");
        for (counts, note) in [(&self.counts, ""), (&self.allowed, " (allowed)")] {
            for (kind, count) in counts {
                out.line(format!("{count:>7} {}{note}", kind.key()));
            }
        }
        // Nobody wants a vault or a puzzle held to the rules for a whole floor.
        if !self.waived.is_empty() && self.floors.iter().any(|it| it.judged_as == Genre::Floor) {
            let kinds: Vec<_> = self.waived.keys().map(|kind| kind.key()).collect();
            out.line(textwrap::fill(
                &format!("--strict would also count: {}.", kinds.join(", ")),
                80,
            ));
        }
    }
}
