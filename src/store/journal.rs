//! The journal: a preamble, and then a line for every command. It is also the replay.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{FORMAT, checked_line};
use crate::content::Content;
use crate::game::{Game, RULES_VERSION, State};
use crate::protocol::{Command, Setup};

/// The rules and content that a run was played under.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edition {
    pub rules: u32,
    pub content: u32,
    pub assets: Option<PathBuf>,
}

impl Edition {
    pub fn of(content: &Content) -> Self {
        let assets =
            content.folder.as_ref().map(|folder| folder.to_string_lossy().into_owned().into());
        Self { rules: RULES_VERSION, content: content.digest, assets }
    }

    pub fn plays_like(&self, content: &Content) -> bool {
        (self.rules, self.content) == (RULES_VERSION, content.digest)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct JournalHeader {
    pub format: u32,
    /// Counts up each time that damage or a change of edition makes the journal start afresh.
    pub part: u32,
    pub edition: Edition,
    pub start: Start,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) enum Start {
    New(Setup),
    Midway(Box<State>),
}

/// A place in a journal, with a checksum of all that comes before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct JournalMark {
    pub part: u32,
    pub lines: u32,
    pub bytes: usize,
    pub crc: u32,
}

/// The whole text is kept, so that whatever the disk loses or refuses can be written again.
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

    /// Takes up a game from where it stands.
    pub fn midway(game: &Game, part: u32) -> Self {
        Self::new(Start::Midway(game.state().clone().into()), part, game.content())
    }

    /// Carries on from text that is known to be sound.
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
