//! Draws the lab's floor with its overlay and flaws, and the panel of measurements beside it.

use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::macros::line;
use ratatui::style::{Modifier, Stylize};
use ratatui::text::Line;

use super::{COSTLY, FloorInspector};
use crate::floor::{Blueprint, Terrain};
use crate::lab::analysis::metrics::Metric;
use crate::present::{Ink, counted, flaw_name, sentence};
use crate::ui::canvas::{Canvas, below};
use crate::ui::lab::screen_layout::{LabAreas, heading};
use crate::ui::widgets::Pin;

/// More flaws than this are counted but not marked.
const MOST_MARKED: usize = 5_000;

impl FloorInspector {
    /// Draws the heading, map, measurements and message line. Returns the top `kept` rows of the panel, left
    /// empty for the caller.
    pub fn draw(&mut self, canvas: &mut Canvas, title: &str, kept: usize, about: &str) -> Rect {
        let page = canvas.page();
        let LabAreas { body, map, panel, note } = LabAreas::of(page);
        self.draw_floor(canvas, map);
        canvas.line_right(page, canvas.ink(self.floor_view.scale_name(), Ink::Dim));
        canvas.line(Rect { width: page.width - 12, ..page }, heading(canvas, title, &self.spec));
        let lines = [vec![self.verdict(canvas)], self.panel_lines(canvas)].concat();
        canvas.lines(below(panel, kept + usize::from((1..10).contains(&kept))), &lines);
        self.draw_failure(canvas, body);
        if self.making.is_running() {
            canvas.text(note, "Running the script.", Ink::Dim);
        } else if let Some((text, ink)) = &self.note {
            canvas.text(note, text, *ink);
        } else if !self.marks.legend.is_empty() {
            canvas.text(note, &self.marks.legend, Ink::Info);
        } else {
            canvas.text(note, about, Ink::Text);
        }
        Rect { height: kept as u16, ..panel }
    }

    pub fn draw_floor(&mut self, canvas: &mut Canvas, area: Rect) {
        match self.floor.clone() {
            Ok(layout) => self.draw_map(canvas, area, &layout),
            Err(_) if self.making.is_running() || self.failure.is_some() => {}
            Err(problem) => {
                canvas.paragraph(
                    area.centered(Length(44), Length(6)),
                    &sentence(&problem),
                    Ink::Bad,
                );
            }
        }
    }

    /// Shows why the floor could not be remade, in a box at the foot of the area so that the last good floor
    /// still shows.
    fn draw_failure(&self, canvas: &mut Canvas, area: Rect) {
        let Some(problem) = &self.failure else { return };
        let mut lines = canvas.wrapped(&sentence(problem), Ink::Bad, area.width - 4);
        lines.truncate(5);
        lines.extend(problem.details.iter().map(|line| line![canvas.ink(line, Ink::Text)]));
        let title = match self.floor {
            Err(_) => "No floor yet".into(),
            Ok(_) if self.seed == self.spec.seed => "The last good floor is kept".into(),
            Ok(_) => format!("The last good floor, of seed {}, is kept", self.seed),
        };
        let inside = canvas.boxed(below(area, usize::from(area.height) - lines.len() - 2), &title);
        canvas.lines(inside, &lines);
    }

    fn draw_map(&mut self, canvas: &mut Canvas, area: Rect, layout: &Blueprint) {
        let (palette, theme, marks) = (self.spec.palette(), canvas.theme, &self.marks);
        self.floor_view.draw(canvas, area, &layout.tiles, &palette, |pos| marks.paint(pos, theme));
        let stairs = [Terrain::Up, Terrain::Down]
            .into_iter()
            .filter_map(|tile| Some((layout.tiles.find(tile)?, tile)));
        self.floor_view.pin_stairs(canvas, stairs, &palette);
        for (pos, text, hue) in &marks.pins {
            self.floor_view.pin(canvas, &Pin::new(*pos, text, theme.hue(*hue)));
        }
        for flaw in self.flaws().iter().take(MOST_MARKED).filter(|flaw| flaw.kind.has_place()) {
            self.floor_view.pin(canvas, &Pin::new(flaw.pos, '×', theme.ink(Ink::Bad)));
        }
        // A list that is drawn later takes the cursor, so the flaw is marked as well.
        if let Some(flaw) = self.flaw.and_then(|index| self.flaws().get(index))
            && let Some(at) = self.floor_view.place(flaw.pos)
        {
            canvas.emphasise(at, 1, Modifier::REVERSED);
            canvas.cursor = Some(at);
        }
    }

    fn verdict(&self, canvas: &Canvas) -> Line<'static> {
        let verdict = match (&self.measures, self.flaws().len()) {
            _ if self.floor.is_err() && self.spec.plan.recipe().is_some() => {
                canvas.ink("impossible", Ink::Bad)
            }
            (None, _) => canvas.ink("not yet", Ink::Dim),
            (_, 0) => canvas.ink("flawless", Ink::Good),
            (_, count) => canvas.ink(counted(count as u64, "flaw"), Ink::Bad).bold(),
        };
        line![canvas.ink("Measured: ", Ink::Accent), verdict]
    }

    fn panel_lines(&self, canvas: &Canvas) -> Vec<Line<'static>> {
        let Some(measures) = &self.measures else { return Vec::new() };
        let shown = |metric: Metric| match measures.get(metric) {
            Some(value) if metric.is_share() => format!("{:.0}%", metric.number(value)),
            Some(value) => value.to_string(),
            None if metric == Metric::Rooms => "unknown".into(),
            None if !COSTLY.contains(&metric) || self.in_full && !self.measuring.is_running() => {
                "none".into()
            }
            None if self.in_full => "…".into(),
            None => "press C".into(),
        };
        let figure = |metric: Metric, label: usize, value: usize| {
            [
                canvas.ink(format!("  {:<label$}", metric.key()), Ink::Dim),
                canvas.ink(format!("{:>value$}", shown(metric)), Ink::Text),
            ]
        };
        let mut lines: Vec<Line<'static>> = Metric::ALL[..Metric::Ends as usize]
            .iter()
            .map(|&metric| Line::from_iter(figure(metric, 11, 10)))
            .collect();
        if measures.get(Metric::Ends).is_some() {
            let cell = |metric: Metric, label: usize| {
                let name = canvas.ink(format!("{:<label$}", metric.key()), Ink::Dim);
                [name, canvas.ink(format!("{:>4} ", shown(metric)), Ink::Text)]
            };
            for (left, right) in
                [(Metric::Ends, Metric::Straight), (Metric::Turns, Metric::Junctions)]
            {
                lines.push([cell(left, 5), cell(right, 9)].concat().into());
            }
        }
        for kind in measures.flaws.chunk_by(|a, b| a.kind == b.kind) {
            let count = if kind.len() > 1 { format!("{} ", kind.len()) } else { String::new() };
            lines
                .push(line![canvas.ink(format!("× {count}{}", flaw_name(kind[0].kind)), Ink::Bad)]);
        }
        lines
    }
}
