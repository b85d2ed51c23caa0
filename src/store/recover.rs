//! Loading a run from whichever of its snapshots and journal lines are intact. This only reads: it
//! never changes a file.

use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::format::{self, ParsedHeader, RecordedMove, SaveFormat};
use super::journal::{Edition, Journal, JournalMark};
use super::snapshot::SnapshotLabel;
use super::{FORMAT, JOURNAL, PREVIOUS, RankStatus, Run, SNAPSHOT, checked_line, snapshot};
use crate::content::Content;
use crate::game::Game;
use crate::support::files;
use crate::support::problem::{Problem, Result};

/// An unusable save file, which is to be renamed so that saving does not overwrite it.
#[derive(Clone, Copy)]
pub(super) struct SetAside {
    pub name: &'static str,
    pub why: SetAsideReason,
}

/// Why a file of a run's cannot be used.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SetAsideReason {
    Damaged,
    /// It is an intact journal, but from earlier rules or content, so moves cannot be added to it.
    Earlier,
}

impl SetAside {
    fn damaged(name: &'static str) -> Self {
        Self { name, why: SetAsideReason::Damaged }
    }

    /// The name to give the file, such as `journal.ron.damaged-1`. It is numbered because this can
    /// happen to a run more than once.
    pub fn new_name(self, number: u32) -> String {
        let why = match self.why {
            SetAsideReason::Damaged => "damaged",
            SetAsideReason::Earlier => "earlier",
        };
        format!("{}.{why}-{number}", self.name)
    }
}

/// A run as loaded from its files, with the journal to carry on and the files to set aside.
pub(super) struct Recovered {
    pub run: Run,
    pub journal: Journal,
    pub aside: Vec<SetAside>,
    /// How many intact moves at the end of the journal no longer have their recorded results, and
    /// so were left out.
    pub unplayed: usize,
}

/// A run as it stood at some position in its journal, from which the later moves can be played.
struct Checkpoint {
    run: Run,
    mark: JournalMark,
    edition: Edition,
    format: SaveFormat,
}

/// Loads the run in `folder`. If the folder of the mod that it was started with has gone, `assets`
/// is used in its place.
pub(super) fn recover(folder: &Path, assets: Option<&Path>) -> Result<Recovered> {
    let [newest, previous, journal] =
        [SNAPSHOT, PREVIOUS, JOURNAL].map(|name| read(&folder.join(name)));
    let snapshots = [(SNAPSHOT, newest?), (PREVIOUS, previous?)];
    let text = journal?.unwrap_or_default();
    refuse_newer(snapshots.iter().filter_map(|(_, bytes)| bytes.as_deref()).chain([&text[..]]))?;
    let header = ParsedHeader::read(checked_line::first_line(&text));

    let (mut checkpoint, mut aside) = (None, Vec::new());
    for (name, bytes) in &snapshots {
        let Some(bytes) = bytes else { continue };
        match snapshot::open(bytes) {
            None => aside.push(SetAside::damaged(name)),
            // Skip a snapshot if a newer one loaded, or the journal was restarted after it.
            Some((label, _))
                if checkpoint.is_some()
                    || header.as_ref().is_some_and(|it| it.part > label.journal.part) => {}
            Some((label, body)) => {
                let content = content_for(&label.edition, assets)?;
                match restore(&label, body, content.clone()) {
                    Ok(run) => {
                        checkpoint = Some(Checkpoint {
                            run,
                            mark: label.journal,
                            format: label.format(),
                            edition: label.edition,
                        })
                    }
                    Err(_) if label.edition.plays_like(&content) => {
                        aside.push(SetAside::damaged(name))
                    }
                    Err(problem) => return Err(assets_mismatch(&problem)),
                }
            }
        }
    }
    let checkpoint = match (checkpoint, header) {
        (Some(checkpoint), _) => checkpoint,
        (None, Some(header)) => from_header(header, checked_line::first_line(&text), assets)?,
        (None, None) => {
            return Err(Problem::new(
                "its snapshots and its journal are all damaged or impossible",
            ));
        }
    };
    Ok(catch_up(checkpoint, text, aside))
}

/// Reads a save file. Gives `None` if it is missing, and no bytes, which count as damage, if it is
/// too large or is a folder.
fn read(path: &Path) -> Result<Option<Vec<u8>>> {
    match files::read_bytes(path, files::SAVE_LIMIT) {
        // Copying between systems can change every line end, which is no damage.
        Ok(mut bytes) if checked_line::first_line(&bytes).ends_with(b"\r\n") => {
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

/// Fails if the files are in a save format newer than this release reads. One damaged byte could
/// suggest that, so it is believed only if the line's checksum holds or two files say so.
pub(super) fn refuse_newer<'a>(files: impl Iterator<Item = &'a [u8]>) -> Result<()> {
    let claim = |bytes| {
        Some((checked_line::claimed_format(bytes).filter(|&format| format > FORMAT)?, bytes))
    };
    let claims: Vec<(u32, &[u8])> = files.filter_map(claim).collect();
    match claims.iter().find(|(_, bytes)| {
        claims.len() > 1 || checked_line::is_sound(checked_line::first_line(bytes), 0)
    }) {
        Some((format, _)) => Err(Problem::new(format!(
            "it is in format {format}, from a newer Undermaze, and this one reads up to {FORMAT}; upgrade to open it"
        ))),
        None => Ok(()),
    }
}

/// The folder of the mod that a run was played with, if that folder still exists.
pub(super) fn own_assets(edition: &Edition) -> Option<PathBuf> {
    let folder = edition.assets.as_ref()?;
    // Format 1 could name it by way of a working folder that has since gone.
    let mut direct = PathBuf::new();
    for part in folder.components() {
        if part == Component::ParentDir {
            direct.pop();
        } else {
            direct.push(part);
        }
    }
    [folder.clone(), direct].into_iter().find(|folder| folder.is_dir())
}

fn content_for(edition: &Edition, assets: Option<&Path>) -> Result<Arc<Content>> {
    let Some(named) = &edition.assets else { return Ok(Content::built_in()) };
    match own_assets(edition).as_deref().or(assets) {
        None => Err(Problem::new(format!(
            "it needs the assets folder {}, which is missing; put it back, or name its new place with `resume --assets`",
            named.display()
        ))),
        folder => Content::load(folder),
    }
}

fn assets_mismatch(problem: &Problem) -> Problem {
    Problem::new(format!("it does not fit the assets as they are now: {problem}"))
}

fn restore(label: &SnapshotLabel, body: &str, content: Arc<Content>) -> Result<Run> {
    let body = format::read_body(label, body, &content)?;
    let take_up = if label.edition.plays_like(&content) { Game::restore } else { Game::reconcile };
    let mut run = Run::restored(take_up(body.state, content)?, body.log);
    // Release 0.2.0 called practice on a drawn floor a repeat. A finished run keeps what it was called.
    let is_miscalled = label.summary.standing == RankStatus::Repeat && run.setup().is_practice();
    run.standing =
        if is_miscalled && !run.is_over() { RankStatus::Practice } else { label.summary.standing };
    run.is_standing_final = run.is_over();
    Ok(run)
}

fn from_header(header: ParsedHeader, line: &[u8], assets: Option<&Path>) -> Result<Checkpoint> {
    let game = header
        .game(content_for(&header.edition, assets)?)
        .map_err(|problem| assets_mismatch(&problem))?;
    let mark =
        JournalMark { part: header.part, lines: 1, bytes: line.len(), crc: crc32fast::hash(line) };
    Ok(Checkpoint { run: Run::begun(game), mark, edition: header.edition, format: header.format })
}

/// Plays the journal's moves after the checkpoint for as long as they have their recorded results,
/// and then decides whether to carry on with that journal or start a new one.
fn catch_up(checkpoint: Checkpoint, mut text: Vec<u8>, mut aside: Vec<SetAside>) -> Recovered {
    let Checkpoint { mut run, mark, edition, format } = checkpoint;
    let tail = text.get(mark.bytes..).unwrap_or_default();
    let entry = |(line, number)| Some((format.read_move(line, number)?, <[u8]>::len(line)));
    let mut entries: Vec<(RecordedMove, usize)> =
        checked_line::lines(tail).zip(mark.lines..).map_while(entry).collect();
    let has_head = text.get(..mark.bytes).is_some_and(|head| crc32fast::hash(head) == mark.crc);
    let is_sound =
        has_head && entries.iter().map(|(_, length)| length).sum::<usize>() == tail.len();
    let sound_moves = entries.len();
    if !entries.is_empty() {
        // A wrong result shows only after the move is made, so the moves are first tried on a copy.
        let mut trial = run.game().clone();
        let mut agrees =
            |it: &RecordedMove| trial.apply(&it.command(&trial)).is_ok() && it.led_to(&trial);
        entries.truncate(entries.iter().take_while(|(it, _)| agrees(it)).count());
    }
    for (entry, _) in &entries {
        // The copy above accepted each of these.
        _ = run.apply(&entry.command(run.game()));
    }
    let end = mark.bytes + entries.iter().map(|(_, length)| length).sum::<usize>();
    let unplayed = sound_moves - entries.len();
    // A finished run takes no more moves, so its journal can stay as it was made.
    let is_same_edition = run.is_standing_final && is_sound
        || format == SaveFormat::Current && edition.plays_like(run.content());
    if !is_sound || unplayed > 0 || !is_same_edition {
        let why = if is_sound { SetAsideReason::Earlier } else { SetAsideReason::Damaged };
        aside.push(SetAside { name: JOURNAL, why });
    }
    let journal = if has_head && is_same_edition {
        text.truncate(end);
        Journal::continuing(text, mark.part, mark.lines + entries.len() as u32)
    } else {
        Journal::midway(run.game(), mark.part.saturating_add(1))
    };
    Recovered { run, journal, aside, unplayed }
}
