//! A shop, as its customer knows it.

use super::View;
use crate::content::Class;
use crate::grid::{Pos, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShopView {
    pub carpet: Rect,
    pub door: Pos,
    pub is_robbed: bool,
}

impl ShopView {
    /// Whether someone there can trade, and has not left.
    pub fn serves(&self, pos: Pos) -> bool {
        !self.is_robbed && (self.carpet.contains(pos) || pos == self.door)
    }
}

/// How many of a stack change hands at once.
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
