//! Standing qualities. A monster has its kind's; the hero has those of whatever is worn.

use serde::Deserialize;

use crate::content::Status;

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
    /// Appears only where it is drawn, shakes off statuses, and survives what would end another at once.
    Boss,
    /// The hero hears where it is, and where it digs.
    Loud,
    /// Makes a shop of the room that it is drawn in. It has the next three traits too.
    Keeper,
    /// Cannot be harmed, and so is never provoked.
    Invulnerable,
    /// Cannot be split, or turned into another kind against its will.
    Unchanging,
    /// Shakes off any status within a few turns.
    Resolute,

    // How a monster behaves.
    Erratic,
    Timid,
    DeepSleeper,
    Hoards,
    /// Seeks out what lies about, and swallows it.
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
    /// Throws with all the force of a blow.
    Marksman,
    /// Turns missiles aside and halves blows, until it swings.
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

    /// Sealing takes away what a monster does, but not what it is.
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

    /// Wearing it changes nothing on the screen, so a ring can keep it secret until it acts.
    pub fn is_subtle(self) -> bool {
        use Trait::*;
        matches!(self, Hunger(_) | Regeneration(_) | Stealthy | Immune(_) | Latched | Piercing)
    }
}
