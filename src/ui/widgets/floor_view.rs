//! A map of a whole floor that can be zoomed and panned.
//!
//! Close up, a tile is two columns wide. Zoomed out, each cell shows two pixels as half blocks (`▀`, `▄`),
//! and a pixel stands for one tile or more.

use ratatui::layout::{Position, Rect};
use ratatui::style::Modifier;

use crate::content::{Content, Palette, Rgb};
use crate::floor::{Style, Terrain, Tiles};
use crate::grid::{Dir, Pos};
use crate::lab::pictures::overlay::Paint;
use crate::present::{glyph_at, living_glyphs, tile_glyphs};
use crate::protocol::View;
use crate::ui::Key;
use crate::ui::canvas::Canvas;
use crate::ui::keys::KeyBindings;
use crate::ui::screen::Input;

/// At most this many tiles a side are looked at for one half block, so drawing costs the same at any size.
const SAMPLES: i32 = 3;

/// The upper or lower half of a cell in a zoomed-out map.
#[derive(Clone, Copy)]
struct Pixel {
    colour: Rgb,
    /// What to draw in its place on a screen without colour, if it is more than plain wall or floor.
    glyph: Option<char>,
    is_wall: bool,
}

/// Draws two pixels in one cell. The solid half is the wall wherever possible, so that the map reads without
/// colour.
fn draw_halves(canvas: &mut Canvas, at: Position, halves: [Option<Pixel>; 2], palette: &Palette) {
    let (paper, mut shown) = (canvas.theme.paper(), halves.iter().flatten());
    let Some(first) = shown.clone().next() else { return };
    let marked = shown.find_map(|it| Some((it.glyph?, it.colour)));
    let [top, bottom] = halves.map(|half| half.map_or(paper, |it| it.colour));
    let ground = |colour| if canvas.is_plain { paper } else { colour };
    let (glyph, ink, ground) = match (halves.map(|half| half.is_some_and(|it| it.is_wall)), marked)
    {
        (_, Some((glyph, colour))) if canvas.is_plain => (glyph, colour, paper),
        ([true, true], _) if top == bottom || canvas.is_plain => ('█', top, paper),
        ([true, _], _) => ('▀', top, ground(bottom)),
        ([false, true], _) => ('▄', bottom, ground(top)),
        (_, Some(_)) => ('▀', top, bottom),
        _ if canvas.is_plain || canvas.has_sixteen_colours => {
            ('∙', canvas.theme.tile(Terrain::Room, palette, 0).0, paper)
        }
        _ => (' ', first.colour, first.colour),
    };
    canvas.put(at, glyph, ink, ground);
}

/// A short label on a tile, such as stairs or a monster, that stays visible however far the map is zoomed
/// out.
pub struct Pin {
    pub pos: Pos,
    pub text: String,
    pub colour: Rgb,
}

impl Pin {
    pub fn new(pos: Pos, text: impl Into<String>, colour: Rgb) -> Self {
        Self { pos, text: text.into(), colour }
    }
}

/// The zoom and position of a map of a whole floor. By default the floor is scaled to fit its area.
#[derive(Clone, Copy, Default)]
pub struct FloorView {
    /// The zoom that the user chose: tiles to a side of a pixel, or 0 for close up. With `None` the floor is
    /// fitted.
    chosen: Option<i32>,
    /// The most tiles to a side of a pixel that fitting may use.
    coarsest: Option<i32>,
    centre: Option<Pos>,
    /// The zoom of the last frame, in the unit of `chosen`.
    scale: i32,
    /// The closest zoom at which the whole floor fitted the last frame.
    fitting: i32,
    /// The tile at the top left of the last frame.
    corner: Pos,
    area: Rect,
}

impl FloorView {
    pub fn close_up() -> Self {
        Self { chosen: Some(0), ..Self::default() }
    }

    /// The best first view for a style of floor. A large maze is shown in part, since zoomed out it is only
    /// a grey square.
    pub fn suiting(style: Style) -> Self {
        Self { coarsest: (style == Style::Maze).then_some(1), ..Self::default() }
    }

    /// How many tiles the area holds across and down.
    fn span(&self, scale: i32) -> (i32, i32) {
        let (columns, rows) = (i32::from(self.area.width), i32::from(self.area.height));
        if scale == 0 { (columns / 2, rows) } else { (columns * scale, 2 * rows * scale) }
    }

    /// Zooms or pans, if the input asks to.
    pub fn input(&mut self, input: &Input, keys: &KeyBindings) {
        match *input {
            Input::Key(Key::Char('+' | '=')) | Input::Wheel(..0) => self.zoom_in(),
            Input::Key(Key::Char('-')) | Input::Wheel(0..) => self.zoom_out(),
            Input::Key(key) => {
                if let Some((dir, steps)) = keys.movement(key) {
                    self.pan(dir, steps);
                }
            }
            _ => {}
        }
    }

    pub fn zoom_in(&mut self) {
        self.chosen = Some(self.scale / 2);
        self.scale /= 2;
    }

    pub fn zoom_out(&mut self) {
        let scale = (2 * self.scale).max(1);
        self.chosen = if scale < self.fitting.max(2) { Some(scale) } else { None };
        self.coarsest = None;
        self.scale = scale.min(self.fitting.max(1));
    }

    pub fn fit(&mut self) {
        self.chosen = None;
        self.coarsest = None;
        self.centre = None;
    }

    pub fn pan(&mut self, dir: Dir, steps: i32) {
        let ((dx, dy), stride) = (dir.offset(), steps * (4 * self.scale).max(2));
        self.centre = self.centre.map(|centre| centre.shifted(dx * stride, dy * stride));
    }

    pub fn centre_on(&mut self, pos: Pos) {
        self.centre = Some(pos);
    }

    /// Pans only if a tile is near the edge or beyond it.
    pub fn keep_in_view(&mut self, pos: Pos) {
        let (width, height) = self.span(self.scale);
        if !crate::grid::Rect::new(self.corner, width, height).grown(-2).contains(pos) {
            self.centre_on(pos);
        }
    }

    pub fn scale_name(&self) -> String {
        match self.scale {
            scale if scale < self.fitting => "zoomed in".into(),
            0 => String::new(),
            scale => format!("scale 1:{}", 2 * scale),
        }
    }

    /// Where a tile is on the screen, if it is in view.
    pub fn place(&self, pos: Pos) -> Option<Position> {
        let (x, y) = (pos.x - self.corner.x, pos.y - self.corner.y);
        let (width, height) = self.span(self.scale);
        let (column, row) =
            if self.scale == 0 { (2 * x, y) } else { (x / self.scale, y / (2 * self.scale)) };
        let is_inside = (0..width).contains(&x) && (0..height).contains(&y);
        if !is_inside {
            return None;
        }
        Some(Position::new(self.area.x + column as u16, self.area.y + row as u16))
    }

    /// The tile at a position on the screen.
    pub fn tile(&self, at: Position) -> Option<Pos> {
        if !self.area.contains(at) {
            return None;
        }
        let (x, y) = (i32::from(at.x - self.area.x), i32::from(at.y - self.area.y));
        let (dx, dy) =
            if self.scale == 0 { (x / 2, y) } else { (x * self.scale, 2 * y * self.scale) };
        Some(self.corner.shifted(dx, dy))
    }

    /// Works out the zoom, and which tiles are in view, for an area.
    fn fit_to(&mut self, area: Rect, tiles: &Tiles) {
        self.area = area;
        let (width, height) = (tiles.width() as i32, tiles.height() as i32);
        let holds = |(across, down)| across >= width && down >= height;
        self.fitting = (0..width.max(height)).find(|&scale| holds(self.span(scale))).unwrap_or(1);
        self.scale = self.chosen.unwrap_or(self.fitting.min(self.coarsest.unwrap_or(i32::MAX)));
        let (across, down) = self.span(self.scale);
        let centre = self.centre.unwrap_or(tiles.bounds().centre());
        let start = |centre: i32, span: i32, length: i32| {
            if length <= span {
                (length - span) / 2
            } else {
                (centre - span / 2).clamp(0, length - span)
            }
        };
        self.corner = Pos::new(start(centre.x, across, width), start(centre.y, down, height));
        self.centre = Some(self.corner.shifted(across / 2, down / 2));
    }

    /// Draws the terrain. `paint` may give a tile a glyph and colour of its own, as an overlay does.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        tiles: &Tiles,
        palette: &Palette,
        paint: impl Fn(Pos) -> Paint,
    ) {
        self.fit_to(area, tiles);
        let (theme, palette) = (canvas.theme, &canvas.stone(palette));
        for at in area.positions() {
            let Some(pos) = self.tile(at) else { continue };
            if self.scale == 0 {
                let (tile, column) = (tiles.at(pos), usize::from(at.x - area.x) % 2);
                let (colour, ground) =
                    theme.tile(tile, palette, if tile == Terrain::Wall { 25 } else { 0 });
                let painted =
                    if tiles.contains(pos) && !tile.is_stairs() { paint(pos) } else { None };
                let (glyphs, colour) = match painted {
                    Some((glyph, colour)) => ([glyph, ' '], colour),
                    None => (tile_glyphs(tile, true), colour),
                };
                if at.x - area.x < area.width / 2 * 2 {
                    canvas.put(at, glyphs[column], colour, ground);
                }
                continue;
            }
            let halves = [pos, pos.shifted(0, self.scale)]
                .map(|corner| self.pixel(canvas, corner, tiles, palette, &paint));
            draw_halves(canvas, at, halves, palette);
        }
    }

    /// Sums up the square of tiles at `corner` as one pixel, which is lighter the more of them are walls.
    fn pixel(
        &self,
        canvas: &Canvas,
        corner: Pos,
        tiles: &Tiles,
        palette: &Palette,
        paint: impl Fn(Pos) -> Paint,
    ) -> Option<Pixel> {
        let samples = self.scale.min(SAMPLES);
        // A maze has passages and walls on alternate tiles, so only an odd stride samples both.
        let stride = ((self.scale / samples - 1) | 1).max(1);
        let (mut walls, mut open, mut ground) = (0, 0, Terrain::Corridor);
        for pos in (0..samples * samples)
            .map(|index| corner.shifted(index % samples * stride, index / samples * stride))
        {
            let Some(tile) = tiles.get(pos) else { continue };
            if let Some((glyph, colour)) = paint(pos) {
                // Not so bright as to be taken for a wall.
                return Some(Pixel {
                    colour: colour.mixed(canvas.theme.paper(), 20),
                    glyph: Some(glyph),
                    is_wall: false,
                });
            }
            walls += u16::from(tile == Terrain::Wall);
            open += u16::from(!tile.is_rock());
            let stands_out = !tile.is_plain() || self.scale == 1 && !tile.is_rock();
            if stands_out || tile == Terrain::Room && ground.is_plain() {
                ground = tile;
            }
        }
        let share = (100 * walls).checked_div(walls + open)?;
        let [floor, wall] = [ground, Terrain::Wall].map(|tile| canvas.theme.swatch(tile, palette));
        let is_marked = !ground.is_plain() || ground == Terrain::Door;
        Some(Pixel {
            colour: if is_marked { floor } else { floor.mixed(wall, share) },
            glyph: if is_marked { Some(ground.symbol().into()) } else { None },
            is_wall: share > 33,
        })
    }

    pub fn pin(&self, canvas: &mut Canvas, pin: &Pin) {
        let Some(at) = self.place(pin.pos) else { return };
        for (glyph, x) in pin.text.chars().zip(at.x..self.area.right()) {
            canvas.put(Position::new(x, at.y), glyph, pin.colour, canvas.theme.paper());
            canvas.emphasise(Position::new(x, at.y), 1, Modifier::BOLD);
        }
    }

    /// Labels the stairs when zoomed out, where they would otherwise be too small to see.
    pub fn pin_stairs(
        &self,
        canvas: &mut Canvas,
        stairs: impl IntoIterator<Item = (Pos, Terrain)>,
        palette: &Palette,
    ) {
        if self.scale == 0 {
            return;
        }
        for (pos, tile) in stairs {
            self.pin(
                canvas,
                &Pin::new(pos, char::from(tile.symbol()), canvas.theme.swatch(tile, palette)),
            );
        }
    }

    /// Draws the floor as the hero knows it, with its monsters and items.
    pub fn draw_view(&mut self, canvas: &mut Canvas, area: Rect, view: &View, content: &Content) {
        let palette = &content.palettes[view.palette];
        self.draw(canvas, area, view.chart, palette, |_| None);
        let living =
            living_glyphs(view).map(|(pos, glyphs, hue)| (pos, String::from_iter(glyphs), hue));
        let things = view.occupied().filter_map(|pos| {
            glyph_at(pos, view, content).map(|(glyph, hue)| (pos, glyph.into(), hue))
        });
        let stairs = [Terrain::Up, Terrain::Down]
            .into_iter()
            .filter_map(|tile| Some((view.chart.find(tile)?, tile)));
        self.pin_stairs(canvas, stairs, palette);
        for (pos, text, hue) in living.chain(things) {
            self.pin(canvas, &Pin::new(pos, text.trim_end(), canvas.theme.hue(hue)));
        }
    }
}
