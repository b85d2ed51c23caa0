//! How a run starts, what can be asked of it and what can be seen of it, with the rules that anyone may reckon by.

mod body;
mod choices;
mod clues;
mod command;
mod event;
mod gait;
mod living;
mod melding;
mod odds;

mod reach;
mod ruleset;
mod setup;
mod shop;
mod view;

pub use body::{BOSS_SHARE, Body, has_room};
pub use clues::Clue;
pub use command::{Aim, Command, ItemRef, Letter, Refusal};
pub use event::{
    Arrival, Cause, Change, Ending, Event, Harmer, Hunger, Loss, Missile, Motion, Omen, Subject,
};
pub use gait::{Gait, share_of};
pub use living::{Entombed, LivingView, Pulse};
pub use melding::{MOST_CHARGES, MOST_PLUS, melded};
pub use odds::Fighter;

pub use reach::struck;
pub use ruleset::Ruleset;
pub use setup::Setup;
pub use shop::{ShopView, bill, lot};
pub use view::{
    ActorId, Demeanour, Goal, HeroView, Identity, ItemView, Look, LootView, MonsterView,
    RemainsView, Terms, View,
};
