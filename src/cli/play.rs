//! `play`, `resume` and `replay`.

use std::io::{BufReader, stdin, stdout};
use std::path::Path;
use std::sync::Arc;

use super::args::{GlobalArgs, PlayArgs};
use super::{Printer, Verdict};
use crate::content::{Content, Course};
use crate::floor::Stage;
use crate::lab::{FloorSpec, Origin};
use crate::lines::{Conversation, ReplyFormat};
use crate::present::counted;
use crate::protocol::Setup;
use crate::store::{Divergence, Opened, Playback, Replay, Run, Saves, SeedRange};
use crate::support::files::looks_like_path;
use crate::support::problem::{Problem, Result};
use crate::support::rng::Seed;
use crate::ui::FirstScreen;

pub fn play(args: &PlayArgs, global: &GlobalArgs, out: &mut Printer) -> Result<Verdict> {
    let reply_format = args.lines.reply_format();
    if reply_format.is_some() && args.source.as_deref() == Some(Origin::STANDARD_INPUT) {
        return Err(Problem::new(
            "--text and --json read their commands from standard input, so the floor must come from a file",
        ));
    }
    let content = global.content()?;
    let seed = args
        .seed
        .clone()
        .unwrap_or_else(|| if args.daily { Seed::today() } else { Seed::random() }.into());
    let is_free = |name: &&str| {
        content.plans.find(name).is_none()
            && content.dungeons.find(name).is_none()
            && !looks_like_path(name)
    };
    let origin = match args.source.as_deref().filter(is_free).and_then(|name| content.puzzle(name))
    {
        Some(puzzle) => Some(Origin::Loose(puzzle.floor.clone())),
        None => args.foreign.origin(args.source.as_deref(), &content, out)?,
    };
    GlobalArgs::mind_input(args.source.as_deref());
    // A floor of a file is a puzzle if it has a hint.
    let puzzle = match &origin {
        Some(Origin::Loose(floor)) => Some(floor),
        Some(Origin::LayoutFile(file)) => {
            let floor = file.floors.get(usize::from(args.depth.unwrap_or(1)).wrapping_sub(1));
            floor.filter(|floor| floor.notes.hint.is_some() && !args.peaceful)
        }
        _ => None,
    };
    if let Some(floor) = puzzle {
        return begin(Setup::puzzle(floor.clone())?, content, args, global, out);
    }
    let course = match origin {
        Some(origin @ Origin::Script(_)) => {
            FloorSpec::new(origin, Stage::FIRST, seed.clone(), content.clone())?.course()?
        }
        Some(origin) => origin.course(&content),
        None => Course::Dungeon(content.main_dungeon()),
    };
    let start = args.depth.map_or(Stage::FIRST, Stage::down);
    course.check(start.depth, &content)?;
    let mut setup = Setup { start, chose_depth: args.depth.is_some(), ..Setup::new(course, seed) };
    setup.peaceful |= args.peaceful;
    let setup =
        setup.with_kit(args.kit.as_deref().map(|name| content.kit(name)).transpose()?, &content);
    begin(setup, content, args, global, out)
}

/// Starts a run, and plays it on the screen or by lines. Only a solution of a puzzle is ever saved.
fn begin(
    setup: Setup,
    content: Arc<Content>,
    args: &PlayArgs,
    global: &GlobalArgs,
    out: &mut Printer,
) -> Result<Verdict> {
    let start = |saves: Option<&Saves>| match saves {
        Some(saves) if !setup.is_puzzle => saves.start(setup, content),
        Some(_) => Run::unsaved(setup, content),
        None => Run::unsaved(setup, content).map(Run::leaving_no_trace),
    };
    let Some(reply_format) = args.lines.reply_format() else {
        return global.interface(out, |saves| {
            Ok(FirstScreen::Play(start((!args.unsaved).then_some(saves))?.into()))
        });
    };
    let saves = if args.unsaved { None } else { Some(global.saves()?) };
    converse(Conversation::new(start(saves.as_ref())?, reply_format, saves))
}

fn converse(conversation: Conversation) -> Result<Verdict> {
    conversation.play(BufReader::new(stdin()), &mut stdout().lock())?;
    Ok(Verdict::Fine)
}

pub fn resume(
    name: Option<&str>,
    reply_format: Option<ReplyFormat>,
    global: &GlobalArgs,
    out: &mut Printer,
) -> Result<Verdict> {
    let saves = global.saves()?.with_assets(global.assets.clone());
    let id = name.map(|name| saves.find(name)).transpose()?;
    let unfinished = if id.is_none() { saves.unfinished() } else { Vec::new() };
    if id.is_none() && unfinished.is_empty() {
        return Err(Problem::new(
            "there is no saved run to resume; start one with `undermaze play`",
        ));
    }
    let open = || match id {
        Some(id) => saves.open(&id).map(|opened| (id, opened)),
        None => saves.open_first(unfinished),
    };
    let Some(reply_format) = reply_format else {
        return global
            .interface(out, |_| open().map(|(id, opened)| FirstScreen::Resume(id, opened)));
    };
    let run = match open()? {
        (_, Opened::Ready(run)) => *run,
        (id, Opened::Shortened { turn, moves }) => {
            let moves = counted(moves as u64, "move");
            let question = format!(
                "The rules or assets have changed, so the last {moves} cannot be played again. Go on from turn {turn}?"
            );
            if !Conversation::new(saves.peek(&id)?, reply_format, None).confirm(
                question,
                &mut stdin().lock(),
                &mut stdout(),
            ) {
                return Ok(Verdict::Fine);
            }
            saves.resume(&id)?
        }
    };
    converse(Conversation::new(run, reply_format, Some(saves)))
}

impl GlobalArgs {
    /// Keeps any run on these seeds from being ranked. With no folder for saves there is no rank to keep fair.
    pub(super) fn note_revealed(&self, seeds: Option<SeedRange>) {
        if let (Some(seeds), Ok(saves)) = (seeds, self.saves()) {
            saves.note_revealed(seeds);
        }
    }
}

/// A replay that is about to be shown or told of, which gives its seed away.
pub fn find_replay(name: &str, global: &GlobalArgs) -> Result<Replay> {
    let replay = load_replay(name, global)?;
    global.saves()?.note_watched(&replay);
    Ok(replay)
}

/// The replay of a run or a file.
fn load_replay(name: &str, global: &GlobalArgs) -> Result<Replay> {
    let saves = global.saves()?;
    let path = match saves.find(name) {
        Ok(id) => saves.journal_of(&id),
        Err(_) if Path::new(name).exists() || looks_like_path(name) => name.into(),
        Err(problem) => return Err(problem),
    };
    Replay::load(&path, global.assets.as_deref())
}

pub fn replay(name: &str, verify: bool, global: &GlobalArgs, out: &mut Printer) -> Result<Verdict> {
    let replay = load_replay(name, global)?;
    if !verify {
        return global.interface(out, |saves| {
            saves.note_watched(&replay);
            Ok(FirstScreen::Watch(Playback::new(replay)?.into()))
        });
    }
    let outcome = replay.verify()?;
    if let Some(caveat) = replay.caveat() {
        out.line(format!("Note: {caveat}."));
    }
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
