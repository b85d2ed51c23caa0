//! The types that pass between a game and whoever plays it.
//!
//! A run starts from a [`Setup`]. A player sends a [`Command`], gets back [`Event`]s or a
//! [`Refusal`], and looks at a [`View`]. The `questions` folder has what can be worked out from a
//! view.

mod choices;
mod clues;
mod command;
mod event;
mod living;
mod melding;

mod ruleset;
mod setup;
mod shop;
mod view;

pub use clues::Clue;
pub use command::{Aim, Command, ItemRef, Letter, Refusal};
pub use event::{
    Arrival, Cause, Change, Ending, Event, Harmer, Hunger, Loss, Missile, Motion, Notice, Subject,
};
pub use living::{Entombed, LivingState, LivingView};
pub use melding::{MOST_CHARGES, MOST_PLUS, melded};

pub use ruleset::Ruleset;
pub use setup::Setup;
pub use shop::{ShopView, bill, lot};
pub use view::{
    ActorId, Demeanour, Goal, HeroView, Identity, ItemView, Look, LootView, MonsterView,
    RemainsView, Terms, View,
};
