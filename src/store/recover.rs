//! Reading a run back from whatever its files still hold. Nothing here changes them.

use std::io::ErrorKind;
use std::path::Path;
use std::sync::Arc;

use super::journal::{Edition, Entry, Heading, Journal, Mark, Start};
use super::{FORMAT, JOURNAL, PREVIOUS, Run, SNAPSHOT, seal, snapshot};
use crate::content::Content;
use crate::game::Game;
use crate::input::{self, Problem, Result};

pub(super) const DAMAGED: &str = "damaged";
/// A sound journal that the present rules or content cannot carry on.
const EARLIER: &str = "earlier";

pub(super) struct Recovered {
    pub run: Run,
    pub journal: Journal,
    /// Files that must be set aside, each with why.
    pub aside: Vec<(&'static str, &'static str)>,
    /// Whether the journal held moves that could not be played again.
    pub lost_moves: bool,
}

/// A run as it stood at a mark in its journal.
struct Base {
    run: Run,
    mark: Mark,
    edition: Edition,
}

/// `assets` stands in for the folder that the run was started with.
pub(super) fn recover(folder: &Path, assets: Option<&Path>) -> Result<Recovered> {
    let [newest, previous, journal] =
        [SNAPSHOT, PREVIOUS, JOURNAL].map(|name| read(&folder.join(name)));
    let (snapshots, text) =
        ([(SNAPSHOT, newest?), (PREVIOUS, previous?)], journal?.unwrap_or_default());
    refuse_newer(snapshots.iter().filter_map(|(_, bytes)| bytes.as_deref()).chain([&text[..]]))?;
    let heading: Option<Heading> = seal::unseal(seal::first_line(&text), 0);

    let (mut base, mut aside) = (None, Vec::new());
    for (name, bytes) in &snapshots {
        let Some(bytes) = bytes else { continue };
        match snapshot::open(bytes) {
            None => aside.push((*name, DAMAGED)),
            // The journal may have started afresh after this was written.
            Some((label, _))
                if base.is_some()
                    || heading.as_ref().is_some_and(|it| it.part > label.journal.part) => {}
            Some((label, body)) => {
                let content = content_for(&label.edition, assets)?;
                match restore(body, content.clone()) {
                    Ok(run) => {
                        base = Some(Base { run, mark: label.journal, edition: label.edition })
                    }
                    Err(_) if label.edition.plays_like(&content) => aside.push((*name, DAMAGED)),
                    Err(problem) => return Err(misfit(&problem)),
                }
            }
        }
    }
    let base = match (base, heading) {
        (Some(base), _) => base,
        (None, Some(heading)) => from_heading(heading, seal::first_line(&text), assets)?,
        (None, None) => {
            return Err(Problem::new(
                "its snapshots and its journal are all damaged or impossible",
            ));
        }
    };
    Ok(catch_up(base, text, aside))
}

/// Nothing for a file that is missing; no bytes for one too large to be sound.
fn read(path: &Path) -> Result<Option<Vec<u8>>> {
    match input::read_bytes(path, input::DATA_LIMIT) {
        // Copying between systems can change every line end, which is no damage.
        Ok(mut bytes) if seal::first_line(&bytes).ends_with(b"\r\n") => {
            bytes.retain(|&byte| byte != b'\r');
            Ok(Some(bytes))
        }
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) if matches!(error.kind(), ErrorKind::FileTooLarge | ErrorKind::IsADirectory) => {
            Ok(Some(Vec::new()))
        }
        Err(error) => Err(Problem::io("read", path, &error)),
    }
}

/// One changed byte can claim a newer format, but not under a sound seal, nor in two files.
pub(super) fn refuse_newer<'a>(files: impl Iterator<Item = &'a [u8]>) -> Result<()> {
    let claim =
        |bytes| Some((seal::claimed_format(bytes).filter(|&format| format > FORMAT)?, bytes));
    let claims: Vec<(u32, &[u8])> = files.filter_map(claim).collect();
    match claims
        .iter()
        .find(|(_, bytes)| claims.len() > 1 || seal::is_sound(seal::first_line(bytes), 0))
    {
        Some((format, _)) => Err(Problem::new(format!(
            "it is in format {format}, from a newer Undermaze, and this one reads up to {FORMAT}; upgrade to open it"
        ))),
        None => Ok(()),
    }
}

fn content_for(edition: &Edition, assets: Option<&Path>) -> Result<Arc<Content>> {
    match &edition.assets {
        None => Ok(Content::built_in()),
        Some(own) if assets.is_none() && !own.is_dir() => Err(Problem::new(format!(
            "it needs the assets folder {}, which is missing; put it back, or name its new place with --assets",
            own.display()
        ))),
        Some(own) => Content::load(assets.or(Some(own))),
    }
}

fn misfit(problem: &Problem) -> Problem {
    Problem::new(format!("it does not fit the assets as they are now: {problem}"))
}

fn restore(body: &str, content: Arc<Content>) -> Result<Run> {
    let body = snapshot::read_body(body)?;
    Ok(Run::restored(Game::restore(body.state, content)?, body.log))
}

fn from_heading(heading: Heading, line: &[u8], assets: Option<&Path>) -> Result<Base> {
    let game = heading
        .start
        .game(content_for(&heading.edition, assets)?)
        .map_err(|problem| misfit(&problem))?;
    let mark = Mark { part: heading.part, lines: 1, bytes: line.len(), crc: crc32fast::hash(line) };
    Ok(Base { run: Run::begun(game), mark, edition: heading.edition })
}

/// Plays the journal's tail for as long as it agrees, and settles what journal to go on with.
fn catch_up(
    base: Base,
    mut text: Vec<u8>,
    mut aside: Vec<(&'static str, &'static str)>,
) -> Recovered {
    let Base { mut run, mark, edition } = base;
    let tail = text.get(mark.bytes..).unwrap_or_default();
    let entry = |(line, number)| Some((seal::unseal::<Entry>(line, number)?, line.len()));
    let mut entries: Vec<(Entry, usize)> =
        seal::lines(tail).zip(mark.lines..).map_while(entry).collect();
    let has_head = text.get(..mark.bytes).is_some_and(|head| crc32fast::hash(head) == mark.crc);
    let is_sound =
        has_head && entries.iter().map(|(_, length)| length).sum::<usize>() == tail.len();

    if !entries.is_empty() {
        // A move that disagrees has been made by the time that it shows, so a copy goes first.
        let mut trial = run.game().clone();
        let mut agrees = |((command, sum), _): &(Entry, usize)| {
            trial.apply(command).is_ok() && trial.checksum() == *sum
        };
        entries.truncate(entries.iter().take_while(|entry| agrees(entry)).count());
    }
    entries.iter().for_each(|((command, _), _)| _ = run.apply(command));
    let end = mark.bytes + entries.iter().map(|(_, length)| length).sum::<usize>();
    let lost_moves = end < text.len();

    let is_same_edition = edition.plays_like(run.content());
    if !is_sound || lost_moves || !is_same_edition {
        aside.push((JOURNAL, if is_sound && !is_same_edition { EARLIER } else { DAMAGED }));
    }
    let journal = if has_head && is_same_edition {
        text.truncate(end);
        Journal::continuing(text, mark.part, mark.lines + entries.len() as u32)
    } else {
        Journal::new(
            Start::Midway(run.game().state().clone().into()),
            mark.part.saturating_add(1),
            run.content(),
        )
    };
    Recovered { run, journal, aside, lost_moves }
}
