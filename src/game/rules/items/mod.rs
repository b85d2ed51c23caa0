//! Rules for items: carrying, using, throwing, identifying and trading them.

pub mod falling;
pub mod identify;
pub mod missiles;
pub mod pack;
pub mod pots;
pub mod shop;
pub mod using;
