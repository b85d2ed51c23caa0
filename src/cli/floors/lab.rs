//! The `lab` command, which opens the screens for viewing, tuning and editing a floor.

use crate::cli::args::{GlobalArgs, LabArgs};
use crate::cli::{Printer, Verdict};
use crate::floor::Stage;
use crate::lab::{FloorSpec, Origin};
use crate::support::files;
use crate::support::problem::{Problem, Result};
use crate::support::rng::Seed;
use crate::ui::FirstScreen;

/// The floor that the lab opens on. As in `play`, a depth past a file's last floor wraps round to
/// its first.
fn lab_spec(args: &LabArgs, global: &GlobalArgs, out: &Printer) -> Result<FloorSpec> {
    let (floor, content) = (&args.floor, global.content()?);
    let origin = match (args.new, floor.foreign.origin(floor.source.as_deref(), &content, out)?) {
        (Some(size), _) => Origin::blank(size),
        (None, Some(origin)) => origin,
        (None, None) => Origin::find(Origin::USUAL, None, &content)?,
    };
    let (depth, last) = (floor.depth.unwrap_or(1), origin.depths(&content));
    let is_tuned = floor.size.is_some() || !floor.set.is_empty();
    if origin.file().is_none() || depth <= last || is_tuned {
        return floor.spec_of(origin, Seed::random, content);
    }
    origin.course(&content).check(depth, &content)?;
    let seed = floor.seed.clone().unwrap_or_else(|| Seed::random().into());
    let spec = FloorSpec::new(origin, Stage::down((depth - 1) % last + 1), seed, content)?;
    Ok(FloorSpec { play_depth: Some(depth), ..spec })
}

pub fn lab(args: &LabArgs, global: &GlobalArgs, out: &mut Printer) -> Result<Verdict> {
    let spec = lab_spec(args, global, out)?;
    for path in &args.watch {
        path.metadata().map_err(|error| Problem::io("watch", path, &error))?;
        files::note_input(path);
    }
    GlobalArgs::mind_input(args.floor.source.as_deref());
    global.interface(out, |_| {
        Ok(FirstScreen::Lab(FloorSpec { watched: args.watch.clone(), ..spec }.into()))
    })
}
