//! `sim`.

use std::path::Path;
use std::sync::Arc;

use rayon::prelude::*;

use super::args::{Bot, Global, Listing, Sim};
use super::{Output, Verdict};
use crate::bot::Style;
use crate::content::Content;
use crate::game::Game;
use crate::problem::{Problem, Result};
use crate::rng::Seed;
use crate::sim::{self, Trial};
use crate::store::{Playback, Recorder, Replay};
use crate::ui::Opening;

pub fn sim(args: &Sim, global: &Global, out: &mut Output) -> Result<Verdict> {
    let content = global.content()?;
    let named = |name: &str| {
        content
            .dungeons
            .find(name)
            .ok_or_else(|| Problem::unknown("dungeon", name, content.dungeons.names()))
    };
    let dungeon = args.dungeon.as_deref().map_or(Ok(content.main_dungeon()), named)?;
    let style = match args.bot {
        Bot::Skilled => Style::Skilled,
        Bot::Plain => Style::Plain,
        Bot::Reckless => Style::Reckless,
    };
    content.try_dungeon(dungeon)?;
    let depth = args.depth.unwrap_or(1);
    crate::content::Course::Dungeon(dungeon).check(depth, &content)?;
    let kit = args.kit.as_deref().map(|name| content.kit(name)).transpose()?;
    let trial = Trial { dungeon, depth, kit, seed: args.seed.seed, runs: args.runs, style };
    if args.watch {
        return global.interface(out, |saves| {
            saves.note_rehearsal(&trial.setup(trial.seed));
            let replay =
                Replay::parse(&record(&trial, trial.seed, &content)?, global.assets.as_deref())?;
            Ok(Opening::Watch(Playback::new(replay)?.into()))
        });
    }
    if let Some(folder) = &args.replays {
        write_replays(&trial, folder, &content)?;
    }
    let progress = out.progress(args.runs);
    let mut report = sim::run(&trial, &content, &|| progress.advance());
    report.word.clone_from(&args.seed.word);
    drop(progress);
    match args.format {
        Listing::Json => out.json(&report),
        Listing::Text => out.line(report.to_string().trim_end()),
    }
    Ok(Verdict::Fine)
}

fn record(trial: &Trial, seed: Seed, content: &Arc<Content>) -> Result<String> {
    let setup = trial.setup(seed);
    let mut recorder = Recorder::new(&setup, content);
    sim::play(&mut Game::new(setup, content.clone())?.0, trial.style, |game, command, _| {
        recorder.record(command, game)
    });
    Ok(String::from_utf8_lossy(recorder.text()).into_owned())
}

fn write_replays(trial: &Trial, folder: &Path, content: &Arc<Content>) -> Result<()> {
    std::fs::create_dir_all(folder).map_err(|error| Problem::io("make", folder, &error))?;
    (0..trial.runs).into_par_iter().map(|offset| trial.seed.plus(offset)).try_for_each(|seed| {
        let path = folder
            .join(format!("{}-{:?}-{seed}.ron", trial.dungeon.name(), trial.style).to_lowercase());
        crate::files::write(&path, &[], record(trial, seed, content)?.as_bytes())
    })
}
