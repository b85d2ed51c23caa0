//! Reading each format that has been released. Earlier ones are plain data that converts forward.

mod v1;

use std::sync::Arc;

use super::journal::{Edition, Preamble, Start};
use super::snapshot::{Body, Label};
use super::{FORMAT, seal};
use crate::content::Content;
use crate::game::Game;
use crate::protocol::{Command, Event, Setup};
use crate::support::notation;
use crate::support::problem::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    One,
    Current,
}

/// A journal's first line.
pub(super) struct Opening {
    pub format: Format,
    pub part: u32,
    pub edition: Edition,
    start: Beginning,
}

enum Beginning {
    Current(Start),
    /// What it leaves unsaid is settled once the content is known, from the line that it stood on.
    One(v1::Start, String),
}

/// A move, and the checksum of the game after it.
pub(super) enum Move {
    Current(Command, u16),
    One(v1::Command, u16),
}

impl Format {
    pub fn numbered(number: u32) -> Option<Self> {
        match number {
            1 => Some(Self::One),
            FORMAT => Some(Self::Current),
            _ => None,
        }
    }

    pub fn read_move(self, line: &[u8], number: u32) -> Option<Move> {
        match self {
            Self::One => seal::unseal(line, number).map(|(command, sum)| Move::One(command, sum)),
            Self::Current => {
                seal::unseal(line, number).map(|(command, sum)| Move::Current(command, sum))
            }
        }
    }
}

pub(super) fn read_label(line: &[u8]) -> Option<Label> {
    match Format::numbered(seal::claimed_format(line)?)? {
        Format::One => seal::unseal::<v1::Label>(line, 0).map(Label::from),
        Format::Current => seal::unseal(line, 0),
    }
}

pub(super) fn read_body(label: &Label, text: &str, content: &Content) -> Result<Body> {
    match label.format() {
        Format::One => v1::body(label, text, content),
        Format::Current => notation::from_ron(text),
    }
}

impl Opening {
    pub fn read(line: &[u8]) -> Option<Self> {
        let format = Format::numbered(seal::claimed_format(line)?)?;
        Some(match format {
            Format::One => {
                let v1::Heading { part, edition, start } = seal::unseal(line, 0)?;
                let start = Beginning::One(start, String::from_utf8_lossy(line).into());
                Self { format, part, edition, start }
            }
            Format::Current => {
                let Preamble { part, edition, start, .. } = seal::unseal(line, 0)?;
                Self { format, part, edition, start: Beginning::Current(start) }
            }
        })
    }

    fn start(&self, content: &Content) -> Start {
        match &self.start {
            Beginning::Current(start) => start.clone(),
            Beginning::One(start, line) => start.converted(&self.edition, line, content),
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

impl Move {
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
