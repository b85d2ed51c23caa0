//! The achievements that a run can earn, and what each asks for.

use strum::{IntoStaticStr, VariantArray};

/// An achievement that a run can earn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Feat {
    Homecoming,
    Daylight,
    Specialist,
    Delver,
    Undermost,
    Bottomless,
    Giantslayer,
    Outranked,
    Sweeper,
    Shover,
    Poacher,
    Locksmith,
    Smith,
    Potter,
    Spendthrift,
    Getaway,
    Leap,
    Whisker,
    Naturalist,
    Scholar,
}

impl Feat {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Homecoming => "Win any dungeon.",
            Self::Daylight => "Carry a prize all the way back up.",
            Self::Specialist => "Win with a kit of your choosing.",
            Self::Delver => "Reach floor 10.",
            Self::Undermost => "Reach floor 20.",
            Self::Bottomless => "Reach floor 40.",
            Self::Giantslayer => "Slay a boss.",
            Self::Outranked => "Slay a monster of the third rank or higher.",
            Self::Sweeper => "Slay three monsters in one move.",
            Self::Shover => "See a monster into water, a chasm or lava.",
            Self::Poacher => "Have a monster spring a trap.",
            Self::Locksmith => "Unlock a door.",
            Self::Smith => "Meld two things.",
            Self::Potter => "Smash a pot.",
            Self::Spendthrift => "Pay 1,000 gold at once.",
            Self::Getaway => "Rob a shop, and live to see the next floor.",
            Self::Leap => "Fall to the next floor, and land.",
            Self::Whisker => "Take the stairs with a tenth of your health or less.",
            Self::Naturalist => "Meet 30 kinds of monster in one run.",
            Self::Scholar => "Come to know 40 kinds of item in one run.",
        }
    }
}
