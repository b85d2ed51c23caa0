//! Reading each format that has been released. Earlier ones are plain data that converts forward.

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SaveFormat {
    One,
    Current,
}

/// A journal's first line.
pub(super) struct ParsedHeader {
    pub format: SaveFormat,
    pub part: u32,
    pub edition: Edition,
    start: ParsedStart,
}

enum ParsedStart {
    Current(Start),
    /// What it leaves unsaid is settled once the content is known, from the line that it stood on.
    One(v1::Start, String),
}

/// A move, and the checksum of the game after it.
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

    pub fn read_move(self, line: &[u8], number: u32) -> Option<RecordedMove> {
        match self {
            Self::One => checked_line::decode(line, number)
                .map(|(command, sum)| RecordedMove::One(command, sum)),
            Self::Current => checked_line::decode(line, number)
                .map(|(command, sum)| RecordedMove::Current(command, sum)),
        }
    }
}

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

    /// How the run began, unless the journal takes it up midway.
    pub fn setup(&self, content: &Content) -> Option<Setup> {
        match self.start(content) {
            Start::New(setup) => Some(setup),
            Start::Midway(_) => None,
        }
    }

    pub fn game(&self, content: Arc<Content>) -> Result<(Game, Vec<Event>)> {
        match self.start(&content) {
            Start::New(setup) => Game::new(setup, content),
            Start::Midway(state) => Ok((Game::reconcile(*state, content)?, Vec::new())),
        }
    }
}

impl RecordedMove {
    /// What it asks of the game as it now stands.
    pub fn command(&self, game: &Game) -> Command {
        match self {
            Self::Current(command, _) => command.clone(),
            Self::One(command, _) => command.converted(game.state()),
        }
    }

    pub fn led_to(&self, game: &Game) -> bool {
        match *self {
            Self::Current(_, sum) => game.checksum() == sum,
            Self::One(_, sum) => v1::checksum(game.state()) == sum,
        }
    }
}
