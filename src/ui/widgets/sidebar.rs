//! What a wide window shows beside the map: what is in sight, the hero, the whole floor and the pack.

use ratatui::layout::Rect;
use ratatui::macros::line;
use ratatui::text::Line;

use super::{FloorView, MapView, in_sight};
use crate::present::{Ink, Words, class_glyph};
use crate::protocol::{ItemView, MonsterView, View};
use crate::store::Run;
use crate::ui::canvas::{Canvas, below};

/// The fewest rows for the box of what is in sight. Like the heights below, it includes the border.
const LEAST_IN_SIGHT: u16 = 9;
const HERO: u16 = 6;
const LEAST_PACK: u16 = 6;
const MOST_FLOOR: u16 = 12;

/// Draws the boxes beside the map in a wide window.
pub(super) struct Sidebar<'a> {
    pub run: &'a Run,
    pub view: &'a View<'a>,
    pub map_view: MapView,
}

/// Cuts rows off the bottom of an area.
fn take(area: &mut Rect, rows: u16) -> Rect {
    area.height -= rows.min(area.height);
    Rect { y: area.bottom(), height: rows, ..*area }
}

impl Sidebar<'_> {
    fn words(&self) -> Words<'_> {
        self.run.words(self.view)
    }

    /// Stacks the boxes in one column. If it is too short, the hero's box is left out first, and then the
    /// end of the pack.
    pub fn draw_column(&self, canvas: &mut Canvas, mut area: Rect) {
        let floor =
            self.floor_rows(area).filter(|rows| area.height >= LEAST_IN_SIGHT + rows + LEAST_PACK);
        if self.run.session().rules().inhabitants {
            let spare = area.height.saturating_sub(LEAST_IN_SIGHT + floor.unwrap_or(0));
            let pack = self.pack_rows().min(spare);
            self.draw_pack(canvas, take(&mut area, pack));
            if spare >= pack + HERO {
                self.draw_hero(canvas, take(&mut area, HERO));
            }
        }
        if let Some(rows) = floor {
            self.draw_floor(canvas, take(&mut area, rows));
        }
        self.draw_in_sight(canvas, area);
    }

    /// Draws the hero and the pack on the left of the map, and what is in sight and the whole floor on the
    /// right.
    pub fn draw_columns(&self, canvas: &mut Canvas, left: Rect, mut right: Rect) {
        if self.run.session().rules().inhabitants {
            self.draw_hero(canvas, Rect { height: HERO, ..left });
            self.draw_pack(canvas, below(left, HERO.into()));
        }
        if let Some(rows) = self.floor_rows(right) {
            self.draw_floor(canvas, take(&mut right, rows));
        }
        self.draw_in_sight(canvas, right);
    }

    fn draw_in_sight(&self, canvas: &mut Canvas, area: Rect) {
        let inside = canvas.boxed(area, "In sight");
        let entries = in_sight::entries(canvas, self.view, self.words(), 10);
        if entries.is_empty() {
            canvas.text(inside, "Nothing of note.", Ink::Dim);
        }
        // Names come first. Spare rows go to the odds against the nearest foes, and to a tip on the very
        // nearest.
        let names: Vec<_> = entries.iter().map(|entry| entry.lines(canvas, inside.width)).collect();
        let mut spare = usize::from(inside.height).saturating_sub(names.iter().map(Vec::len).sum());
        let mut fitting = |lines: Vec<Line<'static>>| {
            let fits = lines.len() <= spare;
            spare = spare.saturating_sub(lines.len());
            if fits { lines } else { Vec::new() }
        };
        let mut lines = Vec::new();
        for (index, (entry, name)) in entries.iter().zip(names).enumerate() {
            lines.extend(name);
            if let Some(foe) = entry.monster.filter(|it| it.is_hostile()) {
                let odds = self.words().odds_in_brief(foe, self.view);
                lines.extend(fitting(odds.map(|it| line![canvas.ink(it, Ink::Dim)]).collect()));
                if index == 0 {
                    lines.extend(fitting(self.tip(canvas, foe, inside.width)));
                }
            }
        }
        in_sight::draw_column(canvas, inside, lines);
    }

    fn tip(&self, canvas: &Canvas, monster: &MonsterView, columns: u16) -> Vec<Line<'static>> {
        let tip = &self.run.content().monsters[monster.kind].at_rank(monster.rank).tip;
        if tip.is_empty() { Vec::new() } else { canvas.wrapped(tip, Ink::Info, columns) }
    }

    fn draw_hero(&self, canvas: &mut Canvas, area: Rect) {
        let inside = canvas.boxed(area, "You");
        canvas.paragraph(inside, &self.words().describe_hero(self.view), Ink::Text);
    }

    fn pack_rows(&self) -> u16 {
        self.view.pack.len().max(1) as u16 + 2
    }

    fn draw_pack(&self, canvas: &mut Canvas, area: Rect) {
        let (pack, words) = (&self.view.pack, self.words());
        let title = format!("Pack {}/{}", pack.len(), self.run.content().tuning.pack_size);
        let inside = canvas.boxed(area, &title);
        let line = |item: &ItemView| {
            line![
                canvas.ink(item.letter.map_or(String::new(), |it| format!("{} ", it.0)), Ink::Dim),
                canvas.badge(class_glyph(item.class)),
                canvas.ink(words.item(item), Ink::Text),
                canvas.ink(words.note(item), Ink::Dim),
            ]
        };
        let lines = pack.iter().map(line).collect();
        in_sight::draw_column(canvas, inside, lines);
    }

    /// The height for the small map of the whole floor, or `None` if the main map shows all of it already.
    fn floor_rows(&self, column: Rect) -> Option<u16> {
        let (floor, shown) = (self.view.chart, self.map_view.tiles);
        let scale = floor.width().div_ceil(column.width.saturating_sub(4).max(1).into());
        let rows = (floor.height().div_ceil(2 * scale) + 2).min(MOST_FLOOR.into()) as u16;
        let is_all_shown = shown.contains(floor.bounds().min) && shown.contains(floor.bounds().max);
        if is_all_shown { None } else { Some(rows) }
    }

    fn draw_floor(&self, canvas: &mut Canvas, area: Rect) {
        let inside = canvas.boxed(area, "The whole floor");
        FloorView::default().draw_view(canvas, inside, self.view, self.run.content());
    }
}
