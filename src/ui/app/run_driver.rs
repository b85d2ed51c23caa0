//! Passes the player's intents to the run, and paces its trips to the frames of the screen.

use std::time::Duration;

use super::held_keys::HeldKeyDetector;
use crate::present::Query;
use crate::protocol::LivingState;
use crate::session::{Intent, Outcome};
use crate::travel::{Errand, Trip};
use crate::ui::Animation;
use crate::ui::animation::Animator;
use crate::ui::screen::Context;

/// The most steps between two frames, and for a key that will not wait: few enough to answer at once.
const STEPS_A_FRAME: u32 = 12;
const STEPS_IN_A_HURRY: u32 = 400;
const STEP_PACE: Duration = Duration::from_millis(10);

/// A floor that is being dug is there to be watched.
const WAKING_PACE: Duration = Duration::from_millis(90);

/// What the terminal adds to a session: animation, pace, and dropping keys at an alarm.
#[derive(Default)]
pub(super) struct RunDriver {
    /// The floor is being dug, so a trip goes slowly enough to watch that.
    is_watching: bool,
    /// A threat has appeared, or health has fallen low, since the last frame.
    pub alarmed: bool,
    pub held_keys: HeldKeyDetector,
}

fn trip(context: &Context) -> Option<&Trip> {
    context.run.as_ref()?.session().trip()
}

impl RunDriver {
    /// Plays an intent, with the first frame's worth of any trip that it begins. Gives a question, if one is asked.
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
        self.is_watching = *run.view().living.pulse == LivingState::Waking;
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

    /// A long trip gathers speed.
    fn steps_a_frame(&self, context: &Context) -> u32 {
        let Some(trip) = trip(context) else { return 0 };
        let steps = match context.config.settings.animation {
            _ if trip.errand() == Errand::Rest => STEPS_A_FRAME,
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

    /// Brings the trip to its end for a key that will not wait, or stops one that is too long for that.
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
