//! Living floors, whose terrain or monsters change with time: waking, hunted, shifting and closing.
//!
//! Each kind decides which tiles are dug or filled and when. `tunnels` does the digging, and
//! `filling` the filling.

mod closing;
mod filling;
mod hoards;
mod hunted;
mod shifting;
pub mod tunnels;
mod waking;

pub use waking::drilling;

use crate::content::{Content, LivingKind};
use crate::floor::DigSchedule;
use crate::game::Turn;
use crate::game::world::State;
use crate::protocol::{Event, LivingState};

/// Which kind of living floor the hero is on, according to the run's setup or its dungeon.
pub fn living_kind(state: &State, content: &Content) -> LivingKind {
    let (setup, stage) = (&state.setup, state.level.stage);
    if !state.rules.inhabitants {
        return LivingKind::Still;
    }
    if stage == setup.start
        && let Some(chosen) = setup.life
    {
        return chosen;
    }
    match setup.course.dungeon(content) {
        Some(dungeon) => dungeon.living_kind(stage),
        None => LivingKind::Still,
    }
}

/// Starts a living floor once it has been stocked. A waking floor needs `drilling`, the order in
/// which it is dug.
pub fn begin(state: &mut State, content: &Content, drilling: Option<DigSchedule>) {
    state.level.living.activity = LivingState::Still;
    match (living_kind(state, content), drilling) {
        (LivingKind::Waking, Some(drilling)) => waking::begin(state, content, drilling),
        (LivingKind::Still | LivingKind::Waking, _) => {}
        (LivingKind::Hunted(hunter), _) => hunted::begin(state, content, hunter),
        (LivingKind::Shifting, _) => shifting::begin(state, content),
        (LivingKind::Closing, _) => closing::begin(state, content),
    }
}

pub fn announce(turn: &mut Turn) {
    if turn.state.level.living.activity != LivingState::Still {
        turn.emit(Event::Stirred(living_kind(turn.state, turn.content)));
    }
}

pub fn tick(turn: &mut Turn) {
    tunnels::advance(turn);
    let buried = filling::advance(turn);
    if turn.is_over() {
        return;
    }
    match turn.state.level.living.activity {
        LivingState::Still => {}
        LivingState::Waking => waking::tick(turn),
        LivingState::Hunted { .. } => hunted::tick(turn),
        LivingState::Shifting { .. } => shifting::tick(turn, buried),
        LivingState::Closing { .. } => closing::tick(turn),
    }
}
