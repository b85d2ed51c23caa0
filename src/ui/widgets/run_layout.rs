//! How the screen of a run is shared out, at any size.

use ratatui::layout::Rect;

use crate::ui::canvas::Canvas;

/// Each column beside the map, with the gap before it.
const COLUMN: u16 = 36;
const WIDEST_COLUMN: u16 = 44;
/// The map keeps its 39 tiles before there is one column, and 55, the widest of any dungeon, before there are two.
const LEAST_MAP: u16 = 78;
const FULL_MAP: u16 = 110;

#[derive(Clone, Copy)]
pub(super) struct RunLayout {
    pub map: Rect,
    pub log: Rect,
    pub side_panel: SidePanel,
}

/// Where to put what is neither map nor messages.
#[derive(Clone, Copy)]
pub(super) enum SidePanel {
    /// Between the two.
    Row(Rect),
    Column(Rect),
    Columns {
        left: Rect,
        right: Rect,
    },
}

/// Where the pack opens. It hides neither the side columns nor, in a tall window, the messages.
pub fn pack_area(canvas: &Canvas) -> Rect {
    const FULL_PACK: u16 = 22;
    let map = RunLayout::of(canvas.page(), 0).map;
    let height = map.height.max(FULL_PACK).min(canvas.area().height.saturating_sub(2));
    Rect { x: map.x.saturating_sub(1), width: map.width + 2, height, ..map }
}

impl RunLayout {
    /// For a page with the status above and the hints below, and a floor of so many rows.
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
