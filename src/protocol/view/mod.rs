//! What the player knows of a game. Hidden facts are left out altogether, so that nothing built on
//! a view can reveal them.

mod creatures;
mod items;
mod living;
mod shop;

pub use creatures::{ActorId, Demeanour, HeroView, MonsterView, RemainsView};
pub use items::{Clue, Identity, ItemView, Look, LootView, Payment};
pub use living::{Buried, LivingState, LivingView};
pub use shop::{ShopView, bill, lot};

use serde::{Deserialize, Serialize};

use super::{Ending, ItemRef, Ruleset};
use crate::content::{DungeonId, ItemId, PaletteId, TrapId};
use crate::floor::{Stage, Style, Tiles};
use crate::grid::{Dir, Pos, Rect, Shared, Sight};

/// Everything that the player knows at one moment. The screen, the bots and the forecast see a game
/// only through this.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View<'a> {
    pub rules: Ruleset,
    /// The dungeon that is being played, or `None` in practice on a recipe or layout.
    pub dungeon: Option<DungeonId>,
    pub turn: u32,
    /// Half of the turn has gone, as it can for a hasted hero.
    pub is_mid_turn: bool,
    pub turns_on_floor: u32,
    pub stage: Stage,
    pub style: Style,
    pub palette: PaletteId,
    pub goal: Goal,
    /// Where the goal is, once it has been seen.
    pub goal_at: Option<Pos>,
    /// The terrain as the hero remembers it; void is unknown.
    pub chart: &'a Shared<Tiles>,
    /// The rooms that the hero has stood in and found lit.
    pub lit_rooms: &'a [Rect],
    pub sight: &'a Sight,
    pub hero: HeroView<'a>,
    /// The monsters that are seen or heard, with the nearest threat first.
    pub monsters: Vec<MonsterView<'a>>,
    /// The items on the floor that are seen or remembered, in reading order.
    pub loot: Vec<LootView>,
    /// The known traps, in reading order.
    pub traps: &'a [(Pos, TrapId)],
    /// Bones in sight that will rise again.
    pub remains: Vec<RemainsView>,
    /// Walls that the hero has seen raised, with the turns until each crumbles.
    pub crumbling: Vec<(Pos, u8)>,
    /// The tiles where an announced attack will land, or where fire is or is about to be.
    pub marked: Vec<Pos>,
    pub fires: Vec<Pos>,
    pub living: LivingView<'a>,
    /// If the hero is cut off from the exit, the turns until they are moved back across.
    pub stranded: Option<u8>,
    /// The tile that the hero has marked to return to.
    pub chalk: Option<Pos>,
    /// The first step towards the goal, for a hero whose gear senses it.
    pub draught: Option<Dir>,
    pub pack: Vec<ItemView>,
    pub unidentified: &'a [ItemId],
    pub nicknames: &'a [(Look, String)],
    pub clues: &'a [(Look, Clue)],
    /// The contents of each pot in the pack or underfoot, with the pot that holds them.
    pub potted: Vec<(ItemRef, ItemView)>,
    pub shop: Option<ShopView>,
    /// The kind of missile that was thrown last.
    pub quiver: Option<ItemId>,
    pub ending: Option<Ending>,
}

/// What the hero is looking for on this floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    StairsDown,
    Prize,
    StairsUp,
}
