//! Passes the terminal's input to the top screen, dropping keys that were pressed before the player could
//! see a danger.

use std::time::{Duration, Instant};

use ratatui::layout::Position;

use super::App;
use super::held_keys::{self, PressKind};
use crate::store::Run;
use crate::ui::Key;
use crate::ui::animation::Animator;
use crate::ui::canvas::ClickTarget;
use crate::ui::keys::KeyAction;
use crate::ui::screen::{Gesture, Input, LeaveTarget, Request};

/// How long the player must be idle before the run's snapshot is saved, so that saving never delays a key.
const PAUSE: Duration = Duration::from_millis(350);

/// A key, paste or mouse event, as read from the terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TerminalInput {
    Key(Key),
    Paste(String),
    Pointer(Gesture, Position),
    /// Notches of the mouse wheel; upwards is negative.
    Wheel(i32),
}

impl App {
    /// How long after the last key [`Self::pause`] should be called, or `None` if it has nothing to do.
    pub fn idle_timeout(&self) -> Option<Duration> {
        if self.doubtful.is_some() {
            Some(held_keys::REPEAT)
        } else if self.run().is_some_and(Run::wants_snapshot) {
            Some(PAUSE)
        } else {
            None
        }
    }

    /// Does what was waiting for the player to be idle: plays a key that was held back, or saves a snapshot.
    pub fn on_idle(&mut self) {
        match (self.doubtful.take(), &mut self.context.run) {
            (Some(key), _) => self.dispatch(TerminalInput::Key(key)),
            (None, Some(run)) => run.snapshot_soon(),
            (None, None) => {}
        }
    }

    /// Takes one input. `at` is when it arrived, which tells a held key from separate taps.
    pub fn handle(&mut self, input: TerminalInput, at: Instant) {
        let TerminalInput::Key(mut key) = input else { return self.dispatch(input) };
        if !self.screens.last().is_some_and(|it| it.takes_text())
            && self.context.config.keys.action(key).is_none()
        {
            key = key.on_qwerty();
        }
        let (press, earlier) = (self.driver.held_keys.press(key, at), self.doubtful.take());
        let is_on_map = self.screens.len() == self.under_run + 1 && key != Key::Ctrl('c');
        let is_fatal = |run: &Run| run.session().could_die_waiting();
        match press {
            PressKind::Held if is_on_map => {}
            PressKind::Doubtful if is_on_map && self.run().is_some_and(is_fatal) => {
                self.doubtful = Some(key)
            }
            _ => {
                for key in earlier.into_iter().chain([key]) {
                    self.dispatch(TerminalInput::Key(key));
                }
            }
        }
    }

    /// Turns a click into what was clicked on, deals with the keys that work everywhere, and passes on the
    /// rest.
    fn dispatch(&mut self, input: TerminalInput) {
        let spot_at = |at| {
            self.click_targets
                .iter()
                .rev()
                .find(|(area, _)| area.contains(at))
                .map(|&(_, spot)| spot)
        };
        let input = match input {
            TerminalInput::Key(key) => Input::Key(key),
            TerminalInput::Paste(text) => Input::Paste(text),
            TerminalInput::Wheel(notches) => Input::Wheel(notches),
            TerminalInput::Pointer(gesture, at) => match spot_at(at) {
                Some(ClickTarget::Key(key)) if gesture == Gesture::Click => Input::Key(key),
                Some(ClickTarget::Row(row)) => Input::Pointer(gesture, at, Some(row)),
                _ => Input::Pointer(gesture, at, None),
            },
        };
        crash_if_asked(&input);
        let quits = matches!(input, Input::Key(key) if self.context.config.keys.action(key) == Some(KeyAction::Quit));
        if matches!(input, Input::Key(Key::Ctrl('c'))) || quits && self.is_too_small {
            self.driver.halt(&mut self.context);
            return self.carry_out(Request::Leave(LeaveTarget::Program));
        }
        if matches!(input, Input::Key(Key::Esc)) && self.driver.halt(&mut self.context) {
            return;
        }
        if matches!(input, Input::Key(_) | Input::Wheel(_) | Input::Pointer(Gesture::Click, ..)) {
            self.driver.hurry(&mut self.context);
            self.show_ending_if_over();
            if !self.driver.alarmed {
                self.context.animator = Animator::default();
            }
        }
        // Input is dropped while the player cannot see what it would do: the window is too small, or a new
        // threat has not been drawn yet.
        if quits || !(self.is_too_small || self.driver.alarmed) {
            self.tell(input);
        }
    }
}

/// Lets tests see what a real panic does to a real terminal. Release builds have no such thing.
fn crash_if_asked(input: &Input) {
    if cfg!(panic = "unwind") && matches!(input, Input::Key(Key::Function(12))) {
        assert!(std::env::var_os("UNDERMAZE_TEST_PANIC").is_none(), "a test asked for this");
    }
}
