//! Traits: the permanent qualities of monsters and of worn items, such as flying or being
//! fireproof.

use serde::Deserialize;

use crate::content::Status;

/// A permanent quality of a creature. A monster has the traits of its kind, and the hero those of
/// whatever is worn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(strum::EnumIter))]
pub enum Trait {
    // What it is.
    Undead,
    Fungus,
    Stone,
    Stationary,
    Phasing,
    Flies,
    Swims,
    /// Swims, and never leaves the water of its own accord.
    Aquatic,
    /// Appears only where a layout places it, and survives effects that kill outright. It includes
    /// `Unchanging` and `Resolute`.
    Boss,
    /// The hero always hears where this monster is, and where it digs.
    Loud,
    /// A shopkeeper, which makes a shop of the room that it is placed in. It includes
    /// `Invulnerable`, `Unchanging` and `Resolute`.
    Keeper,
    /// The creature cannot be harmed, and so attacking it never provokes it.
    Invulnerable,
    /// The monster cannot be split, or turned into another kind against its will.
    Unchanging,
    /// Any status wears off this creature within a few turns.
    Resolute,

    // How a monster behaves.
    Erratic,
    Timid,
    DeepSleeper,
    Hoards,
    /// Seeks out items on the ground, and swallows them.
    Gobbles,
    Disguised,
    Shy,
    OneBlow,
    Hears(u8),
    Revives(u8),

    // How it fights.
    Reach,
    Arc,
    Backstab,
    Digs,
    Piercing,
    /// Thrown missiles do as much damage as a blow, instead of a fraction of it.
    Marksman,
    /// The creature turns missiles aside and halves the blows that it takes, until it attacks.
    #[serde(rename = "Guarded")]
    Parries,
    Armoured,
    Reflects,
    Fireproof,
    Thorns(u8),
    Immune(Status),
    Latched,
    Rustproof,

    // How the hero fares.
    Hunger(u16),
    Regeneration(u16),
    Stealthy,
    SensesStairs,
    SeesTraps,
}

impl Trait {
    /// Whether having this trait means having another.
    #[inline]
    pub fn includes(self, other: Self) -> bool {
        use Trait::*;
        self == other
            || matches!(
                (self, other),
                (Keeper, Invulnerable) | (Keeper | Boss, Unchanging | Resolute)
            )
    }

    /// Whether a monster keeps this trait under [`Status::Sealed`], which removes its skills but
    /// not its nature.
    pub fn survives_sealing(self) -> bool {
        use Trait::*;
        matches!(
            self,
            Undead
                | Fungus
                | Stone
                | Stationary
                | Phasing
                | Swims
                | Aquatic
                | OneBlow
                | Boss
                | Loud
                | Keeper
                | Invulnerable
                | Unchanging
                | Resolute
        )
    }

    /// Whether this trait changes nothing on the screen at once, so that a ring with it stays
    /// unidentified when put on.
    pub fn is_subtle(self) -> bool {
        use Trait::*;
        matches!(self, Hunger(_) | Regeneration(_) | Stealthy | Immune(_) | Latched | Piercing)
    }
}
