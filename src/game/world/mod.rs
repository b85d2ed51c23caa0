//! What is: the state of a run, and what can be asked of it. Nothing here makes anything happen.

mod actor;
mod belongings;
mod checksum;
mod item;
mod level;
mod living;
mod lore;
pub mod refit;
pub mod sanity;
mod state;

pub use actor::{Acquaintance, Actor, HIGHEST_RANK, Mind, Mood, Who, Windup};
pub use item::{Item, Serial, Serials};
pub use level::{Chart, Cover, Fire, Level, Loot, RaisedWall, Remains, Room, Shop, Trap, Way};
pub use living::{Living, Tombs};
pub use lore::{Lore, is_fit_nickname};
pub use state::{BELLY_POINT, Senses, State};
