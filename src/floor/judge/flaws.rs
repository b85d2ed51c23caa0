//! Finding the flaws of a floor, such as unreachable tiles or missing stairs. It reads only the
//! tiles, and so trusts no generator.

use serde::Serialize;

use super::TileCensus;
use super::fast_distances::DistanceSummary;
use super::neighbourhood::{Concern, Neighbourhood};
use crate::floor::lattice::Lattice;
use crate::floor::room_placement::is_too_thin;
use crate::floor::zone::{has_room_shape, is_in_room, room_regions};
use crate::floor::{Blueprint, Terrain, Tiles};
use crate::grid::{Dir, Distances, Pos, regions};
use crate::support::notation::as_key;
use crate::support::problem::{Problem, Result};

/// One fault in a floor's design, and the tile where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flaw {
    pub kind: FlawKind,
    pub pos: Pos,
}

/// The faults that a floor's design can have, gravest first.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum FlawKind {
    Unreachable,
    /// Stairs, a key or a guard that cannot be reached on foot, unharmed and with no key.
    CutOff,
    DoorWithoutKey,
    NoUpStairs,
    NoDownStairs,
    ExtraStairs,
    /// Open ground that touches void or the edge of the map.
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
    /// A cell of a maze that was left as rock.
    UndugCell,
    Loop,
    StairsTooClose,
}

impl FlawKind {
    pub fn key(self) -> &'static str {
        self.into()
    }

    pub fn named(name: &str) -> Result<Self> {
        let all = <Self as strum::VariantArray>::VARIANTS.iter().copied();
        let key = as_key(name);
        let unknown = || Problem::unknown("flaw", name, all.clone().map(Self::key));
        all.clone().find(|kind| kind.key() == key).ok_or_else(unknown)
    }

    /// Whether a flaw of this kind is at a particular tile. Missing stairs are not.
    pub fn has_place(self) -> bool {
        !matches!(self, Self::NoUpStairs | Self::NoDownStairs)
    }
}

/// The set of rules that a floor is judged by, which depends on the kind of floor that it is meant
/// to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standard {
    /// Only the rules for every floor: it is connected and walled, with one staircase each way.
    Any,
    /// Rectangular rooms with doors, joined by narrow corridors that have no dead ends.
    Rooms,
    /// Rooms and corridors, where rooms may be thin and corridors may be dead ends.
    Sectors,
    /// A maze that may have loops and chambers.
    Maze,
    /// A maze with every cell dug and no loops.
    PerfectMaze,
}

impl Standard {
    /// Works out from its tiles which standard suits a floor whose recipe is not known.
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

/// A floor's flaws, and the measurements that were taken while finding them.
pub struct Judgement {
    /// Every flaw, with the gravest kinds first.
    pub flaws: Vec<Flaw>,
    pub census: TileCensus,
    /// The steps between the stairs without diagonals, if one can walk between them.
    pub route: Option<u32>,
    /// The steps between the two tiles that are farthest apart. It is measured only if the floor is
    /// connected and has no loops, where that is cheap.
    pub longest: Option<u32>,
}

pub fn flaws(layout: &Blueprint, standard: Standard) -> Vec<Flaw> {
    judge(layout, standard).flaws
}

pub fn judge(layout: &Blueprint, standard: Standard) -> Judgement {
    let tiles = &layout.tiles;
    let is_walled_by_edge = layout.notes.provenance.is_walled_by_edge;
    let mut judge = Judge { tiles, is_walled_by_edge, found: Vec::new() };
    let (mut census, stairs) = (TileCensus::of(tiles), layout.stairs());
    let start = stairs.map(|(up, _)| up).or_else(|| tiles.all_where(Terrain::is_walkable).next());
    let sweep =
        start.map(|start| DistanceSummary::from(tiles, start, stairs.map(|(_, down)| down)));
    let route = sweep.as_ref().and_then(|sweep| sweep.to_goal);
    let whole = sweep.filter(|sweep| sweep.reached == census.open);
    if whole.is_none() {
        let lost_stairs = if route.is_none() { stairs.map(|(_, down)| down) } else { None };
        census.parts = judge.reach(lost_stairs);
    }
    let longest = match whole {
        Some(sweep) if census.is_forest() => {
            Some(DistanceSummary::from(tiles, sweep.farthest.0, None).farthest.1)
        }
        _ => None,
    };
    judge.each_tile(standard);
    if standard != Standard::Any && tiles.find(Terrain::Room).is_some() {
        judge.rooms(standard, stairs);
    }
    if standard == Standard::PerfectMaze {
        for cell in Lattice::new(tiles.width() as u32, tiles.height() as u32).tiles() {
            judge.note(!tiles.is_walkable(cell), FlawKind::UndugCell, cell);
        }
        if let Some((up, down)) = stairs {
            let is_too_close =
                route.zip(longest).is_some_and(|(route, longest)| 2 * route < longest);
            judge.note(!census.is_forest(), FlawKind::Loop, up);
            judge.note(is_too_close, FlawKind::StairsTooClose, down);
        }
    }
    judge.found.sort_by_key(|flaw| flaw.kind);
    Judgement { flaws: judge.found, census, route, longest }
}

/// Collects the flaws of one floor.
struct Judge<'a> {
    tiles: &'a Tiles,
    is_walled_by_edge: bool,
    found: Vec<Flaw>,
}

impl Judge<'_> {
    #[inline]
    fn note(&mut self, wrong: bool, kind: FlawKind, pos: Pos) {
        if wrong {
            self.found.push(Flaw { kind, pos });
        }
    }

    /// Records the flaws of a floor that is in several disconnected parts, and returns the number
    /// of parts.
    fn reach(&mut self, lost_stairs: Option<Pos>) -> usize {
        let tiles = self.tiles;
        let mut parts = regions(tiles, |_| true);
        let count = parts.len();
        parts.sort_by_key(|part| std::cmp::Reverse(part.size));
        if !tiles.is_plain()
            && let Some(largest) = parts.first().map(|part| part.first)
        {
            self.found.extend(lost_stairs.map(|pos| Flaw { kind: FlawKind::CutOff, pos }));
            // A part beyond water or bars is cut off by design. Only one that is sealed in rock is
            // a mistake.
            let in_view = Distances::from(&tiles.without_obstacles(), largest);
            parts.retain(|part| part.first == largest || in_view.to(part.first).is_none());
        }
        parts.iter().skip(1).for_each(|part| self.note(true, FlawKind::Unreachable, part.first));
        count
    }

    fn each_tile(&mut self, standard: Standard) {
        let mut broken = vec![0; self.tiles.width()];
        let mut stairs = [0, 0];
        self.tiles.for_each_row_triple(|y, band| {
            // Most tiles are sound. Judging a row without a branch leaves few to look at.
            for (x, rules) in broken.iter_mut().enumerate() {
                *rules = Neighbourhood::in_rows(band, x).concerns(standard);
            }
            if broken.iter().fold(0, |all, rules| all | rules) == 0 {
                return;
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
        let is_by_void = || pos.around().iter().any(|&near| tiles.get(near) == Some(Terrain::Void));
        self.note(
            has(Concern::Unwalled) && (!self.is_walled_by_edge || is_by_void()),
            FlawKind::Unwalled,
            pos,
        );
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

    fn rooms(&mut self, standard: Standard, stairs: Option<(Pos, Pos)>) {
        let tiles = self.tiles;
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
}
