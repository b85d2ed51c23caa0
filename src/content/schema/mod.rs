//! The shape of each kind of entry in the asset files: what a modder can write, as Rust types.

pub(super) mod dungeon;
pub(super) mod effect;
pub(super) mod item;
pub(super) mod kit;
pub(super) mod living_floor;
pub(super) mod monster;
pub(super) mod palette;
pub(super) mod puzzle;
pub(super) mod rank;
pub(super) mod traits;
pub(super) mod trap;
pub(super) mod tuning;
pub(super) mod vault;

/// The values that serde fills in for fields that an entry leaves out.
mod defaults {
    pub fn one() -> (u16, u16) {
        (1, 1)
    }

    pub fn runes() -> u8 {
        3
    }

    pub fn always() -> u8 {
        100
    }

    pub fn weight() -> u16 {
        10
    }

    pub fn any_danger() -> (u8, u8) {
        (1, u8::MAX)
    }
}

/// An entry's spawn weight on a floor of some danger level: `weight` within its danger range, and
/// otherwise 0.
fn weight_at(danger: u8, (least, most): (u8, u8), weight: u16) -> u16 {
    if (least..=most).contains(&danger) { weight } else { 0 }
}
