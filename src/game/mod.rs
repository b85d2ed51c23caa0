//! The rules of the game. [`Game::apply`] is the only way to change a run, and [`View`] and
//! [`Event`] are the only ways to see one.
//!
//! `world` holds the state, `rules` what happens to it, `effects` what items, traps and abilities
//! do, and `ai` what monsters choose. `observe` hides what the hero does not know, and `imagine`
//! builds a game back from the rest.

mod ai;
mod dice;
mod effects;
mod imagine;
mod living_preview;
mod observe;

mod rules;
#[cfg(test)]
pub(crate) mod tests;
mod turn;
// It is visible only so that `store` can convert saves of earlier formats.
pub(crate) mod world;

use std::sync::Arc;

pub use imagine::{Attempt, Imagined, Rehearsal, Wound};
pub use living_preview::Preview;

pub use world::State;

use crate::content::Content;
use crate::floor::{Stage, Thing, ThingKind};
use crate::protocol::{Command, Ending, Event, Refusal, Ruleset, Setup, View};
use crate::support::problem::Result;
use crate::support::rng::{Purpose, Seed};
use rules::floors::new_run;
use rules::ground::way_on;
use rules::{action, check};
use turn::Turn;
use world::{invariants, reconcile};

/// The version of the rules. Raise it whenever the same commands would play out differently, so
/// that an old replay can be recognised.
pub const RULES_VERSION: u32 = 6;

/// One run of the game, from its first floor to its end: the state and the content that it is
/// played with.
#[derive(Clone, Debug)]
pub struct Game {
    state: State,
    content: Arc<Content>,
}

impl Game {
    /// Starts a run, and gives the events that the hero notices on arriving.
    pub fn new(setup: Setup, content: Arc<Content>) -> Result<(Self, Vec<Event>)> {
        let mut state = new_run::begin(setup, &content)?;
        let mut turn = Turn::new(&mut state, &content);
        new_run::announce_start(&mut turn);
        let events = turn.finish();
        Ok((Self { state, content }, events))
    }

    /// Resumes a state that may have been saved with other content, first fitting it to this
    /// content. It is slower than [`Game::restore`].
    pub fn reconcile(mut state: State, content: Arc<Content>) -> Result<Self> {
        reconcile::to_content(&mut state, &content);
        Self::restore(state, content)
    }

    /// Resumes a saved state. One that play could not have reached is refused.
    pub fn restore(mut state: State, content: Arc<Content>) -> Result<Self> {
        invariants::check(&state, &content)?;
        state.rules = state.setup.ruleset();
        state.level.recount();
        state.update_senses(&content);
        Ok(Self { state, content })
    }

    /// Carries out one command and the monsters' answer to it, and gives what the hero noticed. A
    /// refused command changes nothing.
    pub fn apply(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        self.check(command)?;
        // In a puzzle the random numbers restart at every move, so that a position always plays out
        // alike.
        if !self.state.rules.luck {
            self.state.rng = self.state.setup.seed.stream(Purpose::Play, 0);
        }
        let mut turn = Turn::new(&mut self.state, &self.content);
        action::command(&mut turn, command);
        Ok(turn.finish())
    }

    /// Why a command would be refused, if it would be.
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        check::command(&self.state, &self.content, command)
    }

    pub fn allows(&self, command: &Command) -> bool {
        self.check(command).is_ok()
    }

    /// A game that looks the same to the hero as this one, with everything hidden made up afresh
    /// from `seed`.
    pub fn imagined(&self, seed: Seed) -> Self {
        Self {
            state: imagine::guessed(&self.view(), &self.content, seed),
            content: self.content.clone(),
        }
    }

    /// This game with its future random numbers drawn from another seed.
    pub fn rerolled(mut self, seed: Seed) -> Self {
        self.state.rng = seed.stream(Purpose::Play, 0);
        self
    }

    /// A hash by which the puzzle solver recognises a position that it has reached before.
    pub fn fingerprint(&self) -> u64 {
        self.state.fingerprint()
    }

    /// About how many bytes of memory a clone of this game takes, erring high.
    pub fn footprint(&self) -> usize {
        let (level, pack) = (&self.state.level, &self.state.hero().pack);
        let things = self.state.actors.len() + 2 * level.loot.len() + 2 * pack.len();
        2 * size_of::<Self>() + 3 * level.tiles.cells().len() + 200 * things
    }

    pub fn deepest(&self) -> u16 {
        self.state.deepest
    }

    pub fn view(&self) -> View<'_> {
        observe::view(&self.state, &self.content)
    }

    /// The whole state, secrets included. It is for saving and for comparing in tests.
    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub fn setup(&self) -> &Setup {
        &self.state.setup
    }

    pub fn rules(&self) -> Ruleset {
        self.state.rules
    }

    pub fn turn(&self) -> u32 {
        self.state.turn
    }

    pub fn stage(&self) -> Stage {
        self.state.level.stage
    }

    pub fn ending(&self) -> Option<Ending> {
        self.state.ending
    }

    /// The final score. There is none until the run has ended, since the pack's value would reveal
    /// what unidentified items are.
    pub fn score(&self) -> Option<u32> {
        self.state.score
    }

    /// A short digest of the state, which a replay records so as to notice when it plays out
    /// differently.
    pub fn checksum(&self) -> u16 {
        self.state.checksum()
    }

    /// Checks that the state is one that play could have reached, as is done on loading a save.
    pub fn check_state(&self) -> Result<()> {
        invariants::check(&self.state, &self.content)
    }

    /// Checks what must hold after every command: the state is sound, and the hero has a way to the
    /// stairs.
    pub fn check_invariants(&self) -> Result<()> {
        invariants::check(&self.state, &self.content)?;
        way_on::check(&self.state, &self.content)
    }

    /// Every monster, item and trap that a run's first floor starts with, hidden or not.
    pub fn inhabitants(setup: Setup, content: &Content) -> Result<Vec<Thing>> {
        let state = new_run::begin(setup, content)?;
        let (level, tombs) = (&state.level, &state.level.living.tombs);
        let traps = level
            .traps
            .iter()
            .chain(&tombs.traps)
            .map(|it| Thing::new(it.pos, ThingKind::Trap, it.kind.name()));
        let items = level
            .loot
            .iter()
            .chain(&tombs.loot)
            .map(|it| Thing::new(it.pos, ThingKind::Item, it.item.kind.name()));
        let monsters = state
            .actors
            .iter()
            .chain(&tombs.monsters)
            .filter_map(|it| Some(Thing::new(it.pos, ThingKind::Monster, it.kind?.name())));
        Ok(traps.chain(items).chain(monsters).collect())
    }
}
