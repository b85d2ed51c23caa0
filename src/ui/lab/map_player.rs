//! A zoomable map with playback controls, for the lab's screens that show a floor changing over time.

use ratatui::layout::Rect;

use crate::ui::Key;
use crate::ui::canvas::{Canvas, Hint, hint, hint_for};
use crate::ui::keys::KeyBindings;
use crate::ui::screen::Input;
use crate::ui::widgets::{FloorView, PlaybackControls};

const GAUGE_COLUMNS: u16 = 12;

/// Playback controls and a map, with the keys shared out between them.
pub struct MapPlayer {
    pub controls: PlaybackControls,
    pub floor_view: FloorView,
}

impl MapPlayer {
    pub fn playing(steps_a_second: usize) -> Self {
        Self {
            controls: PlaybackControls::playing(steps_a_second),
            floor_view: FloorView::default(),
        }
    }

    /// Zooms or pans the map, or else works the playback controls and returns the step to show.
    pub fn input(
        &mut self,
        input: &Input,
        time: usize,
        length: usize,
        keys: &KeyBindings,
    ) -> Option<usize> {
        match *input {
            // Playback uses `+`, `-` and the arrows, so the map uses letters.
            Input::Key(Key::Char('i')) => self.floor_view.zoom_in(),
            Input::Key(Key::Char('o')) => self.floor_view.zoom_out(),
            Input::Key(Key::Char(c)) if c.is_alphabetic() => self.floor_view.input(input, keys),
            _ => return self.controls.input(input, time, length, keys),
        }
        None
    }

    pub fn draw_gauge(&self, canvas: &mut Canvas, area: Rect, time: usize, length: usize) {
        self.controls.draw_progress(canvas, area, time, length, GAUGE_COLUMNS);
    }

    /// Draws the key hints for playback and the map, with the screen's own `before` and `after` the map's.
    pub fn draw_hints(&self, canvas: &mut Canvas, mut before: Vec<Hint>, after: Vec<Hint>) {
        let upper = [
            self.controls.hint(),
            hint_for("←→", "step"),
            hint_for("[ ]", "scrub"),
            hint_for("Home End", "ends"),
            hint_for("+ -", "speed"),
        ];
        before.extend([hint_for("i o", "zoom in, out"), hint_for("hjkl", "pan")]);
        before.extend(after);
        before.push(hint(Key::Esc, "back"));
        canvas.hint_rows(&upper, &before);
    }
}
