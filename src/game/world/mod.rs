//! The state of a run, and queries on it. The rules that change it are in `game::rules`.

mod actor;
mod checksum;
pub mod invariants;
mod inventory;
mod item;
mod item_knowledge;
mod level;
mod level_contents;
mod living;
mod placement;
pub mod reconcile;
mod room;
mod state;

pub use actor::{Acquaintance, Actor, Mind, Mood, Who, Windup};
pub use item::{Item, Serial, Serials};
pub use item_knowledge::{Lore, is_fit_nickname};
pub use level::{Chart, Level, Way, has_glow};
pub use level_contents::{Cover, Fire, Loot, RaisedWall, Remains, Shop, Trap};
pub use living::{LivingFloor, Tombs};
pub use room::Room;
pub use state::{BELLY_POINT, Senses, State};
