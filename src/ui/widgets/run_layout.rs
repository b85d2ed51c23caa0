//! Divides the screen of a run between the map, the messages and the side panels, for any window size.

use ratatui::layout::Rect;

use crate::ui::canvas::Canvas;

/// The least width of a side panel, including the gap beside it.
const COLUMN: u16 = 36;
const WIDEST_COLUMN: u16 = 44;
/// The columns that the map must keep (39 tiles) for there to be one side panel.
const LEAST_MAP: u16 = 78;
/// The columns that the map must keep (55 tiles, the widest floor of any dungeon) for there to be two.
const FULL_MAP: u16 = 110;

/// The areas of the screen for a run's map, messages and side panels.
#[derive(Clone, Copy)]
pub(super) struct RunLayout {
    pub map: Rect,
    pub log: Rect,
    pub side_panel: SidePanel,
}

/// Where the list of what is in sight goes, and in a wide window the hero's details and pack.
#[derive(Clone, Copy)]
pub(super) enum SidePanel {
    /// One row between the map and the messages, in a narrow window.
    Row(Rect),
    Column(Rect),
    Columns {
        left: Rect,
        right: Rect,
    },
}

/// The area that the inventory opens in. It hides neither the side panels nor, in a tall window, the
/// messages.
pub fn pack_area(canvas: &Canvas) -> Rect {
    const FULL_PACK: u16 = 22;
    let map = RunLayout::of(canvas.page(), 0).map;
    let height = map.height.max(FULL_PACK).min(canvas.area().height.saturating_sub(2));
    Rect { x: map.x.saturating_sub(1), width: map.width + 2, height, ..map }
}

impl RunLayout {
    /// Divides `page`, less its status line and its row of hints, for a floor that is `floor_rows` tiles
    /// high.
    pub fn of(page: Rect, floor_rows: usize) -> Self {
        let body = Rect { y: page.y + 1, height: page.height.saturating_sub(2), ..page };
        let columns = match body.width {
            width if width >= FULL_MAP + 2 * COLUMN => 2,
            width => u16::from(width >= LEAST_MAP + COLUMN),
        };
        let spare = body.width.saturating_sub(FULL_MAP) / columns.max(1);
        let column = spare.clamp(COLUMN, WIDEST_COLUMN);
        let x = body.x + if columns == 2 { column } else { 0 };
        let middle = Rect { x, width: body.width - columns * column, ..body };

        // The messages get the rows that the floor does not need, within limits.
        let rows = body.height.saturating_sub((columns == 0).into());
        let fewest = (2 + page.height.saturating_sub(24) / 6).min(rows);
        let unneeded = usize::from(rows).saturating_sub(floor_rows.max(19) + 2) as u16;
        let log_rows = unneeded.clamp(fewest, fewest.max(rows / 3));
        let map = Rect { width: middle.width / 2 * 2, height: rows - log_rows, ..middle };
        let log = Rect { y: body.bottom() - log_rows, height: log_rows, ..middle };

        let left = Rect { width: column - 1, ..body };
        let right = Rect { x: middle.right() + 1, ..left };
        let side_panel = match columns {
            0 => SidePanel::Row(Rect { y: map.bottom(), height: 1, ..middle }),
            1 => SidePanel::Column(right),
            _ => SidePanel::Columns { left, right },
        };
        Self { map, log, side_panel }
    }

    /// The column that lists what is in sight.
    pub fn sidebar(&self) -> Option<Rect> {
        match self.side_panel {
            SidePanel::Row(_) => None,
            SidePanel::Column(right) | SidePanel::Columns { right, .. } => Some(right),
        }
    }
}
