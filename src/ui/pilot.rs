//! Carries out the player's commands and trips on a run, and notices when danger appears.

use std::time::Duration;

use super::Animation;
use super::animate::Animator;
use super::hold::Hold;
use super::screen::Context;
use crate::present;
use crate::protocol::{Command, Event, Pulse, View};
use crate::store::Run;
use crate::travel::{self, Errand, Stop, Trip};

/// The most steps between two frames, and for a key that will not wait: few enough to answer at once.
const STEPS_A_FRAME: u32 = 12;
const STEPS_IN_A_HURRY: u32 = 400;
const STEP_PACE: Duration = Duration::from_millis(10);

/// A floor that is being dug is there to be watched.
const WAKING_PACE: Duration = Duration::from_millis(90);

#[derive(Default)]
pub(super) struct Pilot {
    is_watching: bool,
    /// With the steps that it has taken.
    trip: Option<(Trip, u32)>,
    /// A threat has appeared, or health has fallen low, since the last frame.
    pub alarmed: bool,
    pub hold: Hold,
}

impl Pilot {
    pub fn command(&mut self, command: &Command, context: &mut Context) -> bool {
        let Some(run) = &mut context.run else { return false };
        let hp_before = run.view().hero.hp;
        if let Err(refusal) = run.apply(command) {
            run.remark(present::refusal_to(command, &run.view(), run.content(), refusal));
            return false;
        }
        let view = run.view();
        self.is_watching = is_waking(&view);
        let is_hurt = view.hero.hp < hp_before;
        let is_dire = || {
            view.hero.is_in_peril() || view.mortal_danger(&Command::Wait, run.content()).is_some()
        };
        if is_hurt && is_dire() || run.events().iter().any(Event::is_new_threat) {
            self.alarmed = true;
            self.hold.alarm();
        }
        context.animator = Animator::new(run.events(), context.config.settings.animation);
        true
    }

    pub fn fight(&mut self, context: &mut Context) {
        let Some(run) = &mut context.run else { return };
        match travel::fight(&run.view(), run.content()) {
            Ok(command) => _ = self.command(&command, context),
            Err(stop) => explain(run, stop, None),
        }
    }

    pub fn set_out(&mut self, errand: Errand, context: &mut Context) {
        self.trip = Some((Trip::new(errand), 0));
        self.is_watching = context.run.as_ref().is_some_and(|run| is_waking(&run.view()));
        self.advance(context);
    }

    pub fn pace(&self, speed: Animation) -> Option<Duration> {
        self.trip.as_ref().map(|_| match speed {
            Animation::Off => Duration::ZERO,
            Animation::Normal if self.is_watching => WAKING_PACE,
            Animation::Fast if self.is_watching => WAKING_PACE / 3,
            Animation::Normal | Animation::Fast => STEP_PACE,
        })
    }

    /// One frame's worth of the trip. A long one gathers speed.
    pub fn advance(&mut self, context: &mut Context) {
        let Some((trip, taken)) = &self.trip else { return };
        let steps = match context.config.settings.animation {
            _ if trip.errand() == Errand::Rest => STEPS_A_FRAME,
            Animation::Off => STEPS_A_FRAME,
            _ if self.is_watching => 1,
            Animation::Fast => 4 + taken / 8,
            Animation::Normal => 1 + taken / 16,
        };
        self.take_steps(steps.min(STEPS_A_FRAME), context);
    }

    /// Brings the trip to its end for a key that will not wait, or stops one that is too long for that.
    pub fn hurry(&mut self, context: &mut Context) {
        self.take_steps(STEPS_IN_A_HURRY, context);
        self.halt(context);
    }

    /// Says whether there was a trip to stop.
    pub fn halt(&mut self, context: &mut Context) -> bool {
        let (Some(_), Some(run)) = (self.trip.take(), &mut context.run) else { return false };
        run.remark("You stop.");
        true
    }

    fn take_steps(&mut self, steps: u32, context: &mut Context) {
        for _ in 0..steps {
            let (Some((trip, taken)), Some(run)) = (&mut self.trip, &mut context.run) else {
                return;
            };
            let events = if *taken == 0 { &[] } else { run.events() };
            *taken += 1;
            let goes_on = match trip.next(&run.view(), events, run.content()) {
                Ok(command) => {
                    self.command(&command, context)
                        && context
                            .run
                            .as_ref()
                            .is_some_and(|run| !run.is_over() && !run.log().has_fresh_hint())
                }
                Err(stop) => {
                    explain(run, stop, Some(trip.errand()));
                    false
                }
            };
            if !goes_on {
                self.trip = None;
            }
        }
    }
}

fn is_waking(view: &View) -> bool {
    *view.living.pulse == Pulse::Waking
}

fn explain(run: &mut Run, stop: Stop, errand: Option<Errand>) {
    let view = run.view();
    if let Some(text) = run.words(&view).stop(stop, errand, &view) {
        run.remark(text);
    }
}
