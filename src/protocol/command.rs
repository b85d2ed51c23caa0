//! What a player can ask for, and why it may be refused.

use serde::{Deserialize, Serialize};

use crate::floor::{Heading, Terrain};
use crate::grid::{Dir, Pos};

/// One move by the player. It holds every choice, such as direction and target, since the rules
/// never ask for more.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    /// Moves, or attacks what is in the way.
    Step(Dir),
    Strike(Dir),
    Wait,
    Stairs(Heading),
    /// Jumps into an adjacent chasm, to land on the next floor.
    Jump(Dir),
    PickUp,
    Drop(ItemRef),
    /// Puts an item down in place of the one underfoot, and takes that.
    Swap(ItemRef),
    Wear(ItemRef),
    TakeOff(ItemRef),
    /// Eats, reads, zaps or fills an item. `aim` defaults to the way that the hero faces, and `on`
    /// is the item for a scroll to work on or a pot to take.
    Use {
        item: ItemRef,
        aim: Option<Dir>,
        on: Option<ItemRef>,
    },
    Throw(ItemRef, Aim),
    /// Takes the item with this index out of a pot. To put one in, `Use` the pot on it.
    TakeOut(ItemRef, u8),
    /// Sells one item from a stack, or a whole stack of missiles.
    Sell(ItemRef),
    /// Pays for all the unpaid goods in the pack.
    Pay,
    /// Names an unidentified kind of item, which takes no time. An empty name removes the nickname.
    Nickname(ItemRef, String),
    Abandon,
}

impl Command {
    pub const LONGEST_NICKNAME: usize = 20;

    /// Whether the command takes or uses up the item that lies underfoot.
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

/// How a command refers to an item: by its letter in the pack, or as the one on the hero's tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ItemRef {
    Pack(Letter),
    Underfoot,
}

/// The letter that labels an item in the pack. It stays the same for as long as the item is
/// carried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Letter(pub char);

impl Letter {
    /// Every letter that an item in the pack can have. `z` is left out, as it stands for the item
    /// underfoot.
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

/// Where an item is thrown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    Along(Dir),
    /// At a tile, over walls and monsters. Only missiles that are lobbed can be aimed so.
    At(Pos),
}

/// Why a command cannot be carried out. A refusal changes nothing, and reveals nothing that the
/// player did not know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    RunOver,
    /// This terrain is in the way.
    Blocked(Terrain),
    NoChasm,
    NothingBelow,
    /// A guard is alive, and seals the exit.
    Guarded,
    TooDear,
    Unpaid,
    NoShop,
    NothingOwed,
    NotEmpty,
    PotFull,
    /// The pot gives back its contents only by being smashed.
    Stoppered,
    Rooted,
    NoStairs,
    /// These stairs lead back the way that the hero came.
    Sealed(Heading),
    NothingHere,
    NoSuchItem,
    PackFull,
    FloorFull,
    /// A step would attack a peaceful monster.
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
