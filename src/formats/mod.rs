//! Reading and writing map files: Undermaze's own formats, and those of other tools such as Tiled
//! and LDtk.

mod amend;
mod floor_json;
mod foreign;
mod import;
mod import_context;
mod json_tree;
mod text_map;
mod unsupported;
mod wall_naming;

pub use amend::{amended, is_alike};
pub use floor_json::FloorJson;
pub use foreign::{png, rexpaint, tiled};
pub use import::{Import, import, import_file, read_layouts};
pub use text_map::legend::{MOST_THINGS, parse_thing};
pub use text_map::write::{as_digits, to_csv, to_digits, to_layout_file, to_text};
pub use wall_naming::{WALL_OPTION, WallNaming, terrain_named, without_advice};
