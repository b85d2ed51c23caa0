//! Parts that several screens draw.

mod atlas;
mod board;
mod camera;
mod hud;
mod list;
mod messages;
mod panes;
mod roll;
mod sidebar;
mod status;
mod transport;

pub use atlas::{Atlas, Pin};
pub use board::Board;
pub use camera::Camera;
pub use hud::Hud;
pub use list::List;
pub use messages::{message_lines, save_warning};
pub use panes::over_map;
pub use transport::Transport;
