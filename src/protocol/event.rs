//! Facts in the past tense, as the hero perceived them.

use serde::{Deserialize, Serialize};

use super::{ActorId, Goal, ItemView, Terms};
use crate::content::{Class, DungeonId, ItemId, LivingKind, MonsterId, Status, TrapId};
use crate::floor::{Stage, Terrain};
use crate::grid::Pos;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Arrived(Stage, Arrival),
    /// A band of a dungeon that has a name, by one of its depths.
    Entered(DungeonId, u16),
    /// The way on is sealed while this monster lives.
    Guarded(Subject),
    /// The rooms have given way to the dungeon's first maze.
    EnteredMazes,
    /// The floor has begun to move, or will.
    Stirred(LivingKind),
    /// A tunnel has reached a monster in the rock.
    Freed(Subject),
    HunterWoke(Subject),
    Sighted(Goal),
    TookPrize,
    Ended(Ending),
    Notice(Notice),
    Tremor(u8),

    Spotted(Subject),
    Woke(Subject),
    Unmasked(Subject),
    /// A monster used one of its abilities, or began to.
    Acted(Subject, u8),
    /// The ability that a monster announced is taking effect.
    Released(Subject, u8),
    /// An attack will land on the marked tiles.
    Threatened,
    Interrupted(Subject),

    Hit {
        by: Subject,
        whom: Subject,
        at: Pos,
        damage: u16,
    },
    Missed {
        by: Subject,
        whom: Subject,
    },
    /// A blow that does no damage has landed, and may carry some other effect.
    Touched {
        by: Subject,
        whom: Subject,
    },
    Hurt {
        whom: Subject,
        at: Pos,
        damage: u16,
        /// Left out where the event before it names the cause.
        from: Option<Harmer>,
    },
    Parried(Subject),
    Reflected(Subject),
    Killed {
        whom: Subject,
        exp: u32,
    },
    Collapsed(Subject),
    Rose(Subject),
    /// The remains of a monster of this kind and rank will not rise again.
    Crushed(MonsterId, u8),
    Divided(Subject),
    Morphed(Subject, Subject),
    Promoted(Subject),
    Escaped(Subject),
    /// The tiles, in order, that something was seen to cross or cover.
    Flew(Missile, Vec<Pos>),

    LevelledUp(u8),
    Healed(Subject, u16),
    Toughened(Subject),
    Fed,
    GrewHungry(Hunger),
    StrengthChanged(Subject, i8),
    Gained(Subject, Status),
    Lost(Subject, Status),
    Resisted(Subject),
    Moved(Subject, Motion),
    /// Into water, a chasm or lava.
    Plunged(Subject, Terrain),
    ItemLost(ItemView, Loss),
    /// Something that the hero wears has acted of its own accord.
    GearActed(ItemView),
    Paid(u32),
    Sold(ItemView, u32),
    /// The hero is a thief, of goods priced at so much.
    Robbed(u32),
    /// With the kind of all its monsters, if it has a theme.
    EnteredHouse(Option<MonsterId>),
    /// An item, into a pot.
    Potted(ItemView, ItemView),
    TookOut(ItemView),
    Smashed(ItemView),

    PickedUp(ItemView),
    PassedOver(ItemView, Terms),
    Dropped(Subject, ItemView),
    Wore(ItemView),
    TookOff(ItemView),
    Used(ItemView),
    Threw(ItemView),
    Changed(ItemView, Change),
    Stole(Subject, ItemView),
    Devoured(Subject, ItemView),
    /// From the floor.
    Gobbled(Subject, ItemView),

    NoticedTrap(TrapId),
    Sprang(TrapId, Option<Subject>),
    LiftedTrap(TrapId),
    LaidTrap(TrapId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Hero,
    Monster { id: ActorId, kind: MonsterId, rank: u8 },
    Unseen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    Began,
    Walked,
    Fell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Won,
    Died(Cause),
    Abandoned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    /// Its kind and rank. Releases before 0.3.0 did not save the rank.
    Monster(MonsterId, #[serde(default)] u8),
    Trap(TrapId),
    Item(ItemId),
    Starvation,
    Fire,
    Lava,
    /// A tile that filled.
    Rock,
    /// The hero's own blow come back, or a fall.
    Mishap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hunger {
    Fed,
    Hungry,
    Famished,
    Starving,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Pushed,
    Pulled,
    Swapped,
    Warped,
    Fell,
    Washed,
    Scrambled,
    Shoved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missile {
    Item(Class),
    Bolt,
    Flame,
    Burst,
}

/// What a loss of health came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Harmer {
    Creature(Subject),
    Fire,
    Hunger,
}

/// How an item came to be gone for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// In water, a chasm or lava.
    Sank(Terrain),
    /// Under rock that filled its tile.
    Buried,
    /// The floor had no tile left for it to lie on.
    NoRoom,
    FellWithCarrier,
    CarriedOff,
    Digested,
    /// A shop's carpet had no room for it.
    BackRoom,
    /// It was spent on something that the hero could not see.
    HitUnseen,
}

/// How an item was changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Identified,
    /// A scroll that needs a choice was recognised instead of spent.
    Recognised,
    Enchanted,
    Corroded,
    Rustproofed,
    Cursed,
    Uncursed,
    Transmuted,
    Recharged,
    Toasted,
    Blunted,
    Melded,
    Vanished,
    Drained,
}

/// Things that happen to the floor, or to nobody in particular.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Welcomed,
    /// The hero has left a shop by accident, and its goods have not.
    GoodsStayed,
    Stoppered,
    GroundChanged,
    /// A melding pot has nothing yet to join an item to.
    Humming,
    Famished,
    Mapped,
    Revealed,
    Dug,
    WallRose,
    Darkened,
    Chalked,
    Clamour,
    Unlocked,
    Unsealed,
    Kindled,
    BridgeFell,
    /// The last tunnel of a waking floor is dug, or a shifting one has lost its ruler.
    Stilled,
    /// Something loud has dug close by.
    Grinding,
    SectorDoomed,
    SectorFilled,
    CutOff,
    OthersVanished,
    Stumbled,
    Whiffed,
    Nothing,
}

impl Event {
    /// Whether the hero has lost health or come under a new threat.
    pub fn is_alarming(&self) -> bool {
        use Subject::Hero;
        match self {
            Self::Hit { whom: Hero, .. }
            | Self::Hurt { whom: Hero, .. }
            | Self::Touched { whom: Hero, .. }
            | Self::Missed { whom: Hero, .. } => true,
            Self::Stole(..)
            | Self::Devoured(..)
            | Self::Sprang(_, Some(Hero))
            | Self::Moved(Hero, _) => true,
            _ => self.is_new_threat(),
        }
    }

    /// Whether keys that were pressed before the player saw this should be dropped.
    pub fn is_new_threat(&self) -> bool {
        matches!(
            self,
            Self::Spotted(_)
                | Self::Woke(_)
                | Self::Unmasked(_)
                | Self::Rose(_)
                | Self::Threatened
                | Self::HunterWoke(_)
                | Self::EnteredHouse(_)
                | Self::Robbed(_)
                | Self::Notice(Notice::SectorDoomed)
        )
    }
}
