//! Playing a game, with no screen: trips, questions, messages and undo.
//!
//! The terminal and the bots both play through a [`Session`], and saving only watches it.
//!
//! ```
//! use undermaze::content::{Content, Id};
//! use undermaze::protocol::Setup;
//! use undermaze::support::rng::Seed;
//! use undermaze::session::{Intent, Session};
//! use undermaze::travel::TripKind;
//!
//! let setup = Setup::dungeon(Id::named("deep"), Seed(1));
//! let mut session = Session::new(Setup { peaceful: true, ..setup }, Content::built_in())?;
//! session.act(Intent::Travel(TripKind::Explore));
//! while session.trip().is_some() {
//!     session.act(Intent::Continue);
//! }
//! assert!(session.view().goal_at.is_some(), "exploring stops at the stairs");
//! # Ok::<(), undermaze::support::problem::Problem>(())
//! ```

mod intent;
mod narration;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use intent::{Intent, Outcome, Question, RefusalReason};

use crate::content::Content;
use crate::floor::Terrain;
use crate::forecast;
use crate::game::Game;
use crate::present::{self, Log, Query};
use crate::protocol::{Command, Ending, Event, Refusal, Ruleset, Setup, Subject, View};
use crate::support::problem::Result;
use crate::support::rng::Seed;
use crate::travel::{AutoFight, Stop, Trip, TripKind};

/// A game as a person plays it. [`Session::act`] is the only way to move it on.
#[derive(Clone)]
pub struct Session {
    game: Game,
    log: Log,
    /// Whether messages are left out, which spares a bot the cost of wording them.
    is_silent: bool,
    /// What the last command led to.
    events: Vec<Event>,
    trip: Option<Trip>,
    auto_fight: AutoFight,
    /// The command that the player has been asked about.
    asked: Option<Command>,
    /// Every command so far, where the rules allow them to be taken back.
    moves: Vec<Command>,
}

impl Session {
    pub fn new(setup: Setup, content: Arc<Content>) -> Result<Self> {
        Ok(Self::begun(Game::new(setup, content)?))
    }

    /// A game that has just been made, with what the hero noticed on arriving.
    pub fn begun((game, events): (Game, Vec<Event>)) -> Self {
        let mut session = Self { events, ..Self::resumed(game, Log::default()) };
        session.narrate_opening();
        session
    }

    /// A game that is taken up midway, with the messages that it had.
    pub fn resumed(game: Game, log: Log) -> Self {
        Self {
            game,
            log,
            is_silent: false,
            events: Vec::new(),
            trip: None,
            auto_fight: AutoFight::default(),
            asked: None,
            moves: Vec::new(),
        }
    }

    /// A game that is taken up midway by someone who reads no messages.
    pub fn silent(game: Game) -> Self {
        Self { is_silent: true, ..Self::resumed(game, Log::default()) }
    }

    /// Does what the player means, asks whether they mean it, or says why it cannot be done.
    pub fn act(&mut self, intent: Intent) -> Outcome {
        let (trip, asked) = (self.trip.take(), self.asked.take());
        // A trip's messages pile up until it ends, so that none goes by unseen.
        if !matches!(intent, Intent::Continue | Intent::Cancel) {
            self.log.mark_read();
        }
        match intent {
            Intent::Do(command) => self.consider(command),
            Intent::Insist(command) => self.carry_out(command),
            Intent::Step(dir) => {
                let is_brink =
                    self.game.check(&Command::Step(dir)) == Err(Refusal::Blocked(Terrain::Chasm));
                let can_jump = is_brink && self.allows(&Command::Jump(dir));
                self.consider(if can_jump { Command::Jump(dir) } else { Command::Step(dir) })
            }
            Intent::Stairs(heading) => match self.game.check(&Command::Stairs(heading)) {
                Err(Refusal::NoStairs) => self.travel(Trip::new(TripKind::Stairs(heading))),
                _ => self.consider(Command::Stairs(heading)),
            },
            Intent::Fight => self.fight(),
            Intent::Travel(trip_kind) => self.travel(Trip::new(trip_kind)),
            Intent::Continue => match trip {
                Some(trip) => self.travel(trip),
                None => Outcome::Refused(RefusalReason::NothingPending),
            },
            Intent::Cancel => {
                if trip.is_some() {
                    self.remark("You stop.");
                }
                Outcome::NoMove
            }
            Intent::Confirm => match asked {
                Some(command) => self.carry_out(command),
                None => Outcome::Refused(RefusalReason::NothingPending),
            },
            Intent::Abandon if self.is_over() => self.carry_out(Command::Abandon),
            Intent::Abandon => {
                self.asked = Some(Command::Abandon);
                let text =
                    "The run ends here and is scored as it stands. It cannot be resumed.".into();
                let words = Query { title: "Abandon this run?", text, yes: "Abandon it" };
                Outcome::Ask(Question { command: Command::Abandon, warnings: Vec::new(), words })
            }
            Intent::Undo(moves) => self.undo(moves),
        }
    }

    /// Carries out a command, unless the forecast has a warning about it.
    fn consider(&mut self, command: Command) -> Outcome {
        let view = self.game.view();
        let effect = forecast::own_effect(&view, &command, self.game.content());
        let warnings = effect.map_or(Vec::new(), |effect| effect.warnings);
        if warnings.is_empty() || !self.allows(&command) {
            return self.carry_out(command);
        }
        let words = present::query(&command, &warnings, &view);
        self.asked = Some(command.clone());
        Outcome::Ask(Question { command, warnings, words })
    }

    fn carry_out(&mut self, command: Command) -> Outcome {
        match self.game.apply(&command) {
            Ok(events) => self.events = events,
            Err(refusal) => {
                self.events.clear();
                self.remark(present::refusal_to(&command, &self.view(), self.content(), refusal));
                return Outcome::Refused(RefusalReason::Rule(refusal));
            }
        }
        if self.rules().undo {
            self.moves.push(command.clone());
        }
        self.narrate();
        Outcome::Done(command)
    }

    fn fight(&mut self) -> Outcome {
        let view = self.game.view();
        let is_steady = view.hero.is_steady();
        match self.auto_fight.next(&view, self.game.content()) {
            Ok(Command::Wait) => {
                self.remark(if is_steady {
                    "You wait, rather than step onto a marked tile."
                } else {
                    "You wait until you can walk."
                });
                self.carry_out(Command::Wait)
            }
            Ok(command) => self.consider(command),
            Err(stop) => self.stopped(stop, None),
        }
    }

    fn travel(&mut self, mut trip: Trip) -> Outcome {
        let is_first = trip.steps() == 0;
        let events = if is_first { &[] } else { &self.events[..] };
        let outcome = match trip.next(&self.game.view(), events, self.game.content()) {
            // The first step of a dash is the player's own, and is asked about as any other is.
            Ok(command) if is_first && matches!(trip.trip_kind(), TripKind::Dash(_)) => {
                self.consider(command)
            }
            Ok(command) => self.carry_out(command),
            Err(stop) => self.stopped(stop, Some(trip.trip_kind())),
        };
        // A walk stops for a hint, so that hints come one at a time and beside what they are about.
        if matches!(outcome, Outcome::Done(_)) && !self.is_over() && !self.log.has_fresh_hint() {
            self.trip = Some(trip);
        }
        outcome
    }

    fn stopped(&mut self, stop: Stop, trip_kind: Option<TripKind>) -> Outcome {
        let view = self.view();
        if let Some(text) = self.words(&view).stop(stop, trip_kind, &view) {
            self.remark(text);
        }
        Outcome::Refused(RefusalReason::Stop(stop))
    }

    /// Plays the game again from its start, without its last moves.
    fn undo(&mut self, moves: usize) -> Outcome {
        let start = Self::new(self.setup().clone(), self.content().clone());
        let (true, Ok(mut earlier)) = (self.rules().undo, start) else {
            return Outcome::Refused(RefusalReason::NothingPending);
        };
        for command in &self.moves[..self.moves.len().saturating_sub(moves)] {
            earlier.act(Intent::Insist(command.clone()));
        }
        *self = earlier;
        Outcome::NoMove
    }

    /// The same position with other dice, to practise on.
    pub fn rerolled(mut self, seed: Seed) -> Self {
        self.game = self.game.rerolled(seed);
        self
    }
}

/// What a player may know.
impl Session {
    pub fn view(&self) -> View<'_> {
        self.game.view()
    }

    /// What the last command led to.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The trip that [`Intent::Continue`] would go on with.
    pub fn trip(&self) -> Option<&Trip> {
        self.trip.as_ref()
    }

    /// Whether the last command brought a new threat, or a wound that leaves the hero in danger.
    /// Keys that were pressed before the player saw it should then be dropped.
    pub fn is_alarming(&self) -> bool {
        let is_wound = |event: &Event| {
            matches!(
                event,
                Event::Hit { whom: Subject::Hero, .. } | Event::Hurt { whom: Subject::Hero, .. }
            )
        };
        let is_in_danger = || self.view().hero.is_in_peril() || self.could_die_waiting();
        self.events.iter().any(Event::is_new_threat)
            || self.events.iter().any(is_wound) && is_in_danger()
    }

    /// Whether the hero could be dead after standing still for one turn.
    pub fn could_die_waiting(&self) -> bool {
        forecast::danger(&self.view(), &Command::Wait, self.content()).is_some()
    }

    pub fn allows(&self, command: &Command) -> bool {
        self.game.allows(command)
    }

    /// Whether [`Intent::Fight`] would make a move.
    pub fn can_fight(&self) -> bool {
        self.auto_fight.clone().next(&self.view(), self.content()).is_ok()
    }

    /// The commands so far, where the rules allow them to be taken back.
    pub fn moves(&self) -> &[Command] {
        &self.moves
    }

    pub fn content(&self) -> &Arc<Content> {
        self.game.content()
    }

    pub fn setup(&self) -> &Setup {
        self.game.setup()
    }

    pub fn rules(&self) -> Ruleset {
        self.game.rules()
    }

    pub fn ending(&self) -> Option<Ending> {
        self.game.ending()
    }

    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    /// The game itself, with its secrets: for saving, solving and counting, and never for a screen.
    pub fn game(&self) -> &Game {
        &self.game
    }
}
