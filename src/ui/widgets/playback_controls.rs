//! The controls for playing back a recording (play, pause, step, skip and speed), shared by replays and the
//! lab.

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::grid::Dir;

use crate::ui::Key;
use crate::ui::canvas::{Canvas, Hint, hint, width};
use crate::ui::keys::KeyBindings;
use crate::ui::screen::Input;

const FRAMES_A_SECOND: usize = 32;
/// The highest speed, in steps a second.
const FASTEST: usize = 1 << 22;
/// How many skips it takes to go through a whole recording.
const SCRUBS: usize = 20;

/// Whether a recording is playing, and how fast. The caller keeps the recording and the position in it.
pub struct PlaybackControls {
    is_playing: bool,
    steps_a_second: usize,
}

impl PlaybackControls {
    pub fn playing(steps_a_second: usize) -> Self {
        Self { is_playing: true, steps_a_second: steps_a_second.max(1).next_power_of_two() }
    }

    pub fn pace(&self) -> Option<Duration> {
        if !self.is_playing {
            return None;
        }
        Some(Duration::from_secs(1) / self.steps_a_second.min(FRAMES_A_SECOND) as u32)
    }

    pub fn steps_a_frame(&self) -> usize {
        (self.steps_a_second / FRAMES_A_SECOND).max(1)
    }

    /// Takes a playback key or a tick at step `time` of `length`, and returns the step to show. Other input
    /// gives `None`.
    pub fn input(
        &mut self,
        input: &Input,
        time: usize,
        length: usize,
        keys: &KeyBindings,
    ) -> Option<usize> {
        let scrub = (length / SCRUBS).max(1) as isize;
        let steps = match *input {
            Input::Tick => {
                self.is_playing = time + self.steps_a_frame() < length;
                return Some(length.min(time + self.steps_a_frame()));
            }
            Input::Key(Key::Char(' ')) => {
                self.is_playing ^= true;
                return Some(if time == length { 0 } else { time });
            }
            Input::Key(Key::Char(sign @ ('+' | '=' | '-'))) => {
                let speed =
                    if sign == '-' { self.steps_a_second / 2 } else { self.steps_a_second * 2 };
                self.steps_a_second = speed.clamp(1, FASTEST);
                return Some(time);
            }
            Input::Wheel(notches) => notches as isize * scrub,
            Input::Key(Key::Arrow(Dir::NW)) => isize::MIN,
            Input::Key(Key::Arrow(Dir::SW)) => isize::MAX,
            Input::Key(Key::Arrow(Dir::NE) | Key::Char('[')) => -scrub,
            Input::Key(Key::Arrow(Dir::SE) | Key::Char(']')) => scrub,
            Input::Key(key) => match keys.movement(key)? {
                (dir @ (Dir::E | Dir::W), steps) => {
                    dir.offset().0 as isize * if steps == 1 { 1 } else { scrub }
                }
                _ => return None,
            },
            _ => return None,
        };
        self.is_playing = false;
        Some(time.saturating_add_signed(steps).min(length))
    }

    /// The key hint for Space, which says "pause" or "play".
    pub fn hint(&self) -> Hint {
        hint(' ', if self.is_playing { "pause" } else { "play " })
    }

    /// Shows the speed, and a bar of `columns` for how far playback has got, at the right of a row.
    pub fn draw_progress(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        time: usize,
        length: usize,
        columns: u16,
    ) {
        let speed = format!("{}/s", self.steps_a_second);
        let [_, right] =
            area.layout(&Layout::horizontal([Fill(1), Length(width(&speed) + 1 + columns)]));
        canvas.progress_bar(right, &speed, time as u64, length as u64);
    }
}
