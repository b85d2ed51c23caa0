//! Floors that move. Each kind decides what is dug or filled and when; `tunnels` and `filling` do it.

mod closing;
mod filling;
mod hoards;
mod hunted;
mod shifting;
pub mod tunnels;
mod waking;

pub use waking::drilling;

use crate::content::{Content, Life};
use crate::floor::Drilling;
use crate::game::Turn;
use crate::game::world::State;
use crate::protocol::{Event, Pulse};

/// What the hero's floor is to do.
pub fn life(state: &State, content: &Content) -> Life {
    let (setup, stage) = (&state.setup, state.level.stage);
    let usual = || setup.course.dungeon(content).map_or(Life::Still, |dungeon| dungeon.life(stage));
    if !state.rules.inhabitants {
        Life::Still
    } else {
        setup.life.filter(|_| stage == setup.start).unwrap_or_else(usual)
    }
}

/// Sets a floor going once it is stocked. A waking one needs its `drilling`.
pub fn begin(state: &mut State, content: &Content, drilling: Option<Drilling>) {
    state.level.living.pulse = Pulse::Still;
    match (life(state, content), drilling) {
        (Life::Waking, Some(drilling)) => waking::begin(state, content, drilling),
        (Life::Still | Life::Waking, _) => {}
        (Life::Hunted(hunter), _) => hunted::begin(state, content, hunter),
        (Life::Shifting, _) => shifting::begin(state, content),
        (Life::Closing, _) => closing::begin(state, content),
    }
}

pub fn announce(turn: &mut Turn) {
    if turn.state.level.living.pulse != Pulse::Still {
        turn.emit(Event::Stirred(life(turn.state, turn.content)));
    }
}

pub fn tick(turn: &mut Turn) {
    tunnels::advance(turn);
    let buried = filling::advance(turn);
    if turn.is_over() {
        return;
    }
    match turn.state.level.living.pulse {
        Pulse::Still => {}
        Pulse::Waking => waking::tick(turn),
        Pulse::Hunted { .. } => hunted::tick(turn),
        Pulse::Shifting { .. } => shifting::tick(turn, buried),
        Pulse::Closing { .. } => closing::tick(turn),
    }
}
