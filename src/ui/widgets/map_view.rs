//! The main map of a run: what the hero sees and remembers, two columns to a tile.

use ratatui::layout::{Position, Rect};
use ratatui::style::Modifier;

use crate::content::{Content, Hue, Rgb};
use crate::floor::Terrain;
use crate::grid::{self, Pos};
use crate::present::{CARPET, Ink, glyph_at, living_glyphs, state_glyph, tile_glyphs};
use crate::protocol::View;
use crate::ui::animation::Spark;
use crate::ui::canvas::Canvas;

/// How much darker a tile is when it is only remembered, in percent.
const REMEMBERED: u16 = 36;

/// The part of the floor that the main map shows, and where on the screen. It converts between tiles and
/// cells.
#[derive(Clone, Copy)]
pub struct MapView {
    pub area: Rect,
    pub tiles: grid::Rect,
}

/// How much darker to draw a tile, in percent. A lit room is evenly bright; elsewhere light fades with
/// distance from the hero.
fn shade(view: &View, pos: Pos) -> u16 {
    match view.hero.pos.distance_squared(pos) {
        // The glyph of a remembered wall is faint enough in itself.
        _ if !view.sight.sees(pos) && view.chart.at(pos).is_rock() => 12,
        _ if !view.sight.sees(pos) => REMEMBERED,
        _ if view.sight.in_lit_room(pos) => 0,
        0..=2 => 0,
        // Walls keep their brightness here, since each change of shade costs bytes on every step.
        3..=8 if view.chart.is_walkable(pos) => 14,
        3..=8 => 0,
        _ => 28,
    }
}

/// The glyph beside a creature or item, which tells what it stands on: a threatened tile, a wall, unpaid
/// goods.
fn under(view: &View, pos: Pos) -> char {
    if view.marked.contains(&pos) {
        '×'
    } else if view.living.is_doomed(pos) {
        '▒'
    } else if view.chart.at(pos) == Terrain::Wall {
        '░'
    } else if pos != view.hero.pos && view.loot_at(pos).is_some_and(|it| it.item.unpaid.is_some()) {
        '$'
    } else {
        ' '
    }
}

impl MapView {
    /// Where a tile's left cell is on the screen, if it is in view.
    pub fn place(&self, pos: Pos) -> Option<Position> {
        let (x, y) = (pos.x - self.tiles.min.x, pos.y - self.tiles.min.y);
        if !self.tiles.contains(pos) {
            return None;
        }
        Some(Position::new(self.area.x + 2 * x as u16, self.area.y + y as u16))
    }

    /// The tile at a position on the screen.
    pub fn tile(&self, at: Position) -> Option<Pos> {
        if !self.area.contains(at) {
            return None;
        }
        Some(self.tiles.min.shifted(((at.x - self.area.x) / 2).into(), (at.y - self.area.y).into()))
    }

    fn put(
        &self,
        canvas: &mut Canvas,
        pos: Pos,
        [left, right]: [char; 2],
        (glyph, ground): (Rgb, Rgb),
    ) {
        if let Some(at) = self.place(pos) {
            canvas.put(at, left, glyph, ground);
            canvas.put(Position::new(at.x + 1, at.y), right, glyph, ground);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, view: &View, content: &Content) {
        let (theme, palette) = (canvas.theme, &canvas.stone(&content.palettes[view.palette]));
        let is_calm = canvas.has_sixteen_colours;
        let is_carpet = |pos| {
            view.shop.is_some_and(|shop| shop.carpet.contains(pos))
                && view.chart.at(pos) == Terrain::Room
        };
        let colours = |pos: Pos| {
            let tile = view.chart.at(pos);
            let (glyph, ground) = theme.tile(tile, palette, shade(view, pos));
            // Some tiles of water, lava and grass are lighter, in a fixed pattern, to give them texture.
            let is_rippled = matches!(tile, Terrain::Water | Terrain::Lava | Terrain::Grass)
                && (pos.x * 3 + pos.y * 5 + pos.x * pos.y) % 4 == 0;
            let glyph = if is_rippled && view.sight.sees(pos) && !is_calm {
                glyph.mixed(
                    theme.hue(if tile == Terrain::Water { Hue::Cyan } else { Hue::Yellow }),
                    45,
                )
            } else {
                glyph
            };
            if view.marked.contains(&pos) {
                (theme.ink(Ink::Bad), theme.danger())
            } else if view.living.is_doomed(pos) {
                (glyph, theme.danger().mixed(theme.paper(), 40))
            } else if is_carpet(pos) {
                (glyph, theme.carpet())
            } else if view.sight.sees(pos) || tile.is_gulf() {
                // Water, lava and chasms keep their tint out of sight, so that their shape can be read at a
                // glance.
                (glyph, ground)
            } else {
                (glyph, theme.paper())
            }
        };
        let floor = view.chart.bounds();
        let known =
            grid::Rect { min: floor.clamp(self.tiles.min), max: floor.clamp(self.tiles.max) };
        for pos in known.positions().filter(|&pos| view.chart[pos] != Terrain::Void) {
            let glyphs = if is_carpet(pos) {
                CARPET
            } else {
                tile_glyphs(view.chart[pos], view.sight.sees(pos))
            };
            self.put(canvas, pos, glyphs, colours(pos));
        }
        for &(pos, _) in &view.crumbling {
            self.put(canvas, pos, ['▒', '▒'], colours(pos));
        }
        for (pos, glyphs, hue) in living_glyphs(view) {
            self.put(canvas, pos, glyphs, (theme.hue(hue), colours(pos).1));
        }
        for pos in view.marked.iter().copied() {
            self.put(canvas, pos, ['×', '×'], colours(pos));
        }
        for &pos in &view.fires {
            self.put(canvas, pos, ['^', '^'], (theme.hue(Hue::Yellow), theme.danger()));
        }
        for pos in view.occupied() {
            let Some((glyph, hue)) = glyph_at(pos, view, content) else { continue };
            let state = view.monster_at(pos).map(state_glyph).filter(|&state| state != ' ');
            let state = state.unwrap_or_else(|| under(view, pos));
            let ground = colours(pos).1;
            let colour = theme.hue(hue).mixed(ground, if view.sight.sees(pos) { 0 } else { 15 });
            self.put(canvas, pos, [glyph, state], (colour, ground));
            let is_creature = pos == view.hero.pos || view.monster_at(pos).is_some();
            if is_creature && let Some(at) = self.place(pos) {
                canvas.emphasise(at, 1, Modifier::BOLD);
            }
        }
    }

    /// Marks the path of a throw, leaving whatever stands on it to be seen.
    pub fn trace(&self, canvas: &mut Canvas, view: &View, path: &[Pos]) {
        for &pos in path {
            if view.monster_at(pos).is_some() || view.chart.at(pos).properties().solid {
                self.highlight(canvas, pos);
            } else {
                self.spark(canvas, pos, Spark::Glyph('•', Hue::Yellow));
            }
        }
    }

    /// Marks every tile that a blast or other effect would strike.
    pub fn cover(&self, canvas: &mut Canvas, view: &View, area: &[Pos]) {
        for &pos in area.iter().filter(|&&pos| !view.chart.at(pos).properties().solid) {
            self.spark(canvas, pos, Spark::Flash(Hue::Orange));
        }
    }

    pub fn highlight(&self, canvas: &mut Canvas, pos: Pos) {
        if let Some(at) = self.place(pos) {
            canvas.highlight(at);
        }
    }

    pub fn spark(&self, canvas: &mut Canvas, pos: Pos, spark: Spark) {
        let Some(at) = self.place(pos) else { return };
        match spark {
            Spark::Glyph(glyph, hue) => canvas.stamp(at, glyph, canvas.theme.hue(hue)),
            Spark::Flash(hue) => {
                canvas.stamp(Position::new(at.x + 1, at.y), '*', canvas.theme.hue(hue))
            }
        }
    }
}
