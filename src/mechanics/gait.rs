//! Which terrain a creature can cross: by walking, swimming, flying or passing through walls.

use crate::content::Trait;
use crate::floor::Terrain;

/// The ways in which a creature can move, gathered from its traits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mobility {
    pub flies: bool,
    pub phases: bool,
    pub stays_put: bool,
    swims: bool,
    keeps_to_water: bool,
    is_fireproof: bool,
}

impl Mobility {
    pub fn of(traits: impl Iterator<Item = Trait>) -> Self {
        let mut gait = Self::default();
        traits.for_each(|each| match each {
            Trait::Flies => gait.flies = true,
            Trait::Phasing => gait.phases = true,
            Trait::Stationary => gait.stays_put = true,
            Trait::Swims => gait.swims = true,
            Trait::Aquatic => {
                gait.swims = true;
                gait.keeps_to_water = true;
            }
            Trait::Fireproof => gait.is_fireproof = true,
            _ => {}
        });
        gait
    }

    /// Whether the creature can be on some terrain without falling in.
    #[inline]
    pub fn bears(self, terrain: Terrain) -> bool {
        terrain.is_walkable()
            || terrain.is_gulf() && (self.flies || self.phases)
            || terrain == Terrain::Water && self.swims
            || terrain == Terrain::Lava && self.is_fireproof
    }

    /// Whether the creature would step onto some terrain by choice. One that lives in water never
    /// leaves it.
    #[inline]
    pub fn enters(self, terrain: Terrain) -> bool {
        if self.keeps_to_water { terrain == Terrain::Water } else { self.bears(terrain) }
    }
}

/// A percentage of a creature's maximum health, rounded up. Fire, lava and falls do their damage
/// this way.
pub fn share_of(max_hp: u16, percent: u8) -> u16 {
    (u32::from(max_hp) * u32::from(percent)).div_ceil(100) as u16
}
