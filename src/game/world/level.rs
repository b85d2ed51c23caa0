//! The floor that the hero is on, and what the hero remembers of it.

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::room::packed;
use super::{Fire, LivingFloor, Loot, RaisedWall, Remains, Room, Shop, Trap};
use crate::content::TrapId;
use crate::floor::{Blueprint, Stage, Style, Terrain, Tiles};
use crate::grid::{Distances, Pos, Rect, Shared, Sight, route};
use crate::protocol::Goal;

/// The floor that the hero is on: its terrain, the things on it, and the hero's map of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    pub stage: Stage,
    pub style: Style,
    pub goal: Goal,
    /// The turn on which the hero arrived.
    pub arrived: u32,
    /// Where the stairs onward, or the prize, are.
    pub exit: Pos,
    /// The terrain. Change it through [`Level::reshape`], which keeps the two fields below up to
    /// date.
    pub tiles: Shared<Tiles>,
    /// A hash of the terrain, updated tile by tile so that checksums need not read the whole floor.
    #[serde(skip)]
    pub terrain_sum: u64,
    #[serde(skip)]
    pub exit_distances: ExitDistanceCache,
    #[serde(with = "packed")]
    pub rooms: Vec<Room>,
    /// A monster house that has not yet been entered.
    pub house: Option<Rect>,
    #[serde(default)]
    pub shop: Option<Shop>,
    /// The tile that the hero has marked to return to.
    pub chalk: Option<Pos>,
    pub loot: Vec<Loot>,
    pub traps: Vec<Trap>,
    pub remains: Vec<Remains>,
    pub raised: Vec<RaisedWall>,
    pub fires: Vec<Fire>,
    pub way: ExitAccess,
    #[serde(default)]
    pub living: LivingFloor,
    pub chart: Chart,
}

/// Cached walking distances to the exit. [`Level::reshape`] clears it, and it is never saved or
/// compared.
#[derive(Clone, Debug, Default)]
pub struct ExitDistanceCache(OnceLock<Arc<Distances>>);

impl PartialEq for ExitDistanceCache {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for ExitDistanceCache {}

/// Whether the hero can walk to the floor's exit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ExitAccess {
    Open,
    /// The hero is cut off, and will be moved back across in this many turns.
    Cut(u8),
    /// No rescue applies: this is a puzzle, or the floor was drawn with no open route.
    #[serde(rename = "Riddle")]
    NoRescue,
}

/// The hero's map of a floor. It changes only where the hero perceives, so it can be out of date.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chart {
    pub tiles: Shared<Tiles>,
    pub loot: Vec<Loot>,
    pub traps: Vec<(Pos, TrapId)>,
    /// The rooms that were lit when the hero last stood in them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lit_rooms: Vec<Rect>,
}

/// How far off the light of lava can be seen.
const GLOW: u8 = 7;

/// Whether there is lava near enough to a tile for its light to be seen from there.
pub fn has_glow(tiles: &Tiles, eye: Pos) -> bool {
    tiles.holds_within(Rect::at(eye).grown(i32::from(GLOW) + 1), Terrain::Lava)
}

/// One tile's term in [`Level::terrain_sum`].
fn share(index: usize, terrain: Terrain) -> u64 {
    let place = (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (place ^ place >> 32).wrapping_mul(terrain.code().into())
}

impl Level {
    pub fn new(layout: Blueprint, stage: Stage, goal: Goal, exit: Pos) -> Self {
        let chart = Chart {
            tiles: layout.tiles.blank(Terrain::Void).into(),
            loot: Vec::new(),
            traps: Vec::new(),
            lit_rooms: Vec::new(),
        };
        let mut level = Self {
            stage,
            style: layout.style,
            goal,
            terrain_sum: 0,
            exit_distances: ExitDistanceCache::default(),
            arrived: 0,
            exit,
            rooms: layout.rooms().map(|bounds| Room { bounds, lit: true }).collect(),
            tiles: layout.tiles.into(),
            house: None,
            shop: None,
            chalk: None,
            loot: Vec::new(),
            traps: Vec::new(),
            remains: Vec::new(),
            raised: Vec::new(),
            fires: Vec::new(),
            way: ExitAccess::Open,
            living: LivingFloor::default(),
            chart,
        };
        level.recount();
        level
    }

    /// Recomputes what is derived from the terrain. Call it after changing the tiles or the exit
    /// other than by [`Level::reshape`].
    pub fn recount(&mut self) {
        self.exit_distances = ExitDistanceCache::default();
        let shares = self.tiles.cells().iter().enumerate().map(|(index, &it)| share(index, it));
        self.terrain_sum = shares.fold(0, u64::wrapping_add);
    }

    /// Changes a tile, and gives what it was.
    pub fn reshape(&mut self, pos: Pos, terrain: Terrain) -> Terrain {
        let index = self.tiles.index_of(pos);
        let old = std::mem::replace(&mut self.tiles[pos], terrain);
        self.terrain_sum =
            self.terrain_sum.wrapping_sub(share(index, old)).wrapping_add(share(index, terrain));
        if !(old.is_walkable() && terrain.is_walkable()) {
            self.exit_distances = ExitDistanceCache::default();
        }
        old
    }

    /// The terrain as it will be once raised walls have crumbled.
    pub fn unraised(&self) -> Tiles {
        let mut tiles = Tiles::clone(&self.tiles);
        self.raised.iter().for_each(|wall| tiles[wall.pos] = wall.over);
        tiles
    }

    /// The walking distance from each tile to the exit, supposing that temporary walls have
    /// crumbled.
    pub fn distances_to_exit(&self) -> &Arc<Distances> {
        self.exit_distances
            .0
            .get_or_init(|| Distances::eight_ways(&self.unraised(), self.exit).into())
    }

    /// The tiles in sight that the hero's map lacks or has wrong. It may include some that are
    /// right.
    pub fn uncharted(&self, sight: &Sight) -> Vec<Pos> {
        let mut found = Vec::new();
        if let Some(room) = sight.lit_room() {
            let [min, max] = [room.min, room.max].map(|pos| self.tiles.bounds().clamp(pos));
            for y in min.y..=max.y {
                let [real, known] = [&self.tiles, &self.chart.tiles]
                    .map(|tiles| &tiles.row(y as usize)[min.x as usize..=max.x as usize]);
                if real != known || known.contains(&Terrain::Void) {
                    let row = (min.x..=max.x).map(|x| Pos::new(x, y));
                    found.extend(row.filter(|&pos| sight.sees(pos)));
                }
            }
        }
        sight.lantern_tiles().for_each(|pos| {
            let known = self.chart.tiles.at(pos);
            if known == Terrain::Void || known != self.tiles.at(pos) {
                found.push(pos);
            }
        });
        found
    }

    /// The room that a tile is in, or is a doorway of.
    pub fn room_at(&self, pos: Pos) -> Option<usize> {
        self.rooms.iter().position(|room| room.bounds.grown(1).contains(pos))
    }

    pub fn sight_from(&self, eye: Pos, lantern: u8) -> Sight {
        let room = self.room_at(eye).map(|room| self.rooms[room]).filter(|room| room.lit);
        let mut sight = Sight::new(&self.tiles, eye, lantern, room.map(|room| room.bounds));
        if has_glow(&self.tiles, eye) {
            let glows = |pos: Pos| self.tiles.holds_within(Rect::at(pos).grown(1), Terrain::Lava);
            sight.add_glow(&self.tiles, eye, GLOW, glows);
        }
        sight
    }

    /// Remembers whether the room that the hero stands in is lit.
    pub fn note_room(&mut self, hero: Pos, sight: &Sight) {
        let known = &mut self.chart.lit_rooms;
        match sight.lit_room().map(|with_walls| with_walls.grown(-1)) {
            Some(room) if !known.contains(&room) => known.push(room),
            Some(_) => {}
            None => known.retain(|room| !room.contains(hero)),
        }
    }

    /// Copies a tile to the hero's map.
    #[inline]
    pub fn note(&mut self, pos: Pos) {
        // Void means unknown in a chart; what the eye meets there is rock.
        if let Some(tile) = self.tiles.get(pos) {
            self.chart.tiles[pos] = if tile == Terrain::Void { Terrain::Wall } else { tile };
        }
    }

    /// The bounds of the room round a tile, found by flooding as far as its doors. It is `None` if
    /// the area is too large to be a room.
    pub fn walled_round(&self, pos: Pos) -> Option<Rect> {
        const WIDEST: i32 = 40;
        let (mut bounds, is_floor) = (Rect::at(pos), |at| self.tiles[at] != Terrain::Door);
        let strays = |at: Pos| {
            bounds = bounds.including(at);
            at.distance(pos) > WIDEST
        };
        if route(&self.tiles, pos, is_floor, strays).is_some() { None } else { Some(bounds) }
    }

    /// Whether a tile is in the shop or its walls, where nothing random may be placed.
    pub fn is_in_shop(&self, pos: Pos) -> bool {
        self.shop.is_some_and(|shop| shop.carpet.grown(1).contains(pos))
    }

    pub fn knows_exit(&self) -> bool {
        self.chart.tiles[self.exit].is_stairs()
    }

    pub fn loot_at(&self, pos: Pos) -> Option<usize> {
        self.loot.iter().position(|loot| loot.pos == pos)
    }

    pub fn trap_at(&self, pos: Pos) -> Option<usize> {
        self.traps.iter().position(|trap| trap.pos == pos)
    }

    pub fn is_alight(&self, pos: Pos) -> bool {
        self.fires.iter().any(|fire| fire.pos == pos)
    }
}
