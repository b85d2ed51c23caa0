//! The floor that is being drawn in the editor, and the operations that change it.

use crate::floor::{Blueprint, Terrain, Thing, ThingKind, Tiles};
use crate::formats::MOST_THINGS;
use crate::grid::{Grid, Pos, Rect};

/// The terrain and the things (monsters, items and traps) of a floor that is being edited.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    pub tiles: Tiles,
    pub things: Vec<Thing>,
}

/// What the editor's drawing tools put on a tile: a terrain, or a monster, item or trap.
#[derive(Clone, Debug)]
pub enum Brush {
    Terrain(Terrain),
    Thing(Thing),
}

/// The direction in which to flip part of a drawing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mirror {
    LeftToRight,
    TopToBottom,
}

impl Drawing {
    pub fn of(floor: &Blueprint) -> Self {
        Self { tiles: floor.tiles.clone(), things: floor.things.clone() }
    }

    /// Turns the drawing into a floor, with the title and notes of `was`, the floor that it began
    /// as.
    pub fn floor(&self, was: &Blueprint) -> Blueprint {
        let mut things = self.things.clone();
        things.sort_by_key(|thing| thing.pos);
        let (is_free_form, notes) = (was.is_free_form, was.notes.clone());
        Blueprint { things, is_free_form, notes, ..self.tiles.clone().into() }
    }

    /// Whether the drawing has as many things as a layout file can hold, so that no more can be
    /// added.
    pub fn is_full(&self) -> bool {
        self.things.len() >= MOST_THINGS
    }

    /// The terrain that this drawing uses for undug space: void if it has any, and otherwise wall.
    fn rock(&self) -> Terrain {
        if self.tiles.find(Terrain::Void).is_some() { Terrain::Void } else { Terrain::Wall }
    }

    fn plain_ground(&self, pos: Pos) -> Terrain {
        let is_in_room = pos.sides().iter().any(|&side| self.tiles.at(side) == Terrain::Room);
        if is_in_room { Terrain::Room } else { Terrain::Corridor }
    }

    /// Sets one tile's terrain. If that is open ground, any void around it becomes wall.
    pub(super) fn set(&mut self, pos: Pos, terrain: Terrain) {
        self.tiles[pos] = terrain;
        for near in pos.around() {
            if !terrain.is_rock() && self.tiles.get(near) == Some(Terrain::Void) {
                self.tiles[near] = Terrain::Wall;
            }
        }
    }

    /// Paints one tile, removing whatever thing was on it. Painting stairs moves the existing ones
    /// of that kind.
    pub fn paint(&mut self, pos: Pos, brush: &Brush) {
        self.things.retain(|thing| thing.pos != pos);
        match brush {
            Brush::Terrain(terrain) => {
                if terrain.is_stairs()
                    && let Some(old) = self.tiles.find(*terrain)
                {
                    self.tiles[old] = self.plain_ground(old);
                }
                self.set(pos, *terrain);
            }
            Brush::Thing(_) if self.is_full() => {}
            Brush::Thing(thing) => {
                let ground = self.tiles[pos];
                let floats = ground.is_gulf() && thing.kind == ThingKind::Monster;
                if !ground.properties().holds_things && !floats {
                    self.set(pos, self.plain_ground(pos));
                }
                self.things.push(Thing { pos, ..thing.clone() });
            }
        }
    }

    /// Paints a line with no diagonal steps, so that a path can be walked and a wall has no gaps.
    pub(super) fn line(&mut self, start: Pos, end: Pos, brush: &Brush) {
        let off_line = |it: &Pos| {
            ((it.x - start.x) * (end.y - start.y) - (it.y - start.y) * (end.x - start.x)).abs()
        };
        let next = |at: &Pos| {
            let nearer = at.sides().into_iter().filter(|it| it.manhattan(end) < at.manhattan(end));
            nearer.min_by_key(off_line)
        };
        // A floor has only one of each stairs, so they are painted at the end of the line alone.
        let start = if matches!(brush, Brush::Terrain(it) if it.is_stairs()) { end } else { start };
        std::iter::successors(Some(start), next).for_each(|pos| self.paint(pos, brush));
    }

    /// Flood-fills the area of like terrain that joins `start` horizontally or vertically.
    pub(super) fn fill(&mut self, start: Pos, brush: &Brush) {
        let (old, mut open) = (self.tiles[start], vec![start]);
        let new = match *brush {
            Brush::Terrain(new) if !new.is_stairs() && new != old => new,
            _ => return self.paint(start, brush),
        };
        // Things that already stood on the new terrain elsewhere, such as a fish in another pool,
        // must not be removed.
        let places = self.things.iter().map(|thing| thing.pos);
        let spared: Vec<Pos> = places.filter(|&pos| self.tiles[pos] == new).collect();
        let mut filled = Vec::new();
        while let Some(pos) = open.pop() {
            if self.tiles.get(pos) == Some(old) {
                self.tiles[pos] = new;
                filled.push(pos);
                open.extend(pos.sides());
            }
        }
        filled.into_iter().for_each(|pos| self.set(pos, new));
        if !new.properties().holds_things {
            self.things.retain(|it| self.tiles[it.pos] != new || spared.contains(&it.pos));
        }
    }

    /// Draws a room over `area`, and puts a door wherever a corridor runs into it.
    pub(super) fn room(&mut self, area: Rect) {
        let inner = self.tiles.bounds().grown(-1);
        if inner.width().min(inner.height()) < 1 {
            return;
        }
        let area = Rect { min: inner.clamp(area.min), max: inner.clamp(area.max) };
        for pos in area.positions() {
            if !self.tiles[pos].is_stairs() {
                self.set(pos, Terrain::Room);
            }
        }
        for pos in area.rim() {
            if self.tiles[pos] == Terrain::Corridor && self.could_be_door(pos) {
                self.tiles[pos] = Terrain::Door;
            }
        }
    }

    pub(super) fn could_be_door(&self, pos: Pos) -> bool {
        let sides = pos.sides().map(|side| self.tiles.at(side));
        let is_through = matches!(
            sides.map(Terrain::is_rock),
            [true, false, true, false] | [false, true, false, true]
        );
        let is_room = |side: &Pos| {
            let tile = self.tiles.at(*side);
            tile == Terrain::Room || tile.is_stairs() && self.plain_ground(*side) == Terrain::Room
        };
        is_through && pos.sides().iter().any(is_room) && !sides.contains(&Terrain::Door)
    }

    /// Copies an area into a drawing of its own.
    pub(super) fn copy(&self, area: Rect) -> Self {
        let mut tiles = Grid::new(area.width() as usize, area.height() as usize, Terrain::Void);
        let inward = |pos: Pos| pos.shifted(-area.min.x, -area.min.y);
        area.positions().for_each(|pos| tiles[inward(pos)] = self.tiles[pos]);
        let things = self.things.iter().filter(|thing| area.contains(thing.pos));
        Self {
            tiles,
            things: things.map(|it| Thing { pos: inward(it.pos), ..it.clone() }).collect(),
        }
    }

    pub fn erase(&mut self, area: Rect) {
        self.tiles.fill(area, self.rock());
        self.things.retain(|thing| !area.contains(thing.pos));
        for pos in area.grown(1).positions().filter(|&pos| !area.contains(pos)) {
            if let Some(terrain) = self.tiles.get(pos) {
                self.set(pos, terrain);
            }
        }
    }

    /// Pastes `part` with its top left at `corner`. Its void tiles are transparent, and its stairs
    /// are left out if the drawing has such stairs already.
    pub(super) fn paste(&mut self, part: &Self, corner: Pos) {
        let outward = |pos: Pos| pos.shifted(corner.x, corner.y);
        let covered = |pos: Pos| part.tiles.at(pos.shifted(-corner.x, -corner.y)) != Terrain::Void;
        self.things.retain(|thing| !covered(thing.pos));
        for pos in part.tiles.all_where(|tile| tile != Terrain::Void) {
            let terrain =
                if part.tiles[pos].is_stairs() { part.plain_ground(pos) } else { part.tiles[pos] };
            if self.tiles.contains(outward(pos)) {
                self.set(outward(pos), terrain);
            }
        }
        for pos in part.tiles.all_where(Terrain::is_stairs) {
            if self.tiles.contains(outward(pos)) && self.tiles.find(part.tiles[pos]).is_none() {
                self.tiles[outward(pos)] = part.tiles[pos];
            }
        }
        let things = part.things.iter().map(|it| Thing { pos: outward(it.pos), ..it.clone() });
        let bounds = self.tiles.bounds();
        let room = MOST_THINGS.saturating_sub(self.things.len());
        self.things.extend(things.filter(|thing| bounds.contains(thing.pos)).take(room));
    }

    pub fn mirror(&mut self, area: Rect, mirror: Mirror) {
        let across = |pos: Pos| match mirror {
            Mirror::LeftToRight => Pos::new(area.min.x + area.max.x - pos.x, pos.y),
            Mirror::TopToBottom => Pos::new(pos.x, area.min.y + area.max.y - pos.y),
        };
        let old = self.tiles.clone();
        area.positions().for_each(|pos| self.tiles[pos] = old[across(pos)]);
        for thing in self.things.iter_mut().filter(|thing| area.contains(thing.pos)) {
            thing.pos = across(thing.pos);
        }
    }

    /// Crops or extends the drawing at its right and bottom edges.
    pub fn resize(&mut self, width: usize, height: usize) {
        let mut tiles = Grid::new(width, height, self.rock());
        let kept = width.min(self.tiles.width());
        for (y, row) in self.tiles.rows().take(height).enumerate() {
            tiles.row_mut(y)[..kept].copy_from_slice(&row[..kept]);
        }
        self.things.retain(|thing| tiles.contains(thing.pos));
        self.tiles = tiles;
    }
}
