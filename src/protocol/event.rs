//! The events that a command gives back: what happened, as far as the hero perceived it.

use serde::{Deserialize, Serialize};

use super::{ActorId, Goal, ItemView, Payment};
use crate::content::{Class, DungeonId, ItemId, LivingKind, MonsterId, Status, TrapId};
use crate::floor::{Stage, Terrain};
use crate::grid::Pos;

/// One thing that the hero saw or heard happen. The log turns these into messages, and the screen
/// into animations.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Arrived(Stage, Arrival),
    /// The hero has entered a named region of a dungeon, the one that holds this depth.
    Entered(DungeonId, u16),
    /// This monster is a guard: the floor's exit is sealed while it lives.
    Guarded(Subject),
    /// The rooms have given way to the dungeon's first maze.
    EnteredMazes,
    /// The hero is on a living floor of this kind.
    Stirred(LivingKind),
    /// A tunnel has reached a monster in the rock.
    Freed(Subject),
    HunterWoke(Subject),
    /// The hero has seen the floor's stairs or prize for the first time.
    Sighted(Goal),
    TookPrize,
    Ended(Ending),
    Notice(Notice),
    /// The floor shook because the hero has lingered. The number counts the warnings so far.
    Tremor(u8),

    /// A monster has come into sight.
    Spotted(Subject),
    Woke(Subject),
    /// What looked like an item has turned out to be a monster.
    Unmasked(Subject),
    /// A monster used the ability with this index, or began to wind it up.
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
    /// A creature lost health other than by a blow or a missile.
    Hurt {
        whom: Subject,
        at: Pos,
        damage: u16,
        /// The source of the damage. It is `None` where the previous event has already named it.
        from: Option<HarmSource>,
    },
    Parried(Subject),
    Reflected(Subject),
    Killed {
        whom: Subject,
        exp: u32,
    },
    /// A slain monster left bones that will rise again.
    Collapsed(Subject),
    Rose(Subject),
    /// The remains of a monster of this kind and rank will not rise again.
    Crushed(MonsterId, u8),
    Divided(Subject),
    Morphed(Subject, Subject),
    Promoted(Subject),
    Escaped(Subject),
    /// A missile, bolt or burst was seen to cross these tiles, in order.
    Flew(Missile, Vec<Pos>),

    LevelledUp(u8),
    Healed(Subject, u16),
    Toughened(Subject),
    Fed,
    GrewHungry(Hunger),
    StrengthChanged(Subject, i8),
    Gained(Subject, Status),
    Lost(Subject, Status),
    /// An effect did nothing to this creature.
    Resisted(Subject),
    Moved(Subject, Motion),
    /// A creature fell into water, a chasm or lava.
    Plunged(Subject, Terrain),
    ItemLost(ItemView, Loss),
    /// Something that the hero wears has acted of its own accord.
    GearActed(ItemView),
    Paid(u32),
    Sold(ItemView, u32),
    /// The hero left a shop with unpaid goods of this total price.
    Robbed(u32),
    /// The hero entered a monster house. If all its monsters are of one kind, that is given.
    EnteredHouse(Option<MonsterId>),
    /// The first item was put into the second, a pot.
    Potted(ItemView, ItemView),
    TookOut(ItemView),
    Smashed(ItemView),

    PickedUp(ItemView),
    /// The hero stepped onto an item and did not pick it up.
    PassedOver(ItemView, Payment),
    Dropped(Subject, ItemView),
    Wore(ItemView),
    TookOff(ItemView),
    Used(ItemView),
    Threw(ItemView),
    Changed(ItemView, Change),
    Stole(Subject, ItemView),
    Devoured(Subject, ItemView),
    /// A monster swallowed an item that lay on the floor.
    Gobbled(Subject, ItemView),

    NoticedTrap(TrapId),
    /// A trap went off, under this creature or else under a thrown item.
    Sprang(TrapId, Option<Subject>),
    LiftedTrap(TrapId),
    LaidTrap(TrapId),
}

/// The creature that an event is about, as far as the hero could tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Hero,
    Monster { id: ActorId, kind: MonsterId, rank: u8 },
    Unseen,
}

/// How the hero came to a floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    Began,
    Walked,
    Fell,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Won,
    Died(Cause),
    Abandoned,
}

/// What killed the hero, or would be blamed if some damage did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    /// A monster of this kind and rank. Releases before 0.3.0 did not save the rank.
    Monster(MonsterId, #[serde(default)] u8),
    Trap(TrapId),
    Item(ItemId),
    Starvation,
    Fire,
    Lava,
    /// Rock that filled the hero's tile on a living floor.
    Rock,
    /// The hero's own blow turned back on them, or a fall.
    Mishap,
}

/// The stages of hunger, from best to worst. A starving hero loses health every turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hunger {
    Fed,
    Hungry,
    Famished,
    Starving,
}

/// How a creature was moved other than by its own step.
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

/// What was seen in flight, which decides how it is animated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missile {
    Item(Class),
    Bolt,
    Flame,
    Burst,
}

/// The source of a loss of health, for the message to name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HarmSource {
    Creature(Subject),
    Fire,
    Hunger,
}

/// How an item came to be gone for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// It fell into this terrain: water, a chasm or lava.
    Sank(Terrain),
    /// Rock filled the tile that it lay on.
    Buried,
    /// The floor had no tile left for the item to lie on.
    NoRoom,
    FellWithCarrier,
    CarriedOff,
    Digested,
    /// The shop's floor had no room for the item, so the keeper put it away.
    BackRoom,
    /// The item was thrown, and was used up on something that the hero could not see.
    HitUnseen,
    /// The item was a pot, and was broken where the hero could not see.
    BrokenUnseen,
}

/// How an item was changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Identified,
    /// An unidentified scroll turned out to need an item to work on, so it was identified and kept.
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

/// An event with no details, which always has the same message.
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
    /// A living floor has stopped changing.
    Stilled,
    /// A monster has dug through rock close by, out of sight.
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

    /// Whether the event brings a new danger. Keys that the player typed before seeing it are then
    /// dropped.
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
