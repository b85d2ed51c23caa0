//! The state of a run, and queries on it. The rules that change it are in `game::rules`.

mod actor;
mod belongings;
mod checksum;
mod furniture;
mod item;
mod level;
mod living;
mod lore;
mod places;
pub mod reconcile;
mod room;
pub mod sanity;
mod state;

pub use actor::{Acquaintance, Actor, Mind, Mood, Who, Windup};
pub use furniture::{Cover, Fire, Loot, RaisedWall, Remains, Shop, Trap};
pub use item::{Item, Serial, Serials};
pub use level::{Chart, Level, Way, has_glow};
pub use living::{LivingFloor, Tombs};
pub use lore::{Lore, is_fit_nickname};
pub use room::Room;
pub use state::{BELLY_POINT, Senses, State};
