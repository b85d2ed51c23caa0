//! A run's journal: a header line, and then a line for every move. It brings a snapshot up to date
//! when a run is resumed, and is also the run's replay.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{FORMAT, checked_line};
use crate::content::Content;
use crate::game::{Game, RULES_VERSION, State};
use crate::protocol::{Command, Setup};

/// Which version of the rules, and which content, a run was played under.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edition {
    pub rules: u32,
    /// A checksum of all the asset files.
    pub content: u32,
    /// The mod's folder, if the run was played with one.
    pub assets: Option<PathBuf>,
}

impl Edition {
    pub fn of(content: &Content) -> Self {
        let assets =
            content.folder.as_ref().map(|folder| folder.to_string_lossy().into_owned().into());
        Self { rules: RULES_VERSION, content: content.digest, assets }
    }

    /// Whether moves recorded under this edition will have the same results with today's rules and
    /// this content.
    pub fn plays_like(&self, content: &Content) -> bool {
        (self.rules, self.content) == (RULES_VERSION, content.digest)
    }
}

/// The first line of a journal in the current format.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct JournalHeader {
    pub format: u32,
    /// How many times the journal has been started afresh, after damage or a change of rules or
    /// content.
    pub part: u32,
    pub edition: Edition,
    pub start: Start,
}

/// Where a journal begins: at a new game, or at a saved state partway through one.
#[derive(Clone, Serialize, Deserialize)]
pub(super) enum Start {
    New(Setup),
    Midway(Box<State>),
}

/// A position in a journal, with a checksum of all the text before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct JournalMark {
    pub part: u32,
    pub lines: u32,
    pub bytes: usize,
    pub crc: u32,
}

/// A run's journal in memory. The whole text is kept, so that it can be written again if the file
/// is lost or a write fails.
pub(super) struct Journal {
    text: Vec<u8>,
    part: u32,
    lines: u32,
}

impl Journal {
    pub fn new(start: Start, part: u32, content: &Content) -> Self {
        let preamble = JournalHeader { format: FORMAT, part, edition: Edition::of(content), start };
        Self { text: checked_line::encode(&preamble, 0).into_bytes(), part, lines: 1 }
    }

    /// Starts a journal from the present state of a game that is under way.
    pub fn midway(game: &Game, part: u32) -> Self {
        Self::new(Start::Midway(game.state().clone().into()), part, game.content())
    }

    /// Carries on with an existing journal, whose text has been checked.
    pub fn continuing(text: Vec<u8>, part: u32, lines: u32) -> Self {
        Self { text, part, lines }
    }

    pub fn append(&mut self, command: &Command, game: &Game) {
        self.text.extend(checked_line::encode(&(command, game.checksum()), self.lines).as_bytes());
        self.lines += 1;
    }

    pub fn text(&self) -> &[u8] {
        &self.text
    }

    pub fn mark(&self) -> JournalMark {
        JournalMark {
            part: self.part,
            lines: self.lines,
            bytes: self.text.len(),
            crc: crc32fast::hash(&self.text),
        }
    }
}
