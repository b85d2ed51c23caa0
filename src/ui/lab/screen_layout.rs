//! What the lab's screens have in common: the heading, the areas under it, and the progress bar.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::macros::line;
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::floor::Heading;
use crate::lab::{FloorSpec, Origin};
use crate::present::Ink;
use crate::ui::canvas::Canvas;

const PANEL_WIDTH: u16 = 24;

/// The areas of a lab screen between its heading and its two rows of key hints.
pub struct LabAreas {
    /// The map and the panel together.
    pub body: Rect,
    pub map: Rect,
    pub panel: Rect,
    /// One row under the map, for a message.
    pub note: Rect,
}

impl LabAreas {
    pub fn of(page: Rect) -> Self {
        let [_heading, body, note, _hints] =
            page.layout(&Layout::vertical([Length(1), Fill(1), Length(1), Length(2)]));
        let [map, panel] =
            body.layout(&Layout::horizontal([Fill(1), Length(PANEL_WIDTH)]).spacing(1));
        Self { body, map, panel, note }
    }
}

/// Draws a progress bar at the start of a row of the page, and returns the rest of the row.
pub fn draw_progress(canvas: &mut Canvas, area: Rect, done: u64, total: u64) -> Rect {
    const COLUMNS: u16 = 24;
    // A bar always begins with a space, which goes in the page's margin.
    canvas.progress_bar(Rect { x: area.x - 1, width: COLUMNS + 1, ..area }, "", done, total);
    Rect { x: area.x + COLUMNS, width: area.width - COLUMNS, ..area }
}

/// The top line of a lab screen. The seed comes before the source's name, so that a narrow window never cuts
/// it off.
pub fn heading(canvas: &Canvas, title: &str, spec: &FloorSpec) -> Line<'static> {
    let ((width, height), depth) = (spec.plan.size(), spec.stage.depth);
    let is_drawn = matches!(spec.origin, Origin::LayoutFile(_) | Origin::Loose(_));
    let seed = if is_drawn { String::new() } else { format!("  Seed {}", spec.seed_name()) };
    let floor = match &spec.origin {
        Origin::LayoutFile(file) if file.floors.len() > 1 => {
            let played = spec.play_depth.map_or(String::new(), |it| format!(" at depth {it}"));
            format!("  Floor {depth} of {}{played}", file.floors.len())
        }
        Origin::Dungeon(_) => format!("  Floor {depth}"),
        _ => spec.chosen_depth().map_or(String::new(), |depth| format!("  Floor {depth}")),
    };
    let way = if spec.stage.heading == Heading::Up { " ascending" } else { "" };
    line![
        canvas.ink(title, Ink::Accent).bold(),
        canvas.ink(seed + &floor + way, Ink::Text),
        canvas.ink(format!("  {} {width}x{height}", spec.origin.name()), Ink::Dim),
    ]
}
