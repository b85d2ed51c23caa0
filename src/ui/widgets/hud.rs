//! The screen of a run: status, map, what is in sight, messages and hints.

use std::cell::Cell;

use ratatui::layout::Rect;

use super::panes::{Aside, Panes};
use super::sidebar::Sidebar;
use super::{Board, Camera, message_lines, roll, save_warning, status};
use crate::grid::Pos;
use crate::present::Ink;
use crate::protocol::View;
use crate::store::Run;
use crate::ui::canvas::{Canvas, Hint, Line, line_width, row};
use crate::ui::keys::{Action, Bindings};

pub struct Hud<'a> {
    pub run: &'a Run,
    pub view: View<'a>,
    pub board: Board,
    keys: &'a Bindings,
    panes: Panes,
}

impl<'a> Hud<'a> {
    /// Draws all but the messages and hints. The camera follows `focus`, or else the hero.
    pub fn draw(
        canvas: &mut Canvas,
        run: &'a Run,
        keys: &'a Bindings,
        camera: &Cell<Camera>,
        focus: Option<Pos>,
    ) -> Self {
        let (view, page) = (run.view(), canvas.page());
        let (panes, focus) = (Panes::of(page, view.chart.height()), focus.unwrap_or(view.hero.pos));
        let mut moved = camera.get();
        let tiles =
            moved.follow(&view, focus, (i32::from(panes.map.width / 2), panes.map.height.into()));
        camera.set(moved);
        let board = Board { area: panes.map, tiles };
        let crowded_out = status::draw(canvas, page, run, &view);
        board.draw(canvas, &view, run.content());
        canvas.cursor = board.place(focus);

        let sidebar = Sidebar { run, view: &view, board };
        match panes.aside {
            Aside::Row(area) => {
                canvas.line_right(area, &crowded_out);
                let rest =
                    Rect { width: area.width.saturating_sub(line_width(&crowded_out)), ..area };
                roll::draw_row(canvas, rest, &roll::entries(canvas, &view, run.words(&view), 20));
            }
            Aside::Column(area) => sidebar.draw_column(canvas, area),
            Aside::Columns { left, right } => sidebar.draw_columns(canvas, left, right),
        }
        Self { run, view, board, keys, panes }
    }

    /// Where the messages go, for a screen that has something else to say.
    pub fn log(&self) -> Rect {
        self.panes.log
    }

    pub fn last_line(&self) -> Rect {
        row(self.panes.log, usize::from(self.panes.log.height).saturating_sub(1))
    }

    /// The messages and the hints. Fresh messages may take the row above or, with a monster in it, the hints' own.
    pub fn footer(&self, canvas: &mut Canvas, hints: &[Hint]) {
        let wrapped = |canvas: &Canvas, columns| {
            message_lines(
                canvas,
                self.run.log(),
                self.keys,
                columns,
                18 + 3 * usize::from(self.panes.log.height),
                true,
            )
        };
        let mut lines = wrapped(canvas, self.panes.log.width);
        let fresh = lines.iter().filter(|(_, fresh)| *fresh).count();
        let overflows = fresh > self.panes.log.height.into() && self.run.trouble().is_none();
        let is_calm = self.view.monsters.iter().all(|it| !it.in_sight);
        let area = match self.panes.aside {
            Aside::Row(roll) if overflows && is_calm => roll.union(self.panes.log),
            _ => Rect { height: self.panes.log.height + u16::from(overflows), ..self.panes.log },
        };
        canvas.clear(area);
        let more = (fresh > area.height.into()).then(|| {
            canvas.ink(format!("({} for more) ", self.keys.key(Action::Messages)), Ink::Accent)
        });
        if let Some(more) = &more {
            lines = wrapped(canvas, self.panes.log.width - crate::ui::canvas::width(&more.text));
        }
        let hidden = lines.len().saturating_sub(area.height.into());
        let mut shown: Vec<Line> = lines.into_iter().skip(hidden).map(|(line, _)| line).collect();
        if let Some(more) = more {
            shown[0].insert(0, more);
        }
        canvas.lines(area, &shown);
        if let Some(problem) = self.run.trouble() {
            let warning = save_warning(canvas, problem);
            canvas.line(row(canvas.page(), self.panes.log.bottom().into()), &[warning]);
        } else if area.bottom() == self.panes.log.bottom() {
            canvas.hints(hints);
        }
    }

    /// Describes a tile in the panel, or on a card that keeps clear of it.
    pub fn card(&self, canvas: &mut Canvas, pos: Pos) {
        let (heading, paragraphs) = self.run.words(&self.view).describe_at(pos, &self.view);
        let (map, panel) = (self.board.area, self.panes.sidebar());
        if paragraphs.is_empty() {
            let line =
                if let Aside::Row(roll) = self.panes.aside { roll } else { row(self.panes.log, 0) };
            canvas.clear(line);
            canvas.line(line, &[canvas.ink(heading, Ink::Accent).bold()]);
            return;
        }
        let width = panel.map_or(map.width, |panel| panel.width);
        let mut lines = canvas.wrapped(&heading, Ink::Accent, width - 4);
        lines.extend(paragraphs.iter().flat_map(|text| canvas.wrapped(text, Ink::Text, width - 4)));
        let area = panel.unwrap_or_else(|| {
            let (y, wanted) =
                (self.board.place(pos).map_or(map.y, |at| at.y), lines.len() as u16 + 1);
            let (above, beneath) = (y - map.y, self.panes.log.bottom() - y - 1);
            if above > beneath {
                return Rect { height: wanted.min(above), ..map };
            }
            // At the foot of the map if it fits there, and otherwise over the messages too.
            let top = map.bottom().saturating_sub(wanted).max(y + 1);
            Rect { y: top, height: wanted.min(beneath), ..map }
        });
        let inside = canvas.frame(area, if panel.is_some() { "Look" } else { &heading });
        let mut lines = lines.split_off(panel.is_none().into());
        if lines.len() > inside.height.into() {
            lines.truncate(inside.height.saturating_sub(1).into());
            lines.push(vec![
                canvas.ink("… A wider window, or the notebook, has the rest.", Ink::Dim),
            ]);
        }
        canvas.lines(inside, &lines);
    }
}
