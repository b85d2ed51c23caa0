//! Plays a living floor for watching in the lab: the whole map is shown, and the hero only waits
//! and cannot be hurt.

use std::sync::Arc;

use super::Game;
use super::rules::sight;
use super::turn::Turn;
use crate::content::Content;
use crate::floor::Terrain;
use crate::protocol::{Command, Event, LivingState, Ruleset, Setup, View};
use crate::support::problem::Result;

/// The most turns that a preview lasts.
const LONGEST: usize = 300;

/// A living floor whose changes can be watched turn by turn, forwards or backwards.
pub struct Preview {
    first: Game,
    now: Game,
    length: usize,
}

impl Preview {
    pub fn new(setup: Setup, content: Arc<Content>) -> Result<Self> {
        let (mut first, _) = Game::new(setup, content)?;
        first.state.rules = Ruleset { harm: false, hunger: false, ..first.state.rules };
        let mut turn = Turn::new(&mut first.state, &first.content);
        let all: Vec<_> = turn.state.level.tiles.all_where(|tile| tile != Terrain::Void).collect();
        sight::chart(&mut turn, all.into_iter());
        let mut last = first.clone();
        let mut length = 0;
        while length < LONGEST && wait(&mut last) {
            length += 1;
        }
        Ok(Self { now: first.clone(), first, length })
    }

    /// How many turns there are to see.
    pub fn length(&self) -> usize {
        self.length
    }

    pub fn view(&self) -> View<'_> {
        self.now.view()
    }

    /// Moves to a turn, replaying from the start if it is an earlier one.
    pub fn seek(&mut self, turn: usize) {
        if turn < self.now.turn() as usize {
            self.now = self.first.clone();
        }
        for _ in self.now.turn() as usize..turn.min(self.length) {
            wait(&mut self.now);
        }
    }
}

/// Passes one turn, and says whether the floor was still changing and the hero is still on it.
fn wait(game: &mut Game) -> bool {
    let was_alive = game.state.level.living.activity != LivingState::Still;

    let has_left = |event: &Event| matches!(event, Event::Arrived(..) | Event::Ended(_));
    game.apply(&Command::Wait).is_ok_and(|events| was_alive && !events.iter().any(has_left))
}
