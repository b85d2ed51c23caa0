//! Chooses which part of a floor the map shows. It scrolls only when the hero nears an edge.

use crate::grid::{Pos, Rect};
use crate::protocol::View;

/// How many tiles are kept in view around the hero: at least as far as the hero can see in the dark.
const MARGIN: i32 = 4;

/// Remembers which tiles the map showed last, so that it can stay still while the hero moves within them.
#[derive(Clone, Copy, Default)]
pub struct Camera {
    /// The tiles on screen, and the depth that they are at.
    last: Option<(Rect, u16)>,
}

impl Camera {
    /// The tiles to show in a window of `width` by `height` tiles, keeping `focus` and the room around it in
    /// view.
    pub fn follow(&mut self, view: &View, focus: Pos, (width, height): (i32, i32)) -> Rect {
        let floor = view.chart.bounds();
        let near = Rect::at(focus).grown(MARGIN);
        let room = view.sight.lit_room().filter(|room| room.contains(focus));
        let wanted = room.map_or(near, |room| near.including(room.min).including(room.max));
        let last = self.last.filter(|&(shown, depth)| {
            depth == view.stage.depth && (shown.width(), shown.height()) == (width, height)
        });
        let axis = |of: fn(Pos) -> i32, size: i32| {
            let length = of(floor.max) + 1;
            if length <= size {
                return (length - size) / 2;
            }
            let fits = of(wanted.max) - of(wanted.min) < size;
            let keep = if fits { wanted } else { near };
            let (first, end) = (of(keep.min).max(0), of(keep.max).min(length - 1));
            let steady = last
                .map(|(shown, _)| of(shown.min))
                .filter(|&start| start <= first && end < start + size);
            steady.unwrap_or_else(|| ((first + end + 1 - size) / 2).clamp(0, length - size))
        };
        let shown =
            Rect::new(Pos::new(axis(|pos| pos.x, width), axis(|pos| pos.y, height)), width, height);
        self.last = Some((shown, view.stage.depth));
        shown
    }
}
