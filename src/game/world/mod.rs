//! The state of a run, and queries on it. The rules that change it are kept apart from it.

mod actor;
mod checksum;
mod effect_damage;
pub mod invariants;
mod inventory;
mod item;
mod item_knowledge;
mod level;
mod level_contents;
mod living;
mod mind;
mod placement;
pub mod reconcile;
mod room;
mod senses;
mod state;

pub use actor::{Actor, Who};
pub use item::{Item, Serial, Serials};
pub use item_knowledge::{ItemKnowledge, is_fit_nickname};
pub use level::{Chart, ExitAccess, Level, has_glow};
pub use level_contents::{Cover, Fire, Loot, RaisedWall, Remains, Shop, Trap};
pub use living::{BuriedThings, LivingFloor};
pub use mind::{Acquaintance, Mind, Mood, Windup};
pub use room::Room;
pub use senses::Senses;
pub use state::{BELLY_POINT, State};
