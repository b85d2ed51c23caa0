//! The `sim` command, which has a bot play many runs, and reports on them, shows one or writes
//! their replays.

use std::path::Path;
use std::sync::Arc;

use rayon::prelude::*;

use super::args::{GlobalArgs, ListFormat, SimArgs};
use super::{Printer, Verdict};
use crate::content::{Content, Course};
use crate::floor::Stage;
use crate::game::Game;
use crate::lab::{FloorSpec, Origin};
use crate::session::Session;
use crate::sim::{self, Scenario, Simulation};
use crate::store::{Playback, Recorder, Replay, SeedRange};
use crate::support::files;
use crate::support::problem::{Problem, Result};
use crate::ui::FirstScreen;

/// A report on fewer runs than this gives away what their seeds hold, so those seeds can no longer
/// be ranked.
const FEWEST_ANONYMOUS_RUNS: u64 = 10;

pub fn sim(args: &SimArgs, global: &GlobalArgs, out: &mut Printer) -> Result<Verdict> {
    let content = global.content()?;
    let origin = args.foreign.origin(args.source.as_deref(), &content, out)?;
    let depth = args.depth.unwrap_or(1);
    let scenario = match origin.unwrap_or(Origin::Dungeon(content.main_dungeon())) {
        Origin::Dungeon(id) => {
            content.try_dungeon(id)?;
            Course::Dungeon(id).check(depth, &content)?;
            Scenario::Dungeon(id)
        }
        origin => {
            Course::Dungeon(content.main_dungeon()).check(depth, &content)?;
            let spec = FloorSpec::new(origin, Stage::FIRST, args.seed.clone(), content.clone())?
                .with_first_floor_made()?;
            let (name, borrowed_floor) = (spec.origin.name(), spec.borrowed_floor(args.depth));
            let setup = Box::new(move |offset| spec.bot_setup(offset, borrowed_floor));
            Scenario::Floor { name, stocked_as: borrowed_floor.to_string(), setup }
        }
    };
    let kit = args.kit.as_deref().map(|name| content.kit(name)).transpose()?;
    let simulation = Simulation {
        scenario,
        depth,
        kit,
        seed: args.seed.seed,
        runs: args.runs,
        style: args.bot.style(),
    };
    if args.watch {
        GlobalArgs::mind_input(args.source.as_deref());
        return global.interface(out, |saves| {
            saves.note_rehearsal(&simulation.setup(0)?);
            let replay =
                Replay::parse(&record(&simulation, 0, &content)?, global.assets.as_deref())?;
            Ok(FirstScreen::Watch(Playback::new(replay)?.into()))
        });
    }
    if args.replays.is_some() || args.runs < FEWEST_ANONYMOUS_RUNS {
        let first = simulation.setup(0).ok().and_then(|setup| SeedRange::of(&setup));
        global.note_revealed(first.map(|first| SeedRange { count: args.runs, ..first }));
    }
    if let Some(folder) = &args.replays {
        write_replays(&simulation, folder, &content)?;
    }
    let progress = out.progress(args.runs);
    let mut report = sim::run(&simulation, &content, &|| progress.inc(1));
    report.word.clone_from(&args.seed.word);
    drop(progress);
    if report.impossible == report.runs {
        Game::new(simulation.setup(0)?, content)?;
    }
    match args.format {
        ListFormat::Json => out.json(&report),
        ListFormat::Text => out.line(report.to_string().trim_end()),
    }
    Ok(Verdict::Fine)
}

/// Has the bot play one run of the simulation, and returns the text of its replay.
fn record(simulation: &Simulation, offset: u64, content: &Arc<Content>) -> Result<String> {
    let setup = simulation.setup(offset)?;
    let mut recorder = Recorder::new(&setup, content);
    sim::play_until(
        simulation.until(),
        &mut Session::silent(Game::new(setup, content.clone())?.0),
        simulation.style,
        &mut |game, command, _| recorder.record(command, game),
    );
    Ok(String::from_utf8_lossy(recorder.text()).into_owned())
}

fn write_replays(simulation: &Simulation, folder: &Path, content: &Arc<Content>) -> Result<()> {
    std::fs::create_dir_all(folder).map_err(|error| Problem::io("make", folder, &error))?;
    (0..simulation.runs).into_par_iter().try_for_each(|offset| {
        // A seed that gives no floor has no replay, and the report counts it as impossible.
        let Ok(replay) = record(simulation, offset, content) else { return Ok(()) };
        let seed = simulation.seed.plus(offset);
        let path = folder.join(
            format!("{}-{:?}-{seed}.ron", simulation.name(), simulation.style).to_lowercase(),
        );
        files::write_output(&path, replay.as_bytes())
    })
}
