//! The `gen` command, which makes or converts floors, and writes them to files or standard output.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::cli::args::{GenArgs, GlobalArgs};
use crate::cli::{Printer, Verdict};
use crate::floor::Blueprint;
use crate::lab::export::{ExportOptions, Format, export};
use crate::lab::{ColourScheme, DuplicateCounter};
use crate::support::files;
use crate::support::problem::{Problem, Result};
use crate::support::rng::Seed;

pub fn generate(args: &GenArgs, global: &GlobalArgs, out: &mut Printer) -> Result<Verdict> {
    let mut first = args.floor.spec(Seed::random, global, out)?;
    first.look = ExportOptions {
        has_things: args.things,
        overlay: args.overlay.unwrap_or_default(),
        scale: args.scale.map(usize::from),
        inks: args
            .palette
            .as_deref()
            .map(|name| ColourScheme::named(name, &first.content))
            .transpose()?,
    };
    let format = match (args.format, &args.output) {
        (None, Some(path)) => Format::of(path)?,
        (format, _) => format,
    }
    .unwrap_or(Format::Text);
    if format != Format::Png && (args.overlay.is_some() || args.scale.is_some()) {
        return Err(Problem::new("--overlay and --scale are for a PNG; name one with -o"));
    }
    let in_file = first.origin.file().and(first.floors_left());
    let usual = if args.floor.depth.is_some() { 1 } else { in_file.unwrap_or(1) };
    let count = args.count.unwrap_or(usual).min(in_file.unwrap_or(u64::MAX));
    global.note_revealed(first.reveals(first.look.overlay, count));
    let is_unfit =
        format.holds_one_floor() && count > 1 || format.is_binary() && io::stdout().is_terminal();
    if is_unfit && args.output.is_none() {
        return Err(Problem::new(
            "pictures and maps like this need a file to go in; name one with -o",
        ));
    }
    first.require_seeds(count)?;
    let floors = || first.samples(count).zip(0..);
    let mut variety = DuplicateCounter::default();
    let mut make = |((seed, layout), index): ((Seed, Result<Arc<Blueprint>>), u64),
                    out: &Printer| {
        let mut spec = first.with_seed(seed);
        if in_file.is_some() {
            spec.stage.depth = seed.0.min(u16::MAX.into()) as u16;
        }
        let layout = layout.map_err(|problem| match index {
            0 => problem,
            _ => Problem { message: format!("seed {seed}: {}", problem.message), ..problem },
        })?;
        variety.add(first.fingerprint(&layout));
        let mut bytes = export(&spec, &layout, format)?;
        if format == Format::Json {
            bytes = out.escaped(&String::from_utf8_lossy(&bytes)).into_bytes();
        }
        let (before, after) = wrapping(format, index, count);
        Ok::<_, Problem>([before, &bytes, after].concat())
    };
    match &args.output {
        None => {
            for floor in floors() {
                let bytes = make(floor, out)?;
                out.bytes(&bytes);
                if !out.is_open() {
                    break;
                }
            }
        }
        Some(path) if format.holds_one_floor() && count > 1 => {
            for floor in floors() {
                let ((Seed(number), _), _) = floor;
                files::write_output(&numbered(path, number), &make(floor, out)?)?;
            }
        }
        Some(path) => files::write_output_with(path, &mut |write| {
            floors().try_for_each(|floor| write(&make(floor, out)?))
        })?,
    }
    if let Some(warning) = variety.warning(&first) {
        out.remark(format!("note: {warning}"));
    }
    if args.floor.seed.is_none() && first.varies() && io::stderr().is_terminal() {
        out.finish()?;
        out.remark(first.command());
    }
    Ok(Verdict::Fine)
}

/// The bytes that go before and after floor number `index` of `count`: the brackets and commas of a
/// JSON list, or a blank line between text maps.
fn wrapping(format: Format, index: u64, count: u64) -> (&'static [u8], &'static [u8]) {
    let is_last = index + 1 == count;
    match format {
        Format::Json if count == 1 => (b"", b"\n"),
        Format::Json => {
            (if index == 0 { b"[\n" } else { b"" }, if is_last { b"\n]\n" } else { b",\n" })
        }
        Format::Text | Format::Csv if !is_last => (b"", b"\n"),
        _ => (b"", b""),
    }
}

/// Puts a number before a path's extension, so that `maze.png` becomes `maze-7.png`.
fn numbered(path: &Path, number: u64) -> PathBuf {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let extension = path
        .extension()
        .map_or(String::new(), |extension| format!(".{}", extension.to_string_lossy()));
    path.with_file_name(format!("{stem}-{number}{extension}"))
}
