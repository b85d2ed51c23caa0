//! What a player can ask for, and why it may be refused.

use serde::{Deserialize, Serialize};

use crate::floor::{Heading, Terrain};
use crate::grid::{Dir, Pos};

/// Complete when sent: menus and aiming finish first, and the rules never prompt.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    /// Moves, or attacks what is in the way.
    Step(Dir),
    Strike(Dir),
    Wait,
    Stairs(Heading),
    /// Into a chasm, and down a floor.
    Jump(Dir),
    PickUp,
    Drop(ItemRef),
    /// Puts an item down in place of the one underfoot, and takes that.
    Swap(ItemRef),
    Wear(ItemRef),
    TakeOff(ItemRef),
    /// With no direction, the hero's facing serves.
    Use {
        item: ItemRef,
        aim: Option<Dir>,
        on: Option<ItemRef>,
    },
    Throw(ItemRef, Aim),
    /// From a pot, by its place among the contents. Putting in is using the pot on an item.
    TakeOut(ItemRef, u8),
    /// One of it, or the whole of a heap.
    Sell(ItemRef),
    /// For all that is unpaid.
    Pay,
    /// Takes no time. An empty name removes the nickname.
    Nickname(ItemRef, String),
    Abandon,
}

impl Command {
    pub const LONGEST_NICKNAME: usize = 20;

    /// Whether it takes or spends what lies underfoot.
    pub fn claims_loot(&self) -> bool {
        match *self {
            Self::PickUp | Self::Swap(_) => true,
            Self::Wear(item) | Self::Throw(item, _) | Self::TakeOut(item, _) => {
                item == ItemRef::Underfoot
            }
            Self::Use { item, on, .. } => {
                item == ItemRef::Underfoot || on == Some(ItemRef::Underfoot)
            }
            _ => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ItemRef {
    Pack(Letter),
    Underfoot,
}

/// What an item is known by for as long as it is in the pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Letter(pub char);

impl Letter {
    /// `z` is kept for what lies underfoot.
    pub fn all() -> impl Iterator<Item = Self> {
        ('a'..='y').chain('A'..='Z').map(Self)
    }
}

impl ItemRef {
    pub fn key(self) -> char {
        match self {
            Self::Pack(letter) => letter.0,
            Self::Underfoot => 'z',
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    Along(Dir),
    /// For missiles that are lobbed.
    At(Pos),
}

/// A refusal changes nothing, and depends only on what the player knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    RunOver,
    /// By this terrain.
    Blocked(Terrain),
    NoChasm,
    NothingBelow,
    Guarded,
    TooDear,
    Unpaid,
    NoShop,
    NothingOwed,
    NotEmpty,
    PotFull,
    Stoppered,
    Rooted,
    NoStairs,
    Sealed(Heading),
    NothingHere,
    NoSuchItem,
    PackFull,
    FloorFull,
    Bystander,
    Cursed,
    NotUsable,
    NotWearable,
    NotWorn,
    NoCharges,
    NeedsItem,
    BadAim,
    AlreadyKnown,
    BadNickname,
}
