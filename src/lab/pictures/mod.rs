//! Drawing floors as PNG and GIF images, and the overlays that those share with the lab's map.

pub(super) mod floor_png;
pub(super) mod growth_gif;
pub mod overlay;
mod tile_colours;

pub use tile_colours::ColourScheme;
