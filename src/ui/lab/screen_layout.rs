//! What the lab's screens have in common: their heading, and where things go under it.

use ratatui::layout::Rect;

use crate::floor::Heading;
use crate::lab::{Origin, Specimen};
use crate::present::Ink;
use crate::ui::canvas::{Canvas, Line, below, row};

const PANEL_WIDTH: u16 = 24;

/// Between the heading and two rows of hints.
pub struct LabAreas {
    /// The map and the panel together.
    pub body: Rect,
    pub map: Rect,
    pub panel: Rect,
    pub note: Rect,
}

impl LabAreas {
    pub fn of(page: Rect) -> Self {
        let body = Rect { height: page.height - 4, ..below(page, 1) };
        let map = Rect { width: body.width - PANEL_WIDTH - 1, ..body };
        let panel = Rect { x: map.right() + 1, width: PANEL_WIDTH, ..body };
        Self { body, map, panel, note: row(page, body.bottom().into()) }
    }
}

/// The seed comes before the name, so that it is never what gets cut short.
pub fn heading(canvas: &Canvas, title: &str, specimen: &Specimen) -> Line {
    let ((width, height), depth) = (specimen.plan.size(), specimen.stage.depth);
    let is_drawn = matches!(specimen.origin, Origin::LayoutFile(_) | Origin::Loose(_));
    let seed = if is_drawn { String::new() } else { format!("  Seed {}", specimen.seed_name()) };
    let floor = match &specimen.origin {
        Origin::LayoutFile(file) if file.floors.len() > 1 => {
            let played = specimen.play_depth.map_or(String::new(), |it| format!(" at depth {it}"));
            format!("  Floor {depth} of {}{played}", file.floors.len())
        }
        Origin::Dungeon(_) => format!("  Floor {depth}"),
        _ => specimen.chosen_depth().map_or(String::new(), |depth| format!("  Floor {depth}")),
    };
    let way = if specimen.stage.heading == Heading::Up { " ascending" } else { "" };
    vec![
        canvas.ink(title, Ink::Accent).bold(),
        canvas.ink(seed + &floor + way, Ink::Text),
        canvas.ink(format!("  {} {width}x{height}", specimen.origin.name()), Ink::Dim),
    ]
}
