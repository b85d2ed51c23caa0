//! What a player can ask for, and why it may be refused.

use serde::{Deserialize, Serialize};

use crate::grid::{Dir, Pos};
use crate::rng::Heading;

/// Complete when sent: menus and aiming finish first, and the rules never prompt.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    /// Moves, or attacks what is in the way.
    Step(Dir),
    Strike(Dir),
    Wait,
    Stairs(Heading),
    PickUp,
    Drop(ItemRef),
    Wear(ItemRef),
    TakeOff(ItemRef),
    /// With no direction, the hero's facing serves.
    Use {
        item: ItemRef,
        aim: Option<Dir>,
        on: Option<ItemRef>,
    },
    Throw(ItemRef, Aim),
    /// Takes no time. An empty name removes the nickname.
    Nickname(ItemRef, String),
    Abandon,
}

impl Command {
    pub const LONGEST_NICKNAME: usize = 20;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ItemRef {
    Pack(u8),
    Underfoot,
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
    Blocked,
    Rooted,
    NoStairs,
    Sealed(Heading),
    NothingHere,
    NoSuchItem,
    PackFull,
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
