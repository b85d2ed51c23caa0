//! What a level holds besides terrain and creatures: loot, traps, fires, bones, temporary walls and
//! its shop.

use serde::{Deserialize, Serialize};

use super::Item;
use crate::content::{MonsterId, TrapId};
use crate::floor::Terrain;
use crate::grid::{Pos, Rect};
use crate::protocol::{Payment, ShopView};

/// A floor's shop: where it is, and whether it has been visited or robbed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Shop {
    /// The shop's floor, on which its goods lie.
    pub carpet: Rect,
    pub door: Pos,
    /// Where the keeper stands while nothing is owed.
    pub post: Pos,
    /// The turn on which it was robbed.
    pub robbed: Option<u32>,
    /// The hero has been inside the shop.
    pub is_known: bool,
}

impl Shop {
    pub fn front(self) -> ShopView {
        ShopView { carpet: self.carpet, door: self.door, is_robbed: self.robbed.is_some() }
    }
}

/// An item that lies on the floor.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Loot {
    pub pos: Pos,
    pub item: Item,
    /// The hero put it down, so walking over it does not pick it up.
    pub discarded: bool,
    pub terms: Payment,
}

impl Loot {
    pub fn at(pos: Pos, item: Item) -> Self {
        Self { pos, item, discarded: false, terms: Payment::Free }
    }
}

/// One burning tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fire {
    pub pos: Pos,
    /// The player has been shown the fire. It spreads only after that.
    pub shown: bool,
}

/// A trap on the floor, whether or not the hero knows of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Trap {
    pub pos: Pos,
    pub kind: TrapId,
    pub cover: Cover,
}

/// How well a trap is hidden. It is fixed when the trap is set, so that searching a tile repeatedly
/// gains nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Cover {
    /// Visible whenever its tile is.
    Plain,
    /// Noticed when the hero stands beside it.
    Slight,
    /// Found only by springing it, or by magic.
    Perfect,
}

/// The bones of a slain monster, which will rise again in `left` turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Remains {
    pub pos: Pos,
    pub kind: MonsterId,
    pub rank: u8,
    pub left: u8,
}

/// A temporary wall made by an effect, which crumbles in `left` turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RaisedWall {
    pub pos: Pos,
    /// The terrain that the tile returns to when the wall crumbles.
    pub over: Terrain,
    pub left: u8,
}
