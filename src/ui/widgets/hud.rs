//! The screen of a run: status, map, what is in sight, messages and hints.

use std::cell::Cell;

use ratatui::layout::Rect;

use super::{Board, Camera, message_lines, roll, status};
use crate::grid::Pos;
use crate::present::{Ink, class_glyph};
use crate::protocol::{ItemView, View};
use crate::store::Run;
use crate::ui::canvas::{Canvas, Hint, Line, Piece, below, row};
use crate::ui::keys::{Action, Bindings};

const PANEL_WIDTH: u16 = 36;
/// The narrowest screen that has room for the panel beside a 39-tile map.
const PANEL_FROM: u16 = 80 + PANEL_WIDTH;

pub struct Hud<'a> {
    pub run: &'a Run,
    pub view: View<'a>,
    pub board: Board,
    keys: &'a Bindings,
    panel: Option<Rect>,
    log: Rect,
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
        let has_panel = canvas.area().width >= PANEL_FROM;
        let log_rows = (2 + page.height.saturating_sub(24) / 4).min(8);
        let map_rows = page.height.saturating_sub(2 + log_rows + u16::from(!has_panel));
        let columns = page.width.saturating_sub(if has_panel { PANEL_WIDTH } else { 0 }) / 2;
        let area = Rect::new(page.x, 1, 2 * columns, map_rows);

        let mut moved = camera.get();
        let tiles =
            moved.follow(&view, focus.unwrap_or(view.hero.pos), (columns.into(), map_rows.into()));
        camera.set(moved);
        let board = Board { area, tiles };
        status::draw(canvas, page, run, &view);
        board.draw(canvas, &view, run.content());
        canvas.cursor = board.place(focus.unwrap_or(view.hero.pos));

        let log = Rect { height: log_rows, ..below(page, usize::from(page.height - 1 - log_rows)) };
        let panel = has_panel.then(|| Rect {
            x: page.right() - PANEL_WIDTH + 1,
            width: PANEL_WIDTH - 1,
            ..area
        });
        let hud = Self { run, view, board, keys, panel, log };
        let entries =
            roll::entries(canvas, &hud.view, run.words(&hud.view), if has_panel { 10 } else { 20 });
        match panel {
            Some(panel) => hud.draw_panel(canvas, panel, entries),
            None => roll::draw_row(canvas, row(page, area.bottom().into()), &entries),
        }
        hud
    }

    fn draw_panel(&self, canvas: &mut Canvas, panel: Rect, mut entries: Vec<Line>) {
        let inside = canvas.frame(panel, "In sight");
        if entries.is_empty() {
            entries.push(vec![canvas.ink("Nothing of note.", Ink::Dim)]);
        }
        let most = usize::from(inside.height / 3).clamp(6, 12);
        roll::draw_column(canvas, inside, entries, most);
        if self.run.setup().peaceful {
            return;
        }
        let words = self.run.words(&self.view);
        let item = |item: &ItemView| {
            let (glyph, hue) = class_glyph(item.class);
            let worn = canvas.ink(words.note(item), Ink::Dim);
            vec![
                canvas.ink(item.letter.map_or(String::new(), |it| format!("{} ", it.0)), Ink::Dim),
                Piece::new(format!("{glyph} "), canvas.theme.hue(hue)),
                canvas.ink(words.item(item), Ink::Text),
                worn,
            ]
        };
        let pack: Vec<Line> = self.view.pack.iter().map(item).collect();
        let heading = canvas.ink(
            format!("Pack {}/{}", pack.len(), self.run.content().tuning.pack_size),
            Ink::Accent,
        );
        let rest = canvas.lines(below(inside, most + 1), &[vec![heading.bold()]]);
        roll::draw_column(canvas, rest, pack, rest.height.into());
    }

    /// The messages, and then the hints unless fresh messages or a failing save need their row.
    pub fn footer(&self, canvas: &mut Canvas, hints: &[Hint]) {
        let wrapped = |canvas: &Canvas, columns| {
            message_lines(
                canvas,
                self.run.log(),
                self.keys,
                columns,
                12 * usize::from(self.log.height),
                true,
            )
        };
        let mut lines = wrapped(canvas, self.log.width);
        let fresh = lines.iter().filter(|(_, fresh)| *fresh).count();
        let overflows = fresh > self.log.height.into() && self.run.trouble().is_none();
        let area = Rect { height: self.log.height + u16::from(overflows), ..self.log };
        let more = (fresh > area.height.into()).then(|| {
            canvas.ink(format!("({} for more) ", self.keys.key(Action::Messages)), Ink::Accent)
        });
        if let Some(more) = &more {
            lines = wrapped(canvas, self.log.width - crate::ui::canvas::width(&more.text));
        }
        let hidden = lines.len().saturating_sub(area.height.into());
        let mut shown: Vec<Line> = lines.into_iter().skip(hidden).map(|(line, _)| line).collect();
        if let Some(more) = more {
            shown[0].insert(0, more);
        }
        canvas.lines(area, &shown);
        if let Some(problem) = self.run.trouble() {
            let warning = canvas
                .ink(format!(" Warning: cannot save! {problem} "), Ink::Bad)
                .bold()
                .reversed();
            canvas.line(row(canvas.page(), self.log.bottom().into()), &[warning]);
        } else if !overflows {
            canvas.hints(hints);
        }
    }

    /// Describes a tile in the panel, or on a card that keeps clear of it.
    pub fn card(&self, canvas: &mut Canvas, pos: Pos) {
        let (heading, paragraphs) = self.run.words(&self.view).describe_at(pos, &self.view);
        let map = self.board.area;
        if paragraphs.is_empty() {
            let line =
                row(canvas.page(), usize::from(self.log.y) - usize::from(self.panel.is_none()));
            canvas.clear(line);
            canvas.line(line, &[canvas.ink(heading, Ink::Accent).bold()]);
            return;
        }
        let width = self.panel.map_or(map.width, |panel| panel.width);
        let mut lines = canvas.wrapped(&heading, Ink::Accent, width - 4);
        lines.extend(paragraphs.iter().flat_map(|text| canvas.wrapped(text, Ink::Text, width - 4)));
        let area = self.panel.unwrap_or_else(|| {
            let height = (lines.len() as u16 + 1).min(map.height / 2);
            let is_low = self.board.place(pos).is_some_and(|at| at.y >= map.y + map.height / 2);
            Rect { y: if is_low { map.y } else { map.bottom() - height }, height, ..map }
        });
        let inside = canvas.frame(area, if self.panel.is_some() { "Look" } else { &heading });
        canvas.lines(inside, &lines[usize::from(self.panel.is_none())..]);
    }
}
