//! `check` of floors: each one's flaws, and a count of each kind.

use std::collections::BTreeMap;

use serde::Serialize;

use super::args::{Check, Listing};
use super::{Output, Verdict};
use crate::floor::{Flaw, FlawKind};
use crate::present::{counted, flaw_name};
use crate::problem::Result;
use crate::study::Specimen;

const PLACES_IN_TEXT: usize = 6;
/// Past this many, flaws are still counted for each floor but no longer listed.
const FLAWS_IN_JSON: usize = 200_000;
const USUAL_SEEDS: u64 = 20;

#[derive(Default, Serialize)]
struct Judged {
    kind: &'static str,
    floors: Vec<Floor>,
    flaws: Vec<Finding>,
    counts: BTreeMap<FlawKind, usize>,
    allowed: BTreeMap<FlawKind, usize>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct Floor {
    name: String,
    width: usize,
    height: usize,
    rooms: usize,
    flaws: usize,
}

#[derive(Serialize)]
struct Finding {
    kind: FlawKind,
    x: i32,
    y: i32,
    /// Counted from 1.
    floor: usize,
}

pub fn floors(specimen: &Specimen, args: &Check, out: &mut Output) -> Result<Verdict> {
    let is_one =
        if specimen.varies() { args.floor.seed.is_some() } else { args.floor.depth.is_some() };
    let left = specimen.floors_left();
    let count = args.count.unwrap_or(if is_one { 1 } else { left.unwrap_or(USUAL_SEEDS) });
    let notes = specimen.origin.file().map_or(Vec::new(), |file| file.remarks.clone());
    let mut judged = Judged { kind: "layout", notes, ..Judged::default() };
    for (seed, floor) in specimen.samples(count) {
        let (floor, name) = (floor?, specimen.name_of(seed));
        let mut found = specimen.content.flaws(&floor, specimen.plan.standard(&floor));
        for flaw in &found {
            let counts = if args.allow.contains(&flaw.kind) {
                &mut judged.allowed
            } else {
                &mut judged.counts
            };
            *counts.entry(flaw.kind).or_default() += 1;
        }
        found.retain(|flaw| !args.allow.contains(&flaw.kind));
        let (width, height) = (floor.tiles.width(), floor.tiles.height());
        let number = if specimen.origin.file().is_some() {
            seed.0 as usize
        } else {
            judged.floors.len() + 1
        };
        if args.format == Listing::Json {
            let finding = |flaw: &Flaw| Finding {
                kind: flaw.kind,
                x: flaw.pos.x,
                y: flaw.pos.y,
                floor: number,
            };
            judged.flaws.extend(found.iter().take(FLAWS_IN_JSON - judged.flaws.len()).map(finding));
        } else {
            let label = match floor.name() {
                _ if specimen.varies() => format!("Seed {seed}"),
                Some(name) => format!("Floor {number} ({name})"),
                None => format!("Floor {number}"),
            };
            list(&format!("{label}, {width}x{height}"), &found, out);
        }
        judged.floors.push(Floor {
            name,
            width,
            height,
            rooms: floor.rooms().count(),
            flaws: found.len(),
        });
    }
    match args.format {
        Listing::Json => out.json(&judged),
        Listing::Text => sum_up(&judged, out),
    }
    Ok(Verdict::unless(!judged.counts.is_empty()))
}

fn list(label: &str, found: &[Flaw], out: &mut Output) {
    let verdict =
        if found.is_empty() { "flawless".into() } else { counted(found.len() as u64, "flaw") };
    out.line(format!("{label}: {verdict}"));
    for kind in found.chunk_by(|a, b| a.kind == b.kind) {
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
}

fn sum_up(judged: &Judged, out: &mut Output) {
    let flawed = judged.floors.iter().filter(|floor| floor.flaws > 0).count();
    out.line(format!("\n{}, {flawed} flawed.", counted(judged.floors.len() as u64, "floor")));
    for (counts, note) in [(&judged.counts, ""), (&judged.allowed, " (allowed)")] {
        counts
            .iter()
            .for_each(|(kind, count)| out.line(format!("{count:>7} {}{note}", kind.key())));
    }
}
