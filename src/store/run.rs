//! A game in progress, together with its saving and its ranking.

use std::sync::Arc;

use super::autosave::Autosave;
use super::{Fate, RankStatus, RunId};
use crate::content::{Content, Puzzle};
use crate::game::Game;
use crate::present::{self, Log, Tone, Words};
use crate::protocol::{Command, Ending, Event, Refusal, Setup, View};
use crate::session::{Intent, Outcome, RefusalReason, Session};
use crate::support::problem::{Problem, Result};
use crate::support::rng::Seed;

/// One attempt at a dungeon or a puzzle. It wraps a [`Session`] and, if it has a folder on disk,
/// saves each move that is made.
pub struct Run {
    session: Session,
    autosave: Option<Autosave>,
    pub(super) standing: RankStatus,
    /// Whether the run has ended and been saved, so that its standing can no longer change.
    pub(super) is_standing_final: bool,
    /// Whether winning a puzzle in this run is recorded in the saves folder.
    pub(super) records_solution: bool,
}

impl Run {
    /// Starts a run that is never written to disk, as for a puzzle or a walk in the lab.
    pub fn unsaved(setup: Setup, content: Arc<Content>) -> Result<Self> {
        Session::new(setup, content).map(Self::of)
    }

    pub(super) fn begun(start: (Game, Vec<Event>)) -> Self {
        Self::of(Session::begun(start))
    }

    pub(super) fn restored(game: Game, log: Log) -> Self {
        Self::of(Session::resumed(game, log))
    }

    fn of(session: Session) -> Self {
        let standing = match &session.content().folder {
            Some(_) => RankStatus::Modded,
            None if session.setup().is_practice() => RankStatus::Practice,
            None => RankStatus::Ranked,
        };
        Self { session, autosave: None, standing, is_standing_final: false, records_solution: true }
    }

    /// Keeps a puzzle that is won in this run, or in any copy of it, from being recorded as solved.
    /// With [`Self::unsaved`], that makes a run that writes nothing at all.
    pub fn leaving_no_trace(self) -> Self {
        Self { records_solution: false, ..self }
    }

    /// A copy of the run that is not saved anywhere.
    pub fn fork(&self) -> Self {
        Self { session: self.session.clone(), autosave: None, ..*self }
    }

    /// An unsaved practice copy of the run, in which future random rolls come out differently.
    pub fn retried(&self) -> Self {
        let session = self.session.clone().rerolled(Seed::random());
        let mut run = Self { session, autosave: None, standing: RankStatus::Practice, ..*self };
        run.mark_read();
        run.say("Again, as practice: nothing here is saved or ranked.", Tone::Story);
        run
    }

    /// The built-in or modded puzzle that this run is an attempt at, if it is one.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        let floor = self.session.puzzle_floor()?;
        self.content().puzzles().find(|puzzle| *puzzle.floor == *floor)
    }

    pub(super) fn saved_by(mut self, mut autosave: Autosave) -> Self {
        autosave.catch_up(&mut self);
        self.autosave = Some(autosave);
        self
    }

    fn with_autosave<T>(&mut self, work: impl FnOnce(&mut Autosave, &mut Self) -> T) -> Option<T> {
        let mut autosave = self.autosave.take()?;
        let result = work(&mut autosave, self);
        self.autosave = Some(autosave);
        Some(result)
    }

    /// Carries out what the player asks for, and saves any move that results. The move is saved
    /// afterwards, because a move that crashes the game would otherwise crash every resume too.
    pub fn act(&mut self, intent: Intent) -> Outcome {
        let outcome = self.session.act(intent);
        if let Outcome::Done(command) = &outcome {
            self.with_autosave(|autosave, run| autosave.record(command, run));
        }
        outcome
    }

    /// Carries out a command without any "are you sure?" question, as a replay does.
    pub fn apply(&mut self, command: &Command) -> Result<(), Refusal> {
        match self.act(Intent::Insist(command.clone())) {
            Outcome::Refused(RefusalReason::Rule(refusal)) => Err(refusal),
            _ => Ok(()),
        }
    }

    /// Saves all that is left to save, and waits until it is on the disk.
    pub fn save(&mut self) -> Result<()> {
        self.with_autosave(Autosave::finish).unwrap_or(Ok(()))
    }

    /// Whether moves have been made since the last snapshot. Such moves can be resumed only under
    /// the same rules and content, so a snapshot is worth taking when the player pauses.
    pub fn wants_snapshot(&self) -> bool {
        self.autosave.as_ref().is_some_and(Autosave::wants_snapshot)
    }

    /// Begins a snapshot in the background, for when the player has paused.
    pub fn snapshot_soon(&mut self) {
        self.with_autosave(Autosave::snapshot_soon);
    }

    pub fn standing(&self) -> RankStatus {
        self.standing
    }

    /// Takes a ranked run's rank away for good, because a program is about to play it.
    /// A run that is unranked already, or has ended, is left as it is.
    pub fn note_played_by_program(&mut self) {
        if self.standing == RankStatus::Ranked && !self.is_over() {
            self.standing = RankStatus::Program;
            self.with_autosave(Autosave::rewrite_snapshots);
        }
    }

    /// Whether the run is still going, and if not, how it ended.
    pub fn fate(&self) -> Fate {
        match self.game().ending() {
            None => Fate::Saved,
            Some(Ending::Won) => Fate::Won,
            Some(Ending::Died(_)) => Fate::Dead,
            Some(Ending::Abandoned) => Fate::Abandoned,
        }
    }

    /// Why saving is failing, for as long as it is.
    pub fn trouble(&self) -> Option<&Problem> {
        self.autosave.as_ref()?.trouble()
    }

    /// Whether leaving now would lose turns.
    pub fn has_unsaved_turns(&self) -> bool {
        self.autosave.as_ref().is_some_and(Autosave::is_behind)
    }

    pub fn id(&self) -> Option<&RunId> {
        self.autosave.as_ref().map(Autosave::id)
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn say(&mut self, text: impl Into<String>, tone: Tone) {
        self.session.say(text, tone);
    }

    pub fn remark(&mut self, text: impl Into<String>) {
        self.session.remark(text);
    }

    pub fn mark_read(&mut self) {
        self.session.mark_read();
    }

    /// The whole game, including what the hero cannot know. Screens must read [`Self::view`]
    /// instead.
    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn view(&self) -> View<'_> {
        self.session.view()
    }

    pub fn words<'a>(&'a self, view: &View<'a>) -> Words<'a> {
        self.session.words(view)
    }

    pub fn content(&self) -> &Arc<Content> {
        self.session.content()
    }

    pub fn setup(&self) -> &Setup {
        self.session.setup()
    }

    pub fn events(&self) -> &[Event] {
        self.session.events()
    }

    pub fn log(&self) -> &Log {
        self.session.log()
    }

    /// The depth to show in the list of runs: the hero's current floor or, after a win, the deepest
    /// floor of the dungeon.
    pub fn floor(&self) -> u16 {
        match self.game().ending() {
            Some(Ending::Won) => self.setup().course.depth(self.content()),
            _ => self.game().stage().depth,
        }
    }

    pub fn is_over(&self) -> bool {
        self.game().ending().is_some()
    }

    pub fn score(&self) -> Option<u32> {
        self.game().score()
    }

    pub fn report(&self) -> String {
        let view = self.view();
        present::report(
            self.setup(),
            &view,
            self.score(),
            &self.standing.explained(),
            self.log(),
            self.words(&view),
        )
    }
}
