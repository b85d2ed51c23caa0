//! The rules. `Game::apply` is the only way to change a run; `View` and `Event` the only ways to see one.

mod action;
mod actor;
mod ai;
mod check;
mod combat;
mod descent;
mod effects;
mod hunger;
mod item;
mod knowledge;
mod level;
mod missiles;
mod movement;
mod observe;
mod pack;
mod populate;
mod sanity;
mod sight;
mod state;
mod status;
mod terrain;
#[cfg(test)]
pub(crate) mod tests;
mod time;
mod traps;
mod turn;
mod using;

use std::sync::Arc;

pub use state::State;
use turn::Turn;

use crate::content::Content;
use crate::grid::Pos;
use crate::input::Result;
use crate::protocol::{Command, Ending, Event, Inhabitant, Refusal, Setup, View};
use crate::rng::Stage;

/// Raised whenever the same commands would play out differently, so that old replays can say so.
pub const RULES_VERSION: u32 = 1;

#[derive(Clone, Debug)]
pub struct Game {
    state: State,
    content: Arc<Content>,
}

impl Game {
    /// A run on its first floor, and what the hero notices on arriving.
    pub fn new(setup: Setup, content: Arc<Content>) -> Result<(Self, Vec<Event>)> {
        let mut state = descent::begin(setup, &content)?;
        let mut turn = Turn::new(&mut state, &content);
        descent::announce_start(&mut turn);
        let events = turn.finish();
        Ok((Self { state, content }, events))
    }

    /// Takes up a saved state, unless it is one that play could not have reached.
    pub fn restore(mut state: State, content: Arc<Content>) -> Result<Self> {
        sanity::check(&state, &content)?;
        sight::focus(&mut state, &content);
        Ok(Self { state, content })
    }

    pub fn apply(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        check::command(&self.state, &self.content, command)?;
        let mut turn = Turn::new(&mut self.state, &self.content);
        action::command(&mut turn, command);
        Ok(turn.finish())
    }

    pub fn view(&self) -> View<'_> {
        observe::view(&self.state, &self.content)
    }

    /// Opaque outside the rules: for saving, and for comparing in tests.
    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub fn setup(&self) -> &Setup {
        &self.state.setup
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

    /// Nothing until the run has ended, as the pack's worth would give its secrets away.
    pub fn score(&self) -> Option<u32> {
        self.state.ending.map(|_| descent::score(&self.state, &self.content))
    }

    /// A short digest of the state, by which a replay notices that it has gone astray.
    pub fn checksum(&self) -> u16 {
        self.state.checksum()
    }

    /// Checks what must hold after every command.
    pub fn check_invariants(&self) -> Result<()> {
        sanity::check(&self.state, &self.content)?;
        sanity::check_way_on(&self.state)
    }

    /// What a run's first floor starts with, hidden or not.
    pub fn inhabitants(setup: Setup, content: &Content) -> Result<Vec<(Pos, Inhabitant)>> {
        let state = descent::begin(setup, content)?;
        let traps = state.level.traps.iter().map(|trap| (trap.pos, Inhabitant::Trap(trap.kind)));
        let items =
            state.level.loot.iter().map(|loot| (loot.pos, Inhabitant::Item(loot.item.kind)));
        let monsters = state
            .actors
            .iter()
            .filter_map(|actor| Some((actor.pos, Inhabitant::Monster(actor.kind?))));
        Ok(traps.chain(items).chain(monsters).collect())
    }
}
