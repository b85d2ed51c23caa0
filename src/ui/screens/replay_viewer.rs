//! The screen for watching a recorded run.

use std::cell::Cell;
use std::time::Duration;

use ratatui::style::Stylize;

use super::Menu;
use crate::grid::Dir;
use crate::present::{Ink, capitalised};
use crate::store::{Playback, Replay, RunId};
use crate::ui::Key;
use crate::ui::canvas::{Canvas, hint, hint_for, row};
use crate::ui::keys::KeyAction;
use crate::ui::screen::{Context, Input, Request, Screen};
use crate::ui::widgets::{Camera, Hud, PlaybackControls};

/// Plays a recorded run back on the map, with keys to pause, step and jump between floors.
pub struct ReplayViewer {
    playback: Playback,
    controls: PlaybackControls,
    camera: Cell<Camera>,
}

impl ReplayViewer {
    pub fn new(playback: Playback) -> Self {
        Self { playback, controls: PlaybackControls::playing(8), camera: Cell::default() }
    }

    /// Starts at a low speed, for a short recording such as a puzzle's solution.
    pub fn slowly(self) -> Self {
        Self { controls: PlaybackControls::playing(2), ..self }
    }

    /// Opens the viewer on a saved run, or shows why that cannot be done.
    pub fn open(id: &RunId, context: &Context) -> Request {
        let replay = Replay::load(&context.saves.journal_of(id), None);
        match replay.inspect(|replay| context.saves.note_watched(replay)).and_then(Playback::new) {
            Ok(playback) => Request::open(Self::new(playback)),
            Err(problem) => Request::open(Menu::problem(&problem)),
        }
    }
}

impl Screen for ReplayViewer {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let run = self.playback.run();
        let hud = Hud::draw(canvas, run, &context.config.keys, &self.camera, None);
        hud.footer(canvas, &[]);
        let (time, length) = (self.playback.time(), self.playback.length());
        let ending =
            hud.view.ending.map(|ending| capitalised(&run.words(&hud.view).ending(ending)));
        if let Some(note) = self.playback.caveat().map(capitalised).or(ending) {
            let line = hud.last_line();
            canvas.clear(line);
            canvas.line(line, canvas.ink(note + ".", Ink::Accent).bold());
        }
        canvas.hints(&[
            self.controls.hint(),
            hint_for("←→", "step"),
            hint_for("↑↓", "floor"),
            hint_for("+ -", "speed"),
            hint(Key::Esc, "back"),
        ]);
        let last_row = row(canvas.page(), usize::from(canvas.area().height) - 1);
        self.controls.draw_progress(canvas, last_row, time, length, 14);
    }

    fn input(&mut self, input: Input, context: &Context) -> Request {
        let keys = &context.config.keys;
        if let Some(time) =
            self.controls.input(&input, self.playback.time(), self.playback.length(), keys)
        {
            self.playback.seek(time);
        } else if let Input::Key(key) = input {
            match keys.movement(key) {
                Some((Dir::N, _)) => self.playback.previous_floor(),
                Some((Dir::S, _)) => self.playback.next_floor(),
                _ if key == Key::Esc || keys.action(key) == Some(KeyAction::Quit) => {
                    return Request::close();
                }
                _ => {}
            }
        }
        Request::Nothing
    }

    fn pace(&self) -> Option<Duration> {
        self.controls.pace()
    }
}
