//! A game with its messages, and its files if it has any.

use std::sync::Arc;

use super::keeper::Keeper;
use super::{RunId, Standing};
use crate::content::{Content, Puzzle};
use crate::floor::Blueprint;
use crate::game::Game;
use crate::present::{self, Log, Tone, Words};
use crate::problem::{Problem, Result};
use crate::protocol::{Command, Ending, Event, Refusal, Setup, View};
use crate::rng::Seed;

pub struct Run {
    game: Game,
    log: Log,
    /// What the last command led to.
    events: Vec<Event>,
    keeper: Option<Keeper>,
    pub(super) standing: Standing,
    /// Whether that can no longer change.
    pub(super) is_settled: bool,
    /// In a puzzle, every command so far, so that any can be taken back.
    moves: Vec<Command>,
}

impl Run {
    /// A run with no files, as in the lab.
    pub fn unsaved(setup: Setup, content: Arc<Content>) -> Result<Self> {
        Ok(Self::begun(Game::new(setup, content)?))
    }

    pub(super) fn begun((game, events): (Game, Vec<Event>)) -> Self {
        let mut run = Self { events, ..Self::restored(game, Log::default()) };
        run.narrate();
        if let Some(floor) = run.puzzle_floor() {
            let words = format!("{}: reach the stairs down.", floor.name().unwrap_or("A puzzle"));
            run.log = Log::default();
            let (view, names) = (run.view(), Words::of(run.content()));
            let kit: Vec<String> = view.pack.iter().map(|item| names.an_item(item)).collect();
            run.say(words, Tone::Story);
            if !kit.is_empty() {
                run.say(
                    format!("You have {}. Press {{pack}} for your pack.", kit.join(" and ")),
                    Tone::Hint,
                );
            }
        } else if run.setup().peaceful && run.setup().course.dungeon(run.content()).is_none() {
            run.log = Log::default();
            run.say("There is nothing here but the floor. Walk it as you like.", Tone::Story);
        }
        run
    }

    pub(super) fn restored(game: Game, log: Log) -> Self {
        let standing = match &game.content().folder {
            Some(_) => Standing::Modded,
            None if game.setup().is_practice() => Standing::Practice,
            None => Standing::Ranked,
        };
        Self {
            game,
            log,
            events: Vec::new(),
            keeper: None,
            standing,
            is_settled: false,
            moves: Vec::new(),
        }
    }

    /// A copy that is not saved anywhere.
    pub fn fork(&self) -> Self {
        Self {
            moves: self.moves.clone(),
            game: self.game.clone(),
            log: self.log.clone(),
            events: self.events.clone(),
            keeper: None,
            ..*self
        }
    }

    /// A copy to practise on, with other dice.
    pub fn retried(&self) -> Self {
        let game = self.game.clone().rerolled(Seed::random());
        let mut run = Self { game, standing: Standing::Practice, ..self.fork() };
        run.mark_read();
        run.say("Again, as practice: nothing here is saved or ranked.", Tone::Story);
        run
    }

    pub fn moves(&self) -> &[Command] {
        &self.moves
    }

    /// The floor as it was drawn, if this is a run of a puzzle.
    pub fn puzzle_floor(&self) -> Option<&Blueprint> {
        self.setup().drawing().filter(|_| self.setup().is_puzzle)
    }

    /// The puzzle of the game's or a mod's that this is a run of.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        let floor = self.puzzle_floor()?;
        self.content().puzzles().find(|puzzle| *puzzle.floor == *floor)
    }

    /// A puzzle without its last moves.
    pub fn taken_back(&self, moves: usize) -> Result<Self> {
        let mut run = Self::unsaved(self.setup().clone(), self.content().clone())?;
        for command in &self.moves[..self.moves.len().saturating_sub(moves)] {
            run.mark_read();
            _ = run.apply(command);
        }
        Ok(run)
    }

    pub(super) fn keep(mut self, mut keeper: Keeper) -> Self {
        keeper.catch_up(&mut self);
        self.keeper = Some(keeper);
        self
    }

    fn with_keeper<T>(&mut self, work: impl FnOnce(&mut Keeper, &mut Self) -> T) -> Option<T> {
        let mut keeper = self.keeper.take()?;
        let result = work(&mut keeper, self);
        self.keeper = Some(keeper);
        Some(result)
    }

    /// Applies first and journals second: the other way round would replay a crash for ever.
    pub fn apply(&mut self, command: &Command) -> Result<(), Refusal> {
        self.events.clear();
        self.events = self.game.apply(command)?;
        if self.setup().is_puzzle {
            self.moves.push(command.clone());
        }
        self.narrate();
        self.with_keeper(|keeper, run| keeper.record(command, run));
        Ok(())
    }

    fn narrate(&mut self) {
        let (setup, content) = (self.game.setup(), self.game.content());
        let teaches = setup.course.dungeon(content).is_some_and(|dungeon| dungeon.hints);
        if teaches || !self.events.is_empty() {
            let view = self.game.view();
            // A puzzle's stairs lead to no daylight, and it has an ending of its own.
            let untold = [Event::Ended(Ending::Won)];
            let told = self.events.strip_suffix(&untold).filter(|_| setup.is_puzzle);
            self.log.narrate(told.unwrap_or(&self.events), &view, words(&self.game, &view));
            self.log.memoir.note(&self.events, &view, content);
            if teaches {
                self.log.teach(&view, content);
            }
        }
    }

    /// Saves all that is left to save, and waits until it is on the disk.
    pub fn save(&mut self) -> Result<()> {
        self.with_keeper(Keeper::finish).unwrap_or(Ok(()))
    }

    /// Whether there are moves that could be resumed only under the same rules and content.
    pub fn wants_snapshot(&self) -> bool {
        self.keeper.as_ref().is_some_and(Keeper::wants_snapshot)
    }

    /// Begins a snapshot in the background, for when the player has paused.
    pub fn snapshot_soon(&mut self) {
        self.with_keeper(Keeper::snapshot_soon);
    }

    pub fn standing(&self) -> Standing {
        self.standing
    }

    /// Why saving is failing, for as long as it is.
    pub fn trouble(&self) -> Option<&Problem> {
        self.keeper.as_ref()?.trouble()
    }

    /// Whether leaving now would lose turns.
    pub fn has_unsaved_turns(&self) -> bool {
        self.keeper.as_ref().is_some_and(Keeper::is_behind)
    }

    pub fn say(&mut self, text: impl Into<String>, tone: Tone) {
        self.log.say(self.game.turn(), text.into(), tone);
    }

    /// Shows a message until the next key, without keeping it in the run's history.
    pub fn remark(&mut self, text: impl Into<String>) {
        self.log.remark(self.game.turn(), text.into(), Tone::Plain);
    }

    pub fn mark_read(&mut self) {
        self.log.mark_read();
    }

    pub fn id(&self) -> Option<&RunId> {
        self.keeper.as_ref().map(Keeper::id)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn view(&self) -> View<'_> {
        self.game.view()
    }

    pub fn words<'a>(&'a self, view: &View<'a>) -> Words<'a> {
        words(&self.game, view)
    }

    pub fn content(&self) -> &Arc<Content> {
        self.game.content()
    }

    pub fn setup(&self) -> &Setup {
        self.game.setup()
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    /// The floor to remember it by: for a win, the prize's and not the last of the climb.
    pub fn floor(&self) -> u16 {
        match self.game.ending() {
            Some(Ending::Won) => self.setup().course.depth(self.content()),
            _ => self.game.stage().depth,
        }
    }

    pub fn is_over(&self) -> bool {
        self.game.ending().is_some()
    }

    pub fn score(&self) -> Option<u32> {
        self.game.score()
    }

    pub fn report(&self) -> String {
        let view = self.view();
        present::report(
            self.setup(),
            &view,
            self.score(),
            &self.standing.explained(),
            &self.log,
            self.words(&view),
        )
    }
}

fn words<'a>(game: &'a Game, view: &View<'a>) -> Words<'a> {
    let prize =
        game.setup().course.dungeon(game.content()).map_or("prize", |dungeon| &dungeon.prize);
    Words::new(game.content(), view, prize)
}
