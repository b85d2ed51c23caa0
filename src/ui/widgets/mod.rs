//! The parts that several screens are built from, such as maps, lists and the status line.

mod camera;
mod floor_view;
mod hud;
mod in_sight;
mod map_view;
mod messages;
mod playback_controls;
mod run_layout;
mod selection_list;
mod sidebar;
mod status_line;
mod text_field;

pub use camera::Camera;
pub use floor_view::{FloorView, Pin};
pub use hud::Hud;
pub use map_view::MapView;
pub use messages::{message_lines, save_warning};
pub use playback_controls::PlaybackControls;
pub use run_layout::pack_area;
pub use selection_list::SelectionList;
pub use text_field::TextField;
