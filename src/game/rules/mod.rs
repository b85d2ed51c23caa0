//! What happens in the game, with one file for each mechanic.
//!
//! A command is tested by `check` and carried out by `action`. Then `turn_order` lets the monsters
//! and the floor act, and `sight` records what the hero now perceives.

pub mod action;
pub mod check;
pub mod creatures;
pub mod floors;
pub mod ground;
pub mod items;
pub mod living;
pub mod losses;
pub mod sight;
pub mod turn_order;
