//! The `solve` command, which finds the shortest solution to a puzzle.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use serde_json::json;

use crate::cli::args::{GlobalArgs, ListFormat, SolveArgs};
use crate::cli::{Printer, Verdict, progress};
use crate::content::Content;
use crate::floor::{Blueprint, Qualifier};
use crate::lab::Origin;
use crate::present::counted;
use crate::protocol::Setup;
use crate::store::{Recorder, Run};
use crate::support::files;
use crate::support::files::looks_like_path;
use crate::support::problem::{Problem, Result};
use crate::teach::solver::{self, Limits, Solution};

fn floor_of(args: &SolveArgs, content: &Content, out: &Printer) -> Result<Arc<Blueprint>> {
    if let Some(puzzle) = content.puzzle(&args.puzzle)
        && !looks_like_path(&args.puzzle)
    {
        return Ok(puzzle.floor.clone());
    }
    let is_path = looks_like_path(&args.puzzle)
        || args.puzzle.contains('-')
        || Path::new(&args.puzzle).exists();
    if !is_path {
        return Err(Problem::unknown(
            "puzzle or file",
            &args.puzzle,
            content.puzzles().map(|it| it.name.as_str()),
        ));
    }
    let origin = Origin::read(args.puzzle.as_ref(), None)?.checked(content)?;
    out.remarks_on(&origin);
    let floors = origin.file().map_or(&[][..], |file| &file.floors);
    let missing = || {
        Problem::new(format!(
            "it has {}, and --depth asks for number {}",
            counted(floors.len() as u64, "drawn floor"),
            args.depth
        ))
    };
    let floor =
        floors.get(usize::from(args.depth) - 1).ok_or_else(|| missing().in_file(&args.puzzle))?;
    Ok(floor.clone())
}

/// A copy of the floor with every monster, item or trap in `ids` removed, including items that are
/// carried or in the hero's kit.
fn without(whole: &Blueprint, ids: &[String]) -> Result<Blueprint> {
    let remove = |floor: &mut Blueprint, id: &str| {
        let is_it = |name: &String| name.eq_ignore_ascii_case(id);
        floor.things.retain(|thing| !thing.id.as_ref().is_some_and(is_it));
        for thing in &mut floor.things {
            thing
                .qualifiers
                .retain(|it| !matches!(it, Qualifier::Carries(Some(item)) if is_it(item)));
        }
        floor.notes.kit.iter_mut().for_each(|kit| kit.retain(|item| !is_it(item)));
    };
    let mut floor = whole.clone();
    for id in ids {
        // Each is looked for on the whole floor, since taking a monster away takes what it carries.
        let mut probe = whole.clone();
        remove(&mut probe, id);
        if probe == *whole {
            return Err(Problem::new(format!("--without {id}: the puzzle has no such thing")));
        }
        remove(&mut floor, id);
    }
    Ok(floor)
}

pub fn solve(args: &SolveArgs, global: &GlobalArgs, out: &mut Printer) -> Result<Verdict> {
    let content = global.content()?;
    let floor = floor_of(args, &content, out)?;
    let mut run =
        Run::unsaved(Setup::puzzle(without(&floor, &args.without)?.into())?, content.clone())?;
    let limits = Limits {
        moves: args.moves.into(),
        time: Duration::from_secs_f32(args.time_limit),
        ..Limits::default()
    };
    let status = progress::status_line();
    let solution = solver::solve(run.game(), limits, &|moves, positions| {
        status.set_message(format!(
            "Trying ways of {} moves; {positions} positions so far",
            moves + 1
        ));
        true
    });
    drop(status);
    let way = if let Solution::Found(way) = &solution { &way[..] } else { &[] };
    if let Some(path) = &args.output
        && !way.is_empty()
    {
        files::write_output(path, Recorder::of(run.setup(), way, &content)?.text())?;
    }
    let mut steps = Vec::new();
    for command in way {
        steps.push(run.words(&run.view()).command_phrase(command, &run.view()));
        _ = run.apply(command);
    }
    if args.format == ListFormat::Json {
        let moves = if way.is_empty() { None } else { Some(way.len()) };
        out.json(&json!({ "solved": moves.is_some(), "moves": moves, "outcome": solution.key(), "steps": steps }));
    } else {
        out.line(textwrap::fill(&solution.to_string(), 80));
        steps.iter().zip(1..).for_each(|(step, number)| out.line(format!("{number:>3}. {step}")));
    }
    Ok(Verdict::unless(way.is_empty()))
}
