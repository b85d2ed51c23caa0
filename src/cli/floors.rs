//! `lab` and `gen`, and the arguments that name a floor.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::args::{Floor, Gen, Global};
use super::{Output, Verdict};
use crate::files;
use crate::floor::{Heading, Plan, Stage};
use crate::problem::{Problem, Result};
use crate::rng::Seed;
use crate::study::export::{Format, export};
use crate::study::{Origin, Specimen};
use crate::ui::Opening;

impl Floor {
    pub fn specimen(&self, usual_seed: fn() -> Seed, global: &Global) -> Result<Specimen> {
        let content = global.content()?;
        let origin = Origin::find(
            self.source.as_deref().unwrap_or(Origin::USUAL),
            self.wall.as_deref(),
            &content,
        )?;
        let heading = if self.ascending { Heading::Up } else { Heading::Down };
        let stage = Stage { depth: self.depth.unwrap_or(1), heading };
        let mut specimen = Specimen::new(
            origin,
            stage,
            self.seed.clone().unwrap_or_else(|| usual_seed().into()),
            content,
        )?;
        if let Some(size) = &self.size {
            let malformed = || {
                Problem::new(format!("--size {size}: expected a width and a height, such as 56x32"))
            };
            let (width, height) = size.split_once(['x', 'X', '×']).ok_or_else(malformed)?;
            let set = specimen.set("width", width).and_then(|()| specimen.set("height", height));
            set.map_err(|problem| Problem::new(format!("--size {size}: {problem}")))?;
        }
        for setting in &self.set {
            let malformed =
                || Problem::new(format!("--set {setting}: expected KEY=VALUE, such as rooms=8"));
            let (key, value) = setting.split_once('=').ok_or_else(malformed)?;
            specimen.set(key, value)?;
        }
        Ok(specimen)
    }
}

pub fn lab(floor: &Floor, global: &Global, out: &mut Output) -> Result<Verdict> {
    let specimen = floor.specimen(Seed::random, global)?;
    global.interface(out, |_| Ok(Opening::Lab(specimen.into())))
}

pub fn generate(args: &Gen, global: &Global, out: &mut Output) -> Result<Verdict> {
    let first =
        Specimen { shows_things: args.things, ..args.floor.specimen(Seed::random, global)? };
    let format = match (args.format, &args.output) {
        (None, Some(path)) => Format::of(path)?,
        (format, _) => format,
    }
    .unwrap_or(Format::Text);
    let in_file = match (&first.origin, args.floor.depth) {
        (Origin::LayoutFile { floors, .. }, None) => Some(floors.clone()),
        _ => None,
    };
    let count = in_file.as_ref().map_or(args.count.unwrap_or(1), |floors| {
        args.count.unwrap_or(u64::MAX).min(floors.len() as u64)
    });
    if format.is_picture() && args.output.is_none() && (count > 1 || io::stdout().is_terminal()) {
        return Err(Problem::new("pictures need a file to go in; name one with -o"));
    }
    let make = |index: u64, out: &Output| {
        let mut specimen = first.with_seed(first.seed.plus(index));
        if let Some(floors) = &in_file {
            specimen.plan = Plan::Fixed(floors[index as usize].clone());
            specimen.stage.depth = (index + 1).min(u16::MAX.into()) as u16;
        }
        let layout = specimen.make().map_err(|problem| match index {
            0 => problem,
            _ => Problem::new(format!("seed {}: {problem}", specimen.seed)),
        })?;
        let mut bytes = export(&specimen, &layout, format)?;
        if format == Format::Json {
            bytes = out.escaped(&String::from_utf8_lossy(&bytes)).into_bytes();
        }
        let (before, after) = wrapping(format, index, count);
        Ok::<_, Problem>([before, &bytes, after].concat())
    };
    let inputs = first.inputs();
    match &args.output {
        None => {
            for index in 0..count {
                let bytes = make(index, out)?;
                out.bytes(&bytes);
                if !out.is_open() {
                    break;
                }
            }
        }
        Some(path) if format.is_picture() && count > 1 => {
            for index in 0..count {
                let number = if in_file.is_some() { index + 1 } else { first.seed.plus(index).0 };
                files::write(&numbered(path, number), &inputs, &make(index, out)?)?;
            }
        }
        Some(path) => files::write_with(path, &inputs, &mut |write| {
            (0..count).try_for_each(|index| write(&make(index, out)?))
        })?,
    }
    if args.floor.seed.is_none() && first.plan.varies() && io::stderr().is_terminal() {
        out.finish()?;
        out.remark(first.command());
    }
    Ok(Verdict::Fine)
}

/// What goes before and after one floor of several: JSON makes a list of them.
fn wrapping(format: Format, index: u64, count: u64) -> (&'static [u8], &'static [u8]) {
    let is_last = index + 1 == count;
    match format {
        Format::Json if count == 1 => (b"", b"\n"),
        Format::Json => {
            (if index == 0 { b"[\n" } else { b"" }, if is_last { b"\n]\n" } else { b",\n" })
        }
        Format::Text if !is_last => (b"", b"\n"),
        _ => (b"", b""),
    }
}

fn numbered(path: &Path, number: u64) -> PathBuf {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let extension = path
        .extension()
        .map_or(String::new(), |extension| format!(".{}", extension.to_string_lossy()));
    path.with_file_name(format!("{stem}-{number}{extension}"))
}
