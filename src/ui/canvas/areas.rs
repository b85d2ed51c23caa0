//! Picking rows out of a rectangle of the screen.

use ratatui::layout::Rect;

/// One row of an area; empty if the area has no such row.
pub fn row(area: Rect, index: usize) -> Rect {
    let y = area.y.saturating_add(index.min(u16::MAX.into()) as u16);
    Rect { y, height: 1, ..area }.intersection(area)
}

/// An area without its first rows.
pub fn below(area: Rect, rows: usize) -> Rect {
    let rows = rows.min(area.height.into()) as u16;
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}
