//! The heads-up display of a run: status line, map, what is in sight, messages and key hints.

use std::cell::Cell;

use ratatui::layout::Rect;
use ratatui::macros::line;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::run_layout::{RunLayout, SidePanel};
use super::sidebar::Sidebar;
use super::{Camera, MapView, in_sight, message_lines, save_warning, status_line};
use crate::grid::Pos;
use crate::present::Ink;
use crate::protocol::View;
use crate::store::Run;
use crate::ui::canvas::{Canvas, Hint, row, width};
use crate::ui::keys::{KeyAction, KeyBindings};

/// A run's display after its map has been drawn. A screen uses it to add messages, hints or marks on the
/// map.
pub struct Hud<'a> {
    pub run: &'a Run,
    pub view: View<'a>,
    pub map_view: MapView,
    keys: &'a KeyBindings,
    layout: RunLayout,
}

impl<'a> Hud<'a> {
    /// Draws all but the messages and hints. The camera follows `focus`, or else the hero.
    pub fn draw(
        canvas: &mut Canvas,
        run: &'a Run,
        keys: &'a KeyBindings,
        camera: &Cell<Camera>,
        focus: Option<Pos>,
    ) -> Self {
        let (view, page) = (run.view(), canvas.page());
        let (layout, focus) =
            (RunLayout::of(page, view.chart.height()), focus.unwrap_or(view.hero.pos));
        let mut moved = camera.get();
        let tiles =
            moved.follow(&view, focus, (i32::from(layout.map.width / 2), layout.map.height.into()));
        camera.set(moved);
        let map_view = MapView { area: layout.map, tiles };
        let crowded_out = status_line::draw(canvas, page, run, &view);
        map_view.draw(canvas, &view, run.content());
        canvas.cursor = map_view.place(focus);

        let sidebar = Sidebar { run, view: &view, map_view };
        match layout.side_panel {
            SidePanel::Row(area) => {
                let rest =
                    Rect { width: area.width.saturating_sub(crowded_out.width() as u16), ..area };
                canvas.line_right(area, crowded_out);
                in_sight::draw_row(
                    canvas,
                    rest,
                    &in_sight::entries(canvas, &view, run.words(&view), 20),
                );
            }
            SidePanel::Column(area) => sidebar.draw_column(canvas, area),
            SidePanel::Columns { left, right } => sidebar.draw_columns(canvas, left, right),
        }
        Self { run, view, map_view, keys, layout }
    }

    /// The area of the messages, for a screen that shows its own text there.
    pub fn log(&self) -> Rect {
        self.layout.log
    }

    pub fn last_line(&self) -> Rect {
        row(self.layout.log, usize::from(self.layout.log.height).saturating_sub(1))
    }

    /// Draws the messages and the key hints.
    ///
    /// New messages that need another row take the list of what is in sight or, if a monster is listed
    /// there, the row of hints.
    pub fn footer(&self, canvas: &mut Canvas, hints: &[Hint]) {
        let wrapped = |canvas: &Canvas, columns| {
            message_lines(
                canvas,
                self.run.log(),
                self.keys,
                columns,
                18 + 3 * usize::from(self.layout.log.height),
                true,
            )
        };
        let mut lines = wrapped(canvas, self.layout.log.width);
        let fresh = lines.iter().filter(|(_, fresh)| *fresh).count();
        let overflows = fresh > self.layout.log.height.into() && self.run.trouble().is_none();
        let is_calm = self.view.monsters.iter().all(|it| !it.in_sight);
        let area = match self.layout.side_panel {
            SidePanel::Row(in_sight_row) if overflows && is_calm => {
                in_sight_row.union(self.layout.log)
            }
            _ => Rect { height: self.layout.log.height + u16::from(overflows), ..self.layout.log },
        };
        canvas.clear(area);
        let mut more = None;
        if fresh > area.height.into() {
            let text = format!("({} for more) ", self.keys.key(KeyAction::Messages));
            lines = wrapped(canvas, self.layout.log.width - width(&text));
            more = Some(canvas.ink(text, Ink::Accent));
        }
        let hidden = lines.len().saturating_sub(area.height.into());
        let mut shown: Vec<Line<'static>> =
            lines.into_iter().skip(hidden).map(|(line, _)| line).collect();
        if let Some(more) = more {
            shown[0].spans.insert(0, more);
        }
        canvas.lines(area, &shown);
        if let Some(problem) = self.run.trouble() {
            let warning = save_warning(canvas, problem);
            canvas.line(row(canvas.page(), self.layout.log.bottom().into()), warning);
        } else if area.bottom() == self.layout.log.bottom() {
            canvas.hints(hints);
        }
    }

    /// Describes what is on a tile, in the sidebar or else in a box that does not cover the tile.
    pub fn card(&self, canvas: &mut Canvas, pos: Pos) {
        let (heading, paragraphs) = self.run.words(&self.view).describe_at(pos, &self.view);
        let (map, panel) = (self.map_view.area, self.layout.sidebar());
        if paragraphs.is_empty() {
            let line = if let SidePanel::Row(in_sight_row) = self.layout.side_panel {
                in_sight_row
            } else {
                row(self.layout.log, 0)
            };
            canvas.clear(line);
            canvas.line(line, canvas.ink(heading, Ink::Accent).bold());
            return;
        }
        let width = panel.map_or(map.width, |panel| panel.width);
        let mut lines = canvas.wrapped(&heading, Ink::Accent, width - 4);
        lines.extend(paragraphs.iter().flat_map(|text| canvas.wrapped(text, Ink::Text, width - 4)));
        let area = panel.unwrap_or_else(|| {
            let (y, wanted) =
                (self.map_view.place(pos).map_or(map.y, |at| at.y), lines.len() as u16 + 1);
            let (above, beneath) = (y - map.y, self.layout.log.bottom() - y - 1);
            if above > beneath {
                return Rect { height: wanted.min(above), ..map };
            }
            // At the foot of the map if it fits there, and otherwise over the messages too.
            let top = map.bottom().saturating_sub(wanted).max(y + 1);
            Rect { y: top, height: wanted.min(beneath), ..map }
        });
        let inside = canvas.boxed(area, if panel.is_some() { "Look" } else { &heading });
        let mut lines = lines.split_off(panel.is_none().into());
        if lines.len() > inside.height.into() {
            lines.truncate(inside.height.saturating_sub(1).into());
            lines.push(line![
                canvas.ink("… A wider window, or the notebook, has the rest.", Ink::Dim),
            ]);
        }
        canvas.lines(inside, &lines);
    }
}
