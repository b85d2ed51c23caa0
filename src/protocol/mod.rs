//! Plain data: how a run starts, what can be asked of it, and what can be seen of it.

mod command;
mod event;
mod odds;
mod setup;
mod view;

pub use command::{Aim, Command, ItemRef, Refusal};
pub use event::{Arrival, Cause, Change, Ending, Event, Hunger, Missile, Motion, Omen, Subject};
pub use odds::Fighter;
pub use setup::Setup;
pub use view::{
    Demeanour, Goal, HeroView, Identity, Inhabitant, ItemView, Look, LootView, MonsterView, View,
};
