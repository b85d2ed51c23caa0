//! Reading saves in any released version of the file format. Older versions are converted to
//! today's types as they are read.

mod v1;

use std::sync::Arc;

use super::journal::{Edition, JournalHeader, Start};
use super::snapshot::{SnapshotBody, SnapshotLabel};
use super::{FORMAT, checked_line};
use crate::content::Content;
use crate::game::Game;
use crate::protocol::{Command, Event, Setup};
use crate::support::notation;
use crate::support::problem::Result;

/// A version of the save file format that this release can read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SaveFormat {
    /// The format of release 0.1.0.
    One,
    Current,
}

/// The first line of a journal, read from any version of the save format.
pub(super) struct ParsedHeader {
    pub format: SaveFormat,
    /// How many times this run's journal has been started afresh.
    pub part: u32,
    pub edition: Edition,
    start: ParsedStart,
}

/// The starting point that a journal's first line gives, in the format that it was written in.
enum ParsedStart {
    Current(Start),
    /// A format 1 start, with the text of its line. Converting it needs both that text and the
    /// game's content, which is loaded later.
    One(v1::Start, String),
}

/// One line of a journal: a command, and the checksum of the game after it was carried out.
pub(super) enum RecordedMove {
    Current(Command, u16),
    One(v1::Command, u16),
}

impl SaveFormat {
    pub fn numbered(number: u32) -> Option<Self> {
        match number {
            1 => Some(Self::One),
            FORMAT => Some(Self::Current),
            _ => None,
        }
    }

    /// Parses line `number` of a journal, unless it is damaged.
    pub fn read_move(self, line: &[u8], number: u32) -> Option<RecordedMove> {
        match self {
            Self::One => checked_line::decode(line, number)
                .map(|(command, sum)| RecordedMove::One(command, sum)),
            Self::Current => checked_line::decode(line, number)
                .map(|(command, sum)| RecordedMove::Current(command, sum)),
        }
    }
}

/// Parses the first line of a snapshot, unless it is damaged or of an unknown format.
pub(super) fn read_label(line: &[u8]) -> Option<SnapshotLabel> {
    match SaveFormat::numbered(checked_line::claimed_format(line)?)? {
        SaveFormat::One => checked_line::decode::<v1::Label>(line, 0).map(SnapshotLabel::from),
        SaveFormat::Current => checked_line::decode(line, 0),
    }
}

pub(super) fn read_body(
    label: &SnapshotLabel,
    text: &str,
    content: &Content,
) -> Result<SnapshotBody> {
    match label.format() {
        SaveFormat::One => v1::body(label, text, content),
        SaveFormat::Current => notation::from_ron(text),
    }
}

impl ParsedHeader {
    pub fn read(line: &[u8]) -> Option<Self> {
        let format = SaveFormat::numbered(checked_line::claimed_format(line)?)?;
        Some(match format {
            SaveFormat::One => {
                let v1::Heading { part, edition, start } = checked_line::decode(line, 0)?;
                let start = ParsedStart::One(start, String::from_utf8_lossy(line).into());
                Self { format, part, edition, start }
            }
            SaveFormat::Current => {
                let JournalHeader { part, edition, start, .. } = checked_line::decode(line, 0)?;
                Self { format, part, edition, start: ParsedStart::Current(start) }
            }
        })
    }

    fn start(&self, content: &Content) -> Start {
        match &self.start {
            ParsedStart::Current(start) => start.clone(),
            ParsedStart::One(start, line) => start.converted(&self.edition, line, content),
        }
    }

    /// The settings that the run began with, or `None` if the journal starts partway through it.
    pub fn setup(&self, content: &Content) -> Option<Setup> {
        match self.start(content) {
            Start::New(setup) => Some(setup),
            Start::Midway(_) => None,
        }
    }

    /// The game as it stood before the journal's first move, with the events of its start.
    pub fn game(&self, content: Arc<Content>) -> Result<(Game, Vec<Event>)> {
        match self.start(&content) {
            Start::New(setup) => Game::new(setup, content),
            Start::Midway(state) => Ok((Game::reconcile(*state, content)?, Vec::new())),
        }
    }
}

impl RecordedMove {
    /// The move as one of today's commands. Format 1 names items by their place in the pack, so
    /// converting needs the game as it was just before the move.
    pub fn command(&self, game: &Game) -> Command {
        match self {
            Self::Current(command, _) => command.clone(),
            Self::One(command, _) => command.converted(game.state()),
        }
    }

    /// Whether `game` has the checksum that was recorded after this move.
    pub fn led_to(&self, game: &Game) -> bool {
        match *self {
            Self::Current(_, sum) => game.checksum() == sum,
            Self::One(_, sum) => v1::checksum(game.state()) == sum,
        }
    }
}
