//! `play`, `resume` and `replay`.

use std::path::Path;

use super::args::{Global, Play};
use super::{Output, Verdict};
use crate::content::Course;
use crate::input::{Problem, Result};
use crate::present::counted;
use crate::protocol::Setup;
use crate::rng::{Seed, Stage};
use crate::store::{Divergence, Playback, Replay};
use crate::tools::Origin;
use crate::ui::Opening;

pub fn play(args: &Play, global: &Global, out: &mut Output) -> Result<Verdict> {
    let content = global.content()?;
    let course = match &args.source {
        Some(source) => Origin::find(source, args.wall.as_deref(), &content)?.course(&content),
        None => Course::Dungeon(content.main_dungeon()),
    };
    let start = args.depth.map_or(Stage::FIRST, Stage::down);
    course.check(start.depth, &content)?;
    let seed = args.seed.unwrap_or_else(if args.daily { Seed::today } else { Seed::random });
    let mut setup = Setup { start, chose_depth: args.depth.is_some(), ..Setup::new(course, seed) };
    setup.peaceful |= args.peaceful;
    global.interface(out, |saves| Ok(Opening::Play(saves.start(setup, content)?.into())))
}

pub fn resume(name: Option<&str>, global: &Global, out: &mut Output) -> Result<Verdict> {
    let saves = global.saves()?;
    let none = || Problem::new("there is no saved run to resume; start one with `undermaze play`");
    let id = name.map_or_else(
        || saves.latest().map(|record| record.id).ok_or_else(none),
        |name| saves.find(name),
    )?;
    global.interface(out, |saves| Ok(Opening::Play(saves.resume(&id)?.into())))
}

pub fn replay(name: &str, verify: bool, global: &Global, out: &mut Output) -> Result<Verdict> {
    let saves = global.saves()?;
    let path = match saves.find(name) {
        Ok(id) => saves.journal_of(&id),
        Err(_) if Path::new(name).exists() || name.contains(['.', '/', '\\']) => name.into(),
        Err(problem) => return Err(problem),
    };
    let replay = Replay::load(&path, global.assets.as_deref())?;
    if !verify {
        return global.interface(out, |_| Ok(Opening::Watch(Playback::new(replay)?.into())));
    }
    let outcome = replay.verify()?;
    replay.caveat().iter().for_each(|caveat| out.line(format!("Note: {caveat}.")));
    match &outcome {
        Ok(game) => {
            let (turns, depth) = (counted(game.turn().into(), "turn"), game.stage().depth);
            let state =
                if game.ending().is_some() { "the run's end" } else { "a run still in progress" };
            out.line(format!("The replay holds: {turns}, to {state} on floor {depth}."));
        }
        Err(Divergence { turn, line, why }) => {
            out.line(format!("The replay differs at turn {turn} (line {line}): {why}."))
        }
    }
    Ok(Verdict::unless(outcome.is_err()))
}
