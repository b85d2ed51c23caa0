//! What a level holds besides terrain and creatures.

use serde::{Deserialize, Serialize};

use super::Item;
use crate::content::{MonsterId, TrapId};
use crate::floor::Terrain;
use crate::grid::{Pos, Rect};
use crate::protocol::{ShopView, Terms};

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
    pub fn front(self) -> ShopView {
        ShopView { carpet: self.carpet, door: self.door, is_robbed: self.robbed.is_some() }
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
    /// What the tile goes back to.
    pub over: Terrain,
    pub left: u8,
}
