//! The types that pass between a game and whoever plays it.
//!
//! A run starts from a [`Setup`]. A player sends a [`Command`], gets back [`Event`]s or a
//! [`Refusal`], and looks at a [`View`]. The `questions` folder has what can be worked out from a
//! view.

mod command;
mod event;
mod questions;

mod ruleset;
mod setup;

mod view;

pub use command::{Aim, Command, ItemRef, Letter, Refusal};
pub use event::{
    Arrival, Cause, Change, Ending, Event, HarmSource, Hunger, Loss, Missile, Motion, Notice,
    Subject,
};

pub use questions::{MOST_CHARGES, MOST_PLUS, melded};

pub use ruleset::Ruleset;
pub use setup::Setup;

pub use view::{
    ActorId, Buried, Clue, Demeanour, Goal, HeroView, Identity, ItemView, LivingState, LivingView,
    Look, LootView, MonsterView, Payment, RemainsView, ShopView, View, bill, lot,
};
