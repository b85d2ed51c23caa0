//! The data types of save format 1, exactly as release 0.1.0 wrote them. They must never change.
//!
//! Enums that only ever gain variants, such as directions and statuses, are not copied here:
//! today's definitions still read the old files.

use serde::Deserialize;

use crate::content::{Class, DungeonId, ItemId, MonsterId, Status, TrapId};
use crate::floor::{self, Recipe, Stage, Terrain, Tiles};
use crate::game::world::{Acquaintance, Cover};
use crate::grid::{Dir, Pos, Rect};
use crate::present::Log;
use crate::protocol::{Aim, Ending};
use crate::store::Fate;
use crate::store::journal::{Edition, JournalMark};
use crate::support::rng::{Rng, Seed};

/// The first line of a format 1 snapshot.
#[derive(Deserialize)]
pub struct Label {
    pub summary: Summary,
    pub edition: Edition,
    pub journal: JournalMark,
    pub body_crc: u32,
}

/// What a format 1 snapshot records for the list of runs.
#[derive(Deserialize)]
pub struct Summary {
    pub dungeon: String,
    pub seed: Seed,
    pub floor: u16,
    pub turn: u32,
    pub fate: Fate,
    pub cause: Option<String>,
    pub score: Option<u32>,
    pub practice: bool,
    pub played: i64,
}

/// The first line of a format 1 journal.
#[derive(Deserialize)]
pub struct Heading {
    pub part: u32,
    pub edition: Edition,
    pub start: Start,
}

/// Where a format 1 journal begins: at a new game, or at a saved state.
#[derive(Deserialize)]
pub enum Start {
    New(Setup),
    Midway(Box<State>),
}

/// A player's move in a format 1 journal.
#[derive(Deserialize)]
pub enum Command {
    Step(Dir),
    Strike(Dir),
    Wait,
    Stairs(floor::Heading),
    PickUp,
    /// Drops an item. In format 1 this also picked up whatever already lay on the tile.
    Drop(ItemRef),
    Wear(ItemRef),
    TakeOff(ItemRef),
    Use {
        item: ItemRef,
        aim: Option<Dir>,
        on: Option<ItemRef>,
    },
    Throw(ItemRef, Aim),
    Nickname(ItemRef, String),
    Abandon,
}

/// Which item a format 1 command acts on.
#[derive(Clone, Copy, Deserialize)]
pub enum ItemRef {
    /// The item at this index in the hero's pack.
    Pack(u8),
    Underfoot,
}

/// The game state and message log in a format 1 snapshot.
#[derive(Deserialize)]
pub struct Body {
    pub state: State,
    pub log: Log,
}

/// The settings that a format 1 run began with.
#[derive(Deserialize)]
pub struct Setup {
    pub course: Course,
    pub seed: Seed,
    pub start: Stage,
    pub peaceful: bool,
    #[serde(default)]
    pub chose_depth: bool,
}

/// The floors that a format 1 run goes through: a dungeon's, or a list for practice.
#[derive(Deserialize)]
pub enum Course {
    Dungeon(DungeonId),
    Practice { name: String, plans: Vec<Plan> },
}

/// How a practice floor is made in format 1: generated from a recipe, or drawn.
#[derive(Deserialize)]
pub enum Plan {
    Recipe(Recipe),
    Fixed(Tiles),
}

/// The whole state of a game in format 1.
#[derive(Deserialize)]
pub struct State {
    pub setup: Setup,
    pub turn: u32,
    pub mid_turn: bool,
    pub rng: Rng,
    pub ending: Option<Ending>,
    pub deepest: u16,
    pub exp: u32,
    pub belly: u32,
    pub mending: u32,
    pub lifted_trap: Option<TrapId>,
    pub lore: Lore,
    pub actors: Vec<Actor>,
    pub level: Level,
}

/// What the hero knows about kinds of item, in format 1.
#[derive(Deserialize)]
pub struct Lore {
    pub unidentified: Vec<ItemId>,
    pub looks: Vec<u16>,
    pub nicknames: Vec<((Class, u16), String)>,
}

/// The hero or a monster, in format 1.
#[derive(Deserialize)]
pub struct Actor {
    pub kind: Option<MonsterId>,
    pub rank: u8,
    pub pos: Pos,
    pub facing: Dir,
    pub hp: u16,
    pub max_hp: u16,
    pub strength: u8,
    pub max_strength: u8,
    pub gold: u32,
    pub statuses: Vec<(Status, u8)>,
    pub mind: Mind,
    pub pack: Vec<Item>,
}

/// What a monster is doing and remembers, in format 1.
#[derive(Deserialize)]
pub struct Mind {
    pub mood: Mood,
    pub goal: Option<Pos>,
    pub wait: u8,
    pub cooldown: u8,
    pub windup: Option<Windup>,
    pub swung: u8,
    pub acquaintance: Acquaintance,
    pub risen: bool,
}

/// A monster's current behaviour, in format 1.
#[derive(Deserialize)]
pub enum Mood {
    Dozing,
    Lurking(Item),
    Wandering,
    Hunting,
    Escaping,
}

/// An attack that a monster has announced but not yet made, in format 1.
#[derive(Clone, Copy, Deserialize)]
pub struct Windup {
    pub left: u8,
    pub at: Pos,
    pub dir: Dir,
    pub shown: bool,
}

/// An item or a stack of items, in format 1.
#[derive(Clone, Copy, Deserialize)]
pub struct Item {
    pub kind: ItemId,
    pub count: u16,
    pub plus: i8,
    pub charges: u8,
    pub cursed: bool,
    pub rustproof: bool,
    pub appraised: bool,
    pub worn: bool,
}

/// The floor that the hero is on, in format 1.
#[derive(Deserialize)]
pub struct Level {
    pub stage: Stage,
    pub is_maze: bool,
    pub arrived: u32,
    pub exit: Pos,
    pub tiles: Tiles,
    pub rooms: Vec<Room>,
    pub house: Option<Rect>,
    pub chalk: Option<Pos>,
    pub loot: Vec<Loot>,
    pub traps: Vec<Trap>,
    pub remains: Vec<Remains>,
    pub raised: Vec<RaisedWall>,
    pub chart: Chart,
}

/// A room's bounds and lighting, in format 1.
#[derive(Deserialize)]
pub struct Room {
    pub bounds: Rect,
    pub lit: bool,
}

/// An item lying on the floor, in format 1.
#[derive(Deserialize)]
pub struct Loot {
    pub pos: Pos,
    pub item: Item,
    pub discarded: bool,
}

/// A trap on the floor, in format 1.
#[derive(Deserialize)]
pub struct Trap {
    pub pos: Pos,
    pub kind: TrapId,
    pub cover: Cover,
}

/// The bones of a slain monster that will rise again, in format 1.
#[derive(Deserialize)]
pub struct Remains {
    pub pos: Pos,
    pub kind: MonsterId,
    pub rank: u8,
    pub left: u8,
}

/// A temporary wall and the terrain under it, in format 1.
#[derive(Deserialize)]
pub struct RaisedWall {
    pub pos: Pos,
    pub over: Terrain,
    pub left: u8,
}

/// The hero's remembered map of the floor, in format 1.
#[derive(Deserialize)]
pub struct Chart {
    pub tiles: Tiles,
    pub loot: Vec<Loot>,
    pub traps: Vec<(Pos, TrapId)>,
}
