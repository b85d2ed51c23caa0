//! What makes a floor flawless. The checker reads only tiles, and trusts no generator.

use serde::Serialize;

use super::neighbourhood::{Concern, Neighbourhood};
use super::{Census, longest_route};
use crate::floor::lattice::Lattice;
use crate::floor::placing::is_too_thin;
use crate::floor::zone::{has_room_shape, is_in_room, room_regions};
use crate::floor::{Blueprint, Terrain, Tiles};
use crate::grid::{Dir, Distances, Pos, regions};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flaw {
    pub kind: FlawKind,
    pub pos: Pos,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum FlawKind {
    Unreachable,
    /// Stairs, a key or a guard that cannot be reached on foot, unharmed and with no key.
    CutOff,
    DoorWithoutKey,
    NoUpStairs,
    NoDownStairs,
    ExtraStairs,
    Unwalled,
    RoomNotRectangle,
    RoomTooThin,
    RoomsTouch,
    RoomWithoutDoor,
    DoorToNowhere,
    DoorsSideBySide,
    StairsInOneRoom,
    WideCorridor,
    DeadEnd,
    UndugCell,
    Loop,
    StairsTooClose,
}

impl FlawKind {
    /// What is missing from a floor is not anywhere on it.
    pub fn has_place(self) -> bool {
        !matches!(self, Self::NoUpStairs | Self::NoDownStairs)
    }
}

/// Which rules apply, beyond those for every floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standard {
    Any,
    Rooms,
    /// Rectangles of any proportions, and corridors that may lead nowhere.
    Sectors,
    /// A maze that may have loops and chambers.
    Maze,
    PerfectMaze,
}

impl Standard {
    /// The rules for a floor whose recipe is not known.
    pub fn suiting(tiles: &Tiles) -> Self {
        let lattice = Lattice::new(tiles.width() as u32, tiles.height() as u32);
        let is_cell = |cell: Pos| {
            tiles.is_walkable(cell)
                && (is_in_room(tiles, cell) || !tiles.is_walkable(cell + Dir::SE))
        };
        if !tiles.is_plain() {
            Self::Any
        } else if lattice.cols.min(lattice.rows) >= 2 && lattice.tiles().all(is_cell) {
            Self::Maze
        } else if tiles.find(Terrain::Room).is_some() {
            Self::Rooms
        } else {
            Self::Any
        }
    }
}

/// Every flaw of a floor, the gravest kinds first.
pub fn flaws(layout: &Blueprint, standard: Standard) -> Vec<Flaw> {
    let mut judge = Judge { tiles: &layout.tiles, found: Vec::new() };
    judge.reach();
    judge.each_tile(standard);
    if standard != Standard::Any {
        judge.rooms(standard);
    }
    if standard == Standard::PerfectMaze {
        judge.perfect_maze(layout);
    }
    judge.found.sort_by_key(|flaw| flaw.kind);
    judge.found
}

struct Judge<'a> {
    tiles: &'a Tiles,
    found: Vec<Flaw>,
}

impl Judge<'_> {
    #[inline]
    fn note(&mut self, wrong: bool, kind: FlawKind, pos: Pos) {
        if wrong {
            self.found.push(Flaw { kind, pos });
        }
    }

    fn reach(&mut self) {
        let tiles = self.tiles;
        let mut parts = regions(tiles, |_| true);
        parts.sort_by_key(|part| std::cmp::Reverse(part.size));
        if let Some(largest) = parts.first().map(|part| part.first).filter(|_| !tiles.is_plain()) {
            if let Some((up, down)) = tiles.find(Terrain::Up).zip(tiles.find(Terrain::Down)) {
                self.note(
                    Distances::until(tiles, up, down).to(down).is_none(),
                    FlawKind::CutOff,
                    down,
                );
            }
            // What lies across water or behind bars is meant to. Only rock leaves a place out by mistake.
            let in_view = Distances::from(&tiles.without_obstacles(), largest);
            parts.retain(|part| part.first == largest || in_view.to(part.first).is_none());
        }
        parts.iter().skip(1).for_each(|part| self.note(true, FlawKind::Unreachable, part.first));
    }

    fn each_tile(&mut self, standard: Standard) {
        let mut broken = vec![0; self.tiles.width()];
        let mut stairs = [0, 0];
        self.tiles.each_band(|y, band| {
            // Most tiles are sound. Judging a row without a branch leaves few to look at.
            for (x, rules) in broken.iter_mut().enumerate() {
                *rules = Neighbourhood::in_band(band, x).concerns(standard);
            }
            for (x, &rules) in broken.iter().enumerate().filter(|(_, rules)| **rules != 0) {
                self.tile(Pos::new(x as i32, y), rules, &mut stairs);
            }
        });
        self.note(stairs[0] == 0, FlawKind::NoUpStairs, Pos::default());
        self.note(stairs[1] == 0, FlawKind::NoDownStairs, Pos::default());
    }

    fn tile(&mut self, pos: Pos, concerns: u8, stairs: &mut [u32; 2]) {
        let (tiles, has) = (self.tiles, |concern: Concern| concerns & concern as u8 != 0);
        self.note(has(Concern::Unwalled), FlawKind::Unwalled, pos);
        self.note(has(Concern::Wide), FlawKind::WideCorridor, pos);
        self.note(has(Concern::DeadEnd), FlawKind::DeadEnd, pos);
        if has(Concern::BesideRoom) {
            let is_beside = pos.sides().iter().any(|&side| is_in_room(tiles, side));
            self.note(is_beside, FlawKind::RoomWithoutDoor, pos);
        }
        if has(Concern::Stairs) {
            let count = &mut stairs[usize::from(tiles[pos] == Terrain::Down)];
            *count += 1;
            self.note(*count > 1, FlawKind::ExtraStairs, pos);
        }
        if has(Concern::Door) {
            self.door(pos);
        }
    }

    fn door(&mut self, pos: Pos) {
        let sides = pos.sides().map(|side| self.tiles.at(side));
        let through = matches!(
            sides.map(Terrain::is_walkable),
            [true, false, true, false] | [false, true, false, true]
        );
        let of_room = pos.sides().iter().any(|&side| is_in_room(self.tiles, side));
        self.note(!through || !of_room, FlawKind::DoorToNowhere, pos);
        self.note(sides.contains(&Terrain::Door), FlawKind::DoorsSideBySide, pos);
    }

    fn rooms(&mut self, standard: Standard) {
        let tiles = self.tiles;
        let stairs = tiles.find(Terrain::Up).zip(tiles.find(Terrain::Down));
        for room in room_regions(tiles) {
            let bounds = room.bounds;
            if !has_room_shape(tiles, &room) {
                self.note(true, FlawKind::RoomNotRectangle, room.first);
                continue;
            }
            self.note(
                standard != Standard::Sectors && is_too_thin(bounds),
                FlawKind::RoomTooThin,
                room.first,
            );
            // Rooms that touch along a side are one region already; only corners are left.
            for x in [bounds.min.x - 1, bounds.max.x + 1] {
                let corner = Pos::new(x, bounds.max.y + 1);
                self.note(is_in_room(tiles, corner), FlawKind::RoomsTouch, corner);
            }
            let holds_both =
                stairs.is_some_and(|(up, down)| bounds.contains(up) && bounds.contains(down));
            self.note(
                standard == Standard::Rooms && holds_both,
                FlawKind::StairsInOneRoom,
                room.first,
            );
        }
    }

    fn perfect_maze(&mut self, layout: &Blueprint) {
        let tiles = self.tiles;
        for cell in Lattice::new(tiles.width() as u32, tiles.height() as u32).tiles() {
            self.note(!tiles.is_walkable(cell), FlawKind::UndugCell, cell);
        }
        let Some((up, down)) = layout.stairs() else { return };
        if !Census::of(tiles, &self.found).is_forest() {
            return self.note(true, FlawKind::Loop, up);
        }
        let too_close = layout.route_length().is_some_and(|steps| 2 * steps < longest_route(tiles));
        self.note(too_close, FlawKind::StairsTooClose, down);
    }
}
