//! The floor that the hero is on, and what the hero remembers of it.

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use crate::content::{MonsterId, TrapId};
use crate::floor::{Blueprint, Stage, Style, Terrain, Tiles};
use crate::game::world::Item;
use crate::grid::{Dir, Distances, Pos, Rect, Sight, route};
use crate::protocol::{Goal, Terms};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    pub stage: Stage,
    pub style: Style,
    pub goal: Goal,
    /// The turn on which the hero came.
    pub arrived: u32,
    /// Where the stairs onward, or the prize, are.
    pub exit: Pos,
    /// Changed through `reshape`, which keeps the sum of them right.
    pub tiles: Tiles,
    #[serde(skip)]
    pub terrain_sum: u64,
    #[serde(skip)]
    pub reckoned: Reckoned,
    #[serde(with = "packed")]
    pub rooms: Vec<Room>,
    /// A monster house that has not yet been entered.
    pub house: Option<Rect>,
    #[serde(default)]
    pub shop: Option<Shop>,
    pub chalk: Option<Pos>,
    pub loot: Vec<Loot>,
    pub traps: Vec<Trap>,
    pub remains: Vec<Remains>,
    pub raised: Vec<RaisedWall>,
    pub fires: Vec<Fire>,
    pub way: Way,
    #[serde(default)]
    pub living: super::Living,
    pub chart: Chart,
}

/// The distances to the way on, kept until the terrain changes. They are no part of what a level is.
#[derive(Clone, Debug, Default)]
pub struct Reckoned(OnceLock<Arc<Distances>>);

impl PartialEq for Reckoned {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Reckoned {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Room {
    pub bounds: Rect,
    pub lit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Shop {
    pub carpet: Rect,
    pub door: Pos,
    /// Where the keeper stands while nothing is owed.
    pub post: Pos,
    /// The turn on which it was robbed.
    pub robbed: Option<u32>,
    /// The hero has been in it.
    pub is_known: bool,
}

impl Shop {
    pub fn front(self) -> crate::protocol::ShopView {
        crate::protocol::ShopView {
            carpet: self.carpet,
            door: self.door,
            is_robbed: self.robbed.is_some(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Loot {
    pub pos: Pos,
    pub item: Item,
    pub discarded: bool,
    pub terms: Terms,
}

impl Loot {
    pub fn at(pos: Pos, item: Item) -> Self {
        Self { pos, item, discarded: false, terms: Terms::Free }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fire {
    pub pos: Pos,
    /// It spreads only once the player has had a chance to answer it.
    pub shown: bool,
}

/// Whether the hero can walk to the way on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Way {
    Open,
    /// With the turns until the hero scrambles back to it.
    Cut(u8),
    /// It was drawn with none, and finding one is the point.
    Riddle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Trap {
    pub pos: Pos,
    pub kind: TrapId,
    pub cover: Cover,
}

/// Decided when a trap is set, so that testing each tile never pays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Cover {
    /// Seen by whoever sees its tile.
    Plain,
    /// Noticed from beside it.
    Slight,
    Perfect,
}

/// A slain monster that will rise again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Remains {
    pub pos: Pos,
    pub kind: MonsterId,
    pub rank: u8,
    pub left: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RaisedWall {
    pub pos: Pos,

    pub over: Terrain,
    pub left: u8,
}

/// The hero's memory. It changes only where the hero perceives.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chart {
    pub tiles: Tiles,
    pub loot: Vec<Loot>,
    pub traps: Vec<(Pos, TrapId)>,
}

/// How far off the light of lava can be seen.
const GLOW: u8 = 7;

/// One tile's share of a floor's sum, so that changing it costs the same on any size of floor.
fn share(index: usize, terrain: Terrain) -> u64 {
    let place = (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (place ^ place >> 32).wrapping_mul(terrain.code().into())
}

impl Level {
    pub fn new(layout: Blueprint, stage: Stage, goal: Goal, exit: Pos) -> Self {
        let chart =
            Chart { tiles: layout.tiles.blank(Terrain::Void), loot: Vec::new(), traps: Vec::new() };
        let mut level = Self {
            stage,
            style: layout.style,
            goal,
            terrain_sum: 0,
            reckoned: Reckoned::default(),
            arrived: 0,
            exit,
            rooms: layout.rooms().map(|bounds| Room { bounds, lit: true }).collect(),
            tiles: layout.tiles,
            house: None,
            shop: None,
            chalk: None,
            loot: Vec::new(),
            traps: Vec::new(),
            remains: Vec::new(),
            raised: Vec::new(),
            fires: Vec::new(),
            way: Way::Open,
            living: Default::default(),
            chart,
        };
        level.recount();
        level
    }

    /// For when the tiles or the exit have been changed by any way but `reshape`.
    pub fn recount(&mut self) {
        self.reckoned = Reckoned::default();
        let shares = self.tiles.cells().iter().enumerate().map(|(index, &it)| share(index, it));
        self.terrain_sum = shares.fold(0, u64::wrapping_add);
    }

    /// Changes a tile, and gives what it was.
    pub fn reshape(&mut self, pos: Pos, terrain: Terrain) -> Terrain {
        let index = pos.y as usize * self.tiles.width() + pos.x as usize;
        let old = std::mem::replace(&mut self.tiles[pos], terrain);
        self.terrain_sum =
            self.terrain_sum.wrapping_sub(share(index, old)).wrapping_add(share(index, terrain));
        if !(old.is_walkable() && terrain.is_walkable()) {
            self.reckoned = Reckoned::default();
        }
        old
    }

    /// How far it is to walk to the way on, once any raised walls have crumbled.
    pub fn ways_on(&self) -> &Arc<Distances> {
        self.reckoned.0.get_or_init(|| Distances::eight_ways(&self.unraised(), self.exit).into())
    }

    /// The tiles in sight that the hero's memory has otherwise.
    pub fn uncharted(&self, sight: &Sight) -> Vec<Pos> {
        let (floor, mut found) = (self.tiles.bounds(), Vec::new());
        for rect in sight.extent() {
            let (min, max) = (floor.clamp(rect.min), floor.clamp(rect.max));
            for y in min.y..=max.y {
                let [real, known] = [&self.tiles, &self.chart.tiles]
                    .map(|tiles| &tiles.row(y as usize)[min.x as usize..=max.x as usize]);
                for (x, (real, known)) in (min.x..).zip(real.iter().zip(known)) {
                    if (real != known || *known == Terrain::Void) && sight.sees(Pos::new(x, y)) {
                        found.push(Pos::new(x, y));
                    }
                }
            }
        }
        found
    }

    /// The nearest tile to `pos` that passes the test, by walking at most `reach` from the nearest ground.
    pub fn nearest_spot(&self, pos: Pos, reach: i32, suits: impl Fn(Pos) -> bool) -> Option<Pos> {
        let rings = (0..=Self::NEARBY).flat_map(|ring| Rect::at(pos).grown(ring).positions());
        let start = rings.into_iter().find(|&near| self.tiles.is_walkable(near))?;
        if suits(start) {
            return Some(start);
        }
        route(&self.tiles, start, |near| near.distance(start) <= reach, suits)?.first().copied()
    }

    /// How far a thing may roll, or a creature be moved, to find a place.
    pub const NEARBY: i32 = 6;

    /// The room that a tile is in, or is a doorway of.
    pub fn room_at(&self, pos: Pos) -> Option<usize> {
        self.rooms.iter().position(|room| room.bounds.grown(1).contains(pos))
    }

    pub fn sight_from(&self, eye: Pos, lantern: u8) -> Sight {
        let room = self.room_at(eye).map(|room| self.rooms[room]).filter(|room| room.lit);
        let mut sight = Sight::new(&self.tiles, eye, lantern, room.map(|room| room.bounds));
        if self.tiles.holds_within(Rect::at(eye).grown(i32::from(GLOW) + 1), Terrain::Lava) {
            let glows = |pos: Pos| self.tiles.holds_within(Rect::at(pos).grown(1), Terrain::Lava);
            sight.add_glow(&self.tiles, eye, GLOW, glows);
        }
        sight
    }

    /// The test for the ground from which one can walk to a tile. On a plain floor that is taken to be all of it.
    pub fn mainland(&self, of: Pos) -> impl Fn(Pos) -> bool + use<> {
        let reach = (!self.tiles.is_plain() || !self.living.cuts.is_empty())
            .then(|| Distances::from(&self.tiles, of));
        move |pos| reach.as_ref().is_none_or(|reach| reach.to(pos).is_some())
    }

    /// A room's floor, or a cavern's.
    pub fn is_open_ground(&self, pos: Pos) -> bool {
        matches!(self.tiles[pos], Terrain::Room | Terrain::Grass) || self.is_in_the_open(pos)
    }

    fn is_in_the_open(&self, pos: Pos) -> bool {
        pos.around().iter().all(|&near| self.tiles.is_walkable(near))
    }

    /// Whether the ground round a tile is all in one piece, so that nobody need cross it.
    fn can_be_skirted(&self, pos: Pos) -> bool {
        let is_ground = |dir: Dir| self.tiles.is_walkable(pos + dir);
        Dir::ALL.into_iter().filter(|&dir| is_ground(dir) && !is_ground(dir.turned(1))).count() <= 1
    }

    /// Commits a tile to the hero's memory.
    #[inline]
    pub fn note(&mut self, pos: Pos) {
        // Void means unknown in a chart; what the eye meets there is rock.
        if let Some(tile) = self.tiles.get(pos) {
            self.chart.tiles[pos] = if tile == Terrain::Void { Terrain::Wall } else { tile };
        }
    }

    /// The rectangle round the floor that doors close off about a tile, unless that is more than a room.
    pub fn walled_round(&self, pos: Pos) -> Option<Rect> {
        const WIDEST: i32 = 40;
        let (mut bounds, is_floor) = (Rect::at(pos), |at| self.tiles[at] != Terrain::Door);
        let strays = |at: Pos| {
            bounds = bounds.including(at);
            at.distance(pos) > WIDEST
        };
        route(&self.tiles, pos, is_floor, strays).is_none().then_some(bounds)
    }

    /// With its walls. Chance puts nothing there.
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

    /// Plain ground with nothing lying on it.
    pub fn is_bare(&self, pos: Pos) -> bool {
        self.tiles.at(pos).properties().holds_things
            && self.loot_at(pos).is_none()
            && self.trap_at(pos).is_none()
    }

    /// Whether a trap or a rooted monster here would leave a way round.
    pub fn is_out_of_the_way(&self, pos: Pos) -> bool {
        let in_room = |room: &Room| {
            room.bounds.contains(pos)
                && room.bounds.width().min(room.bounds.height()) >= 3
                && pos
                    .sides()
                    .iter()
                    .all(|&side| room.bounds.contains(side) || !self.tiles.is_walkable(side))
        };
        let is_alone = self.traps.iter().all(|trap| trap.pos.distance(pos) > 1);
        self.is_bare(pos)
            && !self.is_in_shop(pos)
            && is_alone
            && (self.tiles.is_dead_end(pos)
                || self.rooms.iter().any(in_room) && self.can_be_skirted(pos)
                || self.is_in_the_open(pos))
    }
}

/// Rooms in a save are one string, as a floor may have a million: the corner and size of each, and `d` if it is dark.
mod packed {
    use serde::{Deserialize, Deserializer, Serializer, de};

    use super::Room;
    use crate::grid::Rect;

    pub fn serialize<S: Serializer>(rooms: &[Room], serializer: S) -> Result<S::Ok, S::Error> {
        let room = |&Room { bounds, lit }: &Room| {
            let (min, dark) = (bounds.min, if lit { "" } else { "d" });
            format!("{} {} {} {}{dark},", min.x, min.y, bounds.width(), bounds.height())
        };
        serializer.serialize_str(&rooms.iter().map(room).collect::<String>())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Room>, D::Error> {
        let room = |text: &str| {
            let mut numbers =
                text.trim_end_matches('d').split(' ').map(|it| it.parse::<i16>().ok());
            let [x, y, width, height] = [(); 4].map(|()| numbers.next().flatten());
            let bounds = Rect::new((x?, y?).into(), width?.into(), height?.into());
            Some(Room { bounds, lit: !text.ends_with('d') })
        };
        let rooms: Option<_> =
            String::deserialize(deserializer)?.split_terminator(',').map(room).collect();
        rooms.ok_or_else(|| de::Error::custom("a room is four numbers"))
    }
}
