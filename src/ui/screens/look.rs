//! The look mode: the player moves a cursor over the map, and what is under it is described.

use crate::grid::Pos;
use crate::protocol::View;
use crate::travel::TripKind;
use crate::ui::Key;
use crate::ui::canvas::{Canvas, hint, hint_for};
use crate::ui::keys::KeyAction;
use crate::ui::screen::{Context, Gesture, Input, Request, Screen};
use crate::ui::widgets::{Hud, MapView};

/// Shows the map with a cursor on one tile, and describes what is there.
pub struct LookScreen {
    pos: Pos,
    map_view: Option<MapView>,
}

/// The tiles that Tab goes through: monsters, other things in sight, remembered things, and last the hero.
fn of_note(view: &View) -> Vec<Pos> {
    let mut places: Vec<Pos> = view.occupied().chain(view.goal_at).collect();
    let monster =
        |pos| view.monsters.iter().position(|monster| monster.pos == pos).unwrap_or(usize::MAX);
    let hero = view.hero.pos;
    places.sort_by_key(|&pos| {
        (pos == hero, !view.sight.sees(pos), monster(pos), pos.distance_squared(hero), pos)
    });
    places.dedup();
    places
}

/// The position after `current` in `places`, or before it, wrapping round. Gives the first if `current` is
/// not among them.
pub(super) fn cycle(places: &[Pos], current: Option<Pos>, backwards: bool) -> Option<Pos> {
    let stride = if backwards { places.len().checked_sub(1)? } else { 1 };
    let index = places
        .iter()
        .position(|&pos| Some(pos) == current)
        .map_or(0, |index| (index + stride) % places.len());
    places.get(index).copied()
}

impl LookScreen {
    pub fn new(view: &View) -> Self {
        Self::at(
            of_note(view).into_iter().find(|&pos| view.sight.sees(pos)).unwrap_or(view.hero.pos),
        )
    }

    pub fn at(pos: Pos) -> Self {
        Self { pos, map_view: None }
    }
}

impl Screen for LookScreen {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let Some(run) = &context.run else { return };
        let hud = Hud::draw(canvas, run, &context.config.keys, &context.camera, Some(self.pos));
        hud.map_view.highlight(canvas, self.pos);
        hud.card(canvas, self.pos);
        canvas.hints(&[
            hint_for("←↑↓→", "move"),
            hint(Key::Tab, "next"),
            hint(Key::Enter, "walk there"),
            hint(Key::Esc, "back"),
        ]);
        self.map_view = Some(hud.map_view);
    }

    fn input(&mut self, input: Input, context: &Context) -> Request {
        let (Some(run), keys) = (&context.run, &context.config.keys) else {
            return Request::close();
        };
        let view = run.view();
        let moved = match input {
            Input::Key(Key::Enter)
                if view.chart.is_walkable(self.pos) && view.monster_at(self.pos).is_none() =>
            {
                return Request::trip(TripKind::To(self.pos)).after_closing();
            }
            Input::Key(Key::Esc | Key::Enter) => return Request::close(),
            Input::Key(key @ (Key::Tab | Key::BackTab)) => {
                cycle(&of_note(&view), Some(self.pos), key == Key::BackTab)
            }
            Input::Key(key)
                if matches!(keys.action(key), Some(KeyAction::Look | KeyAction::Quit)) =>
            {
                return Request::close();
            }
            Input::Key(key) => keys
                .movement(key)
                .and_then(|(dir, steps)| self.pos.ray(dir).take(steps as usize).last()),
            Input::Pointer(Gesture::Click, at, _) => {
                self.map_view.and_then(|map_view| map_view.tile(at))
            }
            _ => None,
        };
        self.pos = view.chart.bounds().clamp(moved.unwrap_or(self.pos));
        Request::Nothing
    }
}
