//! What 0.1.0 wrote. These never change.
//!
//! Words that only ever gain meanings, such as a direction, a status or a message, are read as they are now.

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

#[derive(Deserialize)]
pub struct Label {
    pub summary: Summary,
    pub edition: Edition,
    pub journal: JournalMark,
    pub body_crc: u32,
}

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

#[derive(Deserialize)]
pub struct Heading {
    pub part: u32,
    pub edition: Edition,
    pub start: Start,
}

#[derive(Deserialize)]
pub enum Start {
    New(Setup),
    Midway(Box<State>),
}

#[derive(Deserialize)]
pub enum Command {
    Step(Dir),
    Strike(Dir),
    Wait,
    Stairs(floor::Heading),
    PickUp,
    /// It took up whatever lay there already.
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

#[derive(Clone, Copy, Deserialize)]
pub enum ItemRef {
    /// By its place in the pack.
    Pack(u8),
    Underfoot,
}

#[derive(Deserialize)]
pub struct Body {
    pub state: State,
    pub log: Log,
}

#[derive(Deserialize)]
pub struct Setup {
    pub course: Course,
    pub seed: Seed,
    pub start: Stage,
    pub peaceful: bool,
    #[serde(default)]
    pub chose_depth: bool,
}

#[derive(Deserialize)]
pub enum Course {
    Dungeon(DungeonId),
    Practice { name: String, plans: Vec<Plan> },
}

#[derive(Deserialize)]
pub enum Plan {
    Recipe(Recipe),
    Fixed(Tiles),
}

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

#[derive(Deserialize)]
pub struct Lore {
    pub unidentified: Vec<ItemId>,
    pub looks: Vec<u16>,
    pub nicknames: Vec<((Class, u16), String)>,
}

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

#[derive(Deserialize)]
pub enum Mood {
    Dozing,
    Lurking(Item),
    Wandering,
    Hunting,
    Escaping,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Windup {
    pub left: u8,
    pub at: Pos,
    pub dir: Dir,
    pub shown: bool,
}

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

#[derive(Deserialize)]
pub struct Room {
    pub bounds: Rect,
    pub lit: bool,
}

#[derive(Deserialize)]
pub struct Loot {
    pub pos: Pos,
    pub item: Item,
    pub discarded: bool,
}

#[derive(Deserialize)]
pub struct Trap {
    pub pos: Pos,
    pub kind: TrapId,
    pub cover: Cover,
}

#[derive(Deserialize)]
pub struct Remains {
    pub pos: Pos,
    pub kind: MonsterId,
    pub rank: u8,
    pub left: u8,
}

#[derive(Deserialize)]
pub struct RaisedWall {
    pub pos: Pos,
    pub over: Terrain,
    pub left: u8,
}

#[derive(Deserialize)]
pub struct Chart {
    pub tiles: Tiles,
    pub loot: Vec<Loot>,
    pub traps: Vec<(Pos, TrapId)>,
}
