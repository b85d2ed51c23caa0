//! The parameters of each floor generator, and their defaults. `recipe/settings.rs` describes each
//! one and gives its range.

use strum::{IntoStaticStr, VariantArray};

/// The parameters of the generator that scatters rectangular rooms and joins them with corridors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoomsRecipe {
    pub width: u32,
    pub height: u32,
    pub rooms: u32,
    pub room_min: u32,
    pub room_max: u32,
    pub links: Links,
    pub loops: u32,
}

/// How the rooms generator chooses which rooms to join: at random, or each to its nearest
/// neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Links {
    Random,
    Nearest,
}

/// The parameters of the maze generator, in which diggers called drillers tunnel, turn and split.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MazeRecipe {
    pub width: u32,
    pub height: u32,
    pub turn_min: u32,
    pub turn_max: u32,
    pub split_min: u32,
    pub split_max: u32,
    pub max_drillers: u32,
    pub starters: u32,
}

/// The parameters of the generator that divides a floor into a grid of sectors, with at most one
/// room in each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SectorsRecipe {
    pub width: u32,
    pub height: u32,
    pub across: u32,
    pub down: u32,
    pub shape: SectorPattern,
    pub rooms: u32,
    pub loops: u32,
    pub merged: u32,
    pub spurs: u32,
}

/// Which sectors of the grid the sectors generator uses: all, the outer ring, a winding line, or a
/// cross.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum SectorPattern {
    Grid,
    Ring,
    Line,
    Cross,
}

/// The parameters of the cave generator, which smooths random noise into caverns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CaveRecipe {
    pub width: u32,
    pub height: u32,
    pub rock: u32,
    pub smoothing: u32,
}

/// The parameters of the generator whose floors are rooms in the west half and a maze in the east.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ThresholdRecipe {
    pub width: u32,
    pub height: u32,
    pub rooms: u32,
    pub loops: u32,
}

impl Default for RoomsRecipe {
    fn default() -> Self {
        Self {
            width: 30,
            height: 30,
            rooms: 5,
            room_min: 3,
            room_max: 11,
            links: Links::Random,
            loops: 0,
        }
    }
}

impl Default for MazeRecipe {
    fn default() -> Self {
        Self {
            width: 121,
            height: 121,
            turn_min: 3,
            turn_max: 9,
            split_min: 3,
            split_max: 9,
            max_drillers: 0,
            starters: 1,
        }
    }
}

impl Default for SectorsRecipe {
    fn default() -> Self {
        Self {
            width: 56,
            height: 32,
            across: 4,
            down: 3,
            shape: SectorPattern::Grid,
            rooms: 0,
            loops: 0,
            merged: 0,
            spurs: 0,
        }
    }
}

impl Default for CaveRecipe {
    fn default() -> Self {
        Self { width: 55, height: 31, rock: 46, smoothing: 4 }
    }
}

impl Default for ThresholdRecipe {
    fn default() -> Self {
        Self { width: 53, height: 23, rooms: 4, loops: 1 }
    }
}
