//! Passes the player's moves to the run, and spreads a trip (exploring, resting, walking to a place) over
//! frames.

use std::time::Duration;

use super::held_keys::HeldKeyDetector;
use crate::present::Query;
use crate::protocol::LivingState;
use crate::session::{Intent, Outcome};
use crate::travel::{Trip, TripKind};
use crate::ui::Animation;
use crate::ui::animation::Animator;
use crate::ui::screen::Context;

/// The most steps of a trip between two frames, few enough that a key is still answered at once.
const STEPS_A_FRAME: u32 = 12;
/// The most steps that are played at once to finish a trip when the player presses another key.
const STEPS_IN_A_HURRY: u32 = 400;
const STEP_PACE: Duration = Duration::from_millis(10);

/// The time for a step while the floor is being dug around the hero, slow enough to watch the digging.
const WAKING_PACE: Duration = Duration::from_millis(90);

/// Plays the current run for the terminal: starts animations, times the steps of trips, and notes new
/// dangers.
#[derive(Default)]
pub(super) struct RunDriver {
    /// Whether the floor is being dug around the hero, so that trips go slowly enough to watch.
    is_watching: bool,
    /// A threat has appeared, or health has fallen low, since the last frame.
    pub alarmed: bool,
    pub held_keys: HeldKeyDetector,
}

fn trip(context: &Context) -> Option<&Trip> {
    context.run.as_ref()?.session().trip()
}

impl RunDriver {
    /// Plays what the player asked for, and the first frame's steps if it starts a trip. Returns any
    /// question to confirm first.
    pub fn act(&mut self, intent: Intent, context: &mut Context) -> Option<Query> {
        let query = self.make_a_move(intent, context);
        self.take_steps(self.steps_a_frame(context).saturating_sub(1), context);
        query
    }

    fn make_a_move(&mut self, intent: Intent, context: &mut Context) -> Option<Query> {
        let run = context.run.as_mut()?;
        match run.act(intent) {
            Outcome::Done(_) => {}
            Outcome::Ask(question) => return Some(question.words),
            Outcome::Refused(_) | Outcome::NoMove => return None,
        }
        self.is_watching = *run.view().living.activity == LivingState::Waking;
        if run.session().is_alarming() {
            self.alarmed = true;
            self.held_keys.alarm();
        }
        context.animator = Animator::new(run.events(), context.config.settings.animation);
        None
    }

    /// The time between two frames of the trip, if there is one.
    pub fn pace(&self, context: &Context) -> Option<Duration> {
        trip(context)?;
        Some(match context.config.settings.animation {
            Animation::Off => Duration::ZERO,
            Animation::Normal if self.is_watching => WAKING_PACE,
            Animation::Fast if self.is_watching => WAKING_PACE / 3,
            Animation::Normal | Animation::Fast => STEP_PACE,
        })
    }

    /// How many steps of the trip to play in one frame. It grows as the trip goes on, so that long ones do
    /// not drag.
    fn steps_a_frame(&self, context: &Context) -> u32 {
        let Some(trip) = trip(context) else { return 0 };
        let steps = match context.config.settings.animation {
            _ if trip.trip_kind() == TripKind::Rest => STEPS_A_FRAME,
            Animation::Off => STEPS_A_FRAME,
            _ if self.is_watching => 1,
            Animation::Fast => 4 + trip.steps() / 8,
            Animation::Normal => 1 + trip.steps() / 16,
        };
        steps.min(STEPS_A_FRAME)
    }

    /// Plays one frame's worth of the trip.
    pub fn advance(&mut self, context: &mut Context) {
        self.take_steps(self.steps_a_frame(context), context);
    }

    /// Finishes the trip at once because another key was pressed, or stops it if it is too long for that.
    pub fn hurry(&mut self, context: &mut Context) {
        self.take_steps(STEPS_IN_A_HURRY, context);
        self.halt(context);
    }

    /// Stops the trip, and says whether there was one.
    pub fn halt(&mut self, context: &mut Context) -> bool {
        let is_travelling = trip(context).is_some();
        if is_travelling {
            self.make_a_move(Intent::Cancel, context);
        }
        is_travelling
    }

    fn take_steps(&mut self, steps: u32, context: &mut Context) {
        for _ in 0..steps {
            if trip(context).is_none() {
                return;
            }
            self.make_a_move(Intent::Continue, context);
        }
    }
}
