//! The screen that shows the whole floor, as far as the hero has explored it.

use ratatui::layout::Rect;
use ratatui::macros::line;
use ratatui::style::Stylize;

use crate::present::Ink;
use crate::travel::TripKind;
use crate::ui::Key;
use crate::ui::canvas::{Canvas, below, hint, hint_for};
use crate::ui::keys::KeyAction;
use crate::ui::screen::{Context, Gesture, Input, Request, Screen};
use crate::ui::widgets::FloorView;

/// A full-screen map that can be zoomed and panned. A click on it walks the hero there.
#[derive(Default)]
pub struct FloorMapScreen {
    floor_view: FloorView,
}

impl Screen for FloorMapScreen {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let Some(run) = &context.run else { return };
        let (view, content, page) = (run.view(), run.content(), canvas.page());
        let heading = canvas.ink(format!("Floor {}", view.stage.depth), Ink::Accent).bold();
        canvas
            .line(page, line![heading, canvas.ink(format!("  Turn {}  Map", view.turn), Ink::Dim)]);
        self.floor_view.draw_view(
            canvas,
            Rect { height: page.height - 2, ..below(page, 1) },
            &view,
            content,
        );
        canvas.cursor = self.floor_view.place(view.hero.pos);
        canvas.line_right(page, canvas.ink(self.floor_view.scale_name(), Ink::Dim));
        canvas.hints(&[hint_for("+ -", "zoom"), hint_for("←↑↓→", "pan"), hint(Key::Esc, "back")]);
    }

    fn input(&mut self, input: Input, context: &Context) -> Request {
        let (Some(run), keys) = (&context.run, &context.config.keys) else {
            return Request::close();
        };
        match input {
            Input::Key(Key::Esc | Key::Enter) => return Request::close(),
            Input::Key(key)
                if matches!(keys.action(key), Some(KeyAction::Map | KeyAction::Quit)) =>
            {
                return Request::close();
            }
            Input::Pointer(Gesture::Click, at, _) => {
                if let Some(pos) = self.floor_view.tile(at)
                    && run.view().chart.is_walkable(pos)
                    && !run.is_over()
                {
                    return Request::trip(TripKind::To(pos)).after_closing();
                }
                return Request::Nothing;
            }
            Input::Key(Key::Char('+' | '=')) => self.floor_view.centre_on(run.view().hero.pos),
            _ => {}
        }
        self.floor_view.input(&input, keys);
        Request::Nothing
    }
}
