//! What the player knows of a floor's shop, and what the hero owes it.

use crate::content::Class;
use crate::grid::{Pos, Rect};
use crate::protocol::View;

/// A shop that the hero has visited. `carpet` is its floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShopView {
    pub carpet: Rect,
    pub door: Pos,
    pub is_robbed: bool,
}

impl ShopView {
    /// Whether a hero on this tile counts as inside the shop, and it is still open.
    pub fn serves(&self, pos: Pos) -> bool {
        !self.is_robbed && (self.carpet.contains(pos) || pos == self.door)
    }
}

/// How many items of a stack are sold, stolen or potted at once: all of a heap such as missiles,
/// and otherwise one.
pub fn lot(class: Class, count: u16) -> u16 {
    if class.is_heaped() { count } else { 1 }
}

impl View<'_> {
    pub fn owed(&self) -> u32 {
        bill(self.pack.iter().map(|item| item.unpaid))
    }

    pub fn is_shopping(&self) -> bool {
        self.shop.is_some_and(|shop| shop.serves(self.hero.pos))
    }

    pub fn is_thief(&self) -> bool {
        self.shop.is_some_and(|shop| shop.is_robbed)
    }
}

/// The sum of the prices that are still to be paid.
pub fn bill(prices: impl Iterator<Item = Option<u32>>) -> u32 {
    prices.flatten().fold(0, u32::saturating_add)
}
