//! Replay files, which have the same format as a run's journal: writing one, reading one, and
//! checking that its moves still have their recorded results.

use std::path::Path;
use std::sync::Arc;

use super::format::{ParsedHeader, RecordedMove};
use super::journal::{Journal, Start};
use super::recover;
use crate::content::Content;
use crate::game::{Game, RULES_VERSION};
use crate::protocol::{Command, Setup};
use crate::support::files;
use crate::support::problem::{Problem, Result};

/// Builds the text of a replay for a game that is not being saved, such as a bot's.
pub struct Recorder(Journal);

impl Recorder {
    pub fn new(setup: &Setup, content: &Content) -> Self {
        Self(Journal::new(Start::New(setup.clone()), 0, content))
    }

    /// Records a whole list of commands, all of which the rules must be known to accept.
    pub fn of(setup: &Setup, commands: &[Command], content: &Arc<Content>) -> Result<Self> {
        let mut recorder = Self::new(setup, content);
        let (mut game, _) = Game::new(setup.clone(), content.clone())?;
        for command in commands {
            _ = game.apply(command);
            recorder.record(command, &game);
        }
        Ok(recorder)
    }

    pub fn record(&mut self, command: &Command, game: &Game) {
        self.0.append(command, game);
    }

    pub fn text(&self) -> &[u8] {
        self.0.text()
    }
}

/// A parsed replay file: how a run began, and each of its moves.
pub struct Replay {
    pub(super) header: ParsedHeader,
    /// The moves, each with its line number in the file.
    pub(super) entries: Vec<(RecordedMove, usize)>,
    pub(super) content: Arc<Content>,
    /// The intact lines, with line ends and blank lines as in the journal that they came from.
    text: Vec<u8>,
    /// The number of the first line that could not be read, if there is one.
    damaged_line: Option<usize>,
}

/// The first point at which playing a replay again does not give what was recorded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Divergence {
    pub turn: u32,
    pub line: usize,
    pub why: &'static str,
}

impl Replay {
    pub fn load(path: &Path, assets: Option<&Path>) -> Result<Self> {
        Self::parse(&files::read_text(path, files::SAVE_LIMIT)?, assets).map_err(|problem| {
            match problem.file {
                Some(_) => problem,
                None => problem.in_file(path),
            }
        })
    }

    pub fn parse(text: &str, assets: Option<&Path>) -> Result<Self> {
        // Mail and editors change line ends and add blank lines, so the checksums ignore both.
        let mut lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
        let mut next =
            || lines.next().map(|(line, place)| (format!("{}\n", line.trim()).into_bytes(), place));
        let (first, first_place) = next().unwrap_or((Vec::new(), 1));
        recover::refuse_newer([&first[..]].into_iter())?;
        let header = ParsedHeader::read(&first).ok_or_else(|| {
            Problem::new("this is not a replay, or its first line is damaged").at_line(first_place)
        })?;
        let content = Content::load(assets.or(recover::own_assets(&header.edition).as_deref()))?;
        let mut replay =
            Self { header, entries: Vec::new(), content, text: first, damaged_line: None };
        while let Some((line, place)) = next() {
            let Some(entry) =
                replay.header.format.read_move(&line, replay.entries.len() as u32 + 1)
            else {
                replay.damaged_line = Some(place);
                break;
            };
            replay.entries.push((entry, place));
            replay.text.extend(line);
        }
        Ok(replay)
    }

    /// The settings that the run began with, or `None` if the replay starts partway through it.
    pub fn setup(&self) -> Option<Setup> {
        self.header.setup(&self.content)
    }

    /// A warning, if the replay was made under other rules or content than are in use now.
    pub fn caveat(&self) -> Option<String> {
        let edition = &self.header.edition;
        if edition.rules != RULES_VERSION {
            let (theirs, ours) = (edition.rules, RULES_VERSION);
            return Some(format!(
                "this replay was made under other rules (version {theirs}; these are {ours})"
            ));
        }
        if !edition.plays_like(&self.content) {
            return Some("this replay was made with other content (see --assets)".into());
        }
        None
    }

    /// Whether this replay is all or the first part of the given journal.
    pub(super) fn is_start_of(&self, journal: &[u8]) -> bool {
        journal.starts_with(&self.text)
    }

    /// Whether the file is undamaged and holds exactly `played` moves.
    pub(super) fn is_whole(&self, played: usize) -> bool {
        played == self.entries.len() && self.damaged_line.is_none()
    }

    /// Prefixes an error with the replay's [`caveat`](Self::caveat), which is its likely cause.
    pub(super) fn explain(&self, problem: Problem) -> Problem {
        match self.caveat() {
            Some(caveat) => Problem::new(format!("{caveat}: {problem}")),
            None => problem,
        }
    }

    /// Plays every move, and gives the game at the end or else the first [`Divergence`]. The outer
    /// error is for a game that cannot be started.
    pub fn verify(&self) -> Result<Result<Game, Divergence>> {
        let (mut game, _) =
            self.header.game(self.content.clone()).map_err(|problem| self.explain(problem))?;
        for &(ref entry, line) in &self.entries {
            let turn = game.turn() + 1;
            if game.apply(&entry.command(&game)).is_err() {
                return Ok(Err(Divergence { turn, line, why: "the move is refused" }));
            }
            if !entry.led_to(&game) {
                return Ok(Err(Divergence { turn, line, why: "the move has another outcome" }));
            }
        }
        if let Some(line) = self.damaged_line {
            return Ok(Err(Divergence { turn: game.turn() + 1, line, why: "the line is damaged" }));
        }
        Ok(Ok(game))
    }
}
