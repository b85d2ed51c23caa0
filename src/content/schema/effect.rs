//! The effects that items, traps and monsters' abilities are built from, and the areas that they
//! reach.

use serde::{Deserialize, Serialize};

use super::defaults;
use crate::content::{Class, ItemId, MonsterId};
use crate::floor::Terrain;

/// Some effects, the area that they apply to, and the percent chance that they happen.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clause {
    #[serde(default)]
    pub area: Area,
    pub effects: Vec<Effect>,
    #[serde(default = "defaults::always")]
    pub chance: u8,
}

/// Which tiles a [`Clause`] reaches. The source is its user, or the place where a thrown item
/// landed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(strum::EnumIter))]
pub enum Area {
    /// The creature that eats the item, is hit by the attack, or steps on the trap.
    #[default]
    Target,
    /// Whoever uses the item or ability.
    User,
    /// The tile in front of the source.
    Ahead,
    /// The target and everything within this distance of it.
    Burst(u8),
    /// Everything within this distance of the source, except the user.
    Around(u8),
    /// Everything that can be seen from the source, except the user.
    Room,
    /// The creatures on the user's side that can be seen from the source, except the user.
    Allies,
    /// The creatures hostile to the user that can be seen from the source.
    Foes,
    /// Every creature on the floor, except the user.
    Floor,
    /// The first creature on a line of this length.
    First(u8),
    /// The first creature on a line of this length, by magic. A creature that reflects sends it
    /// back.
    Bolt(u8),
    /// Every tile of a line, up to a wall.
    Line(u8),
    /// Every tile of a line of this length, passing through walls.
    Tunnel(u8),
}

/// One thing that an item, trap or ability does to a creature, item or tile. `docs/modding.md`
/// lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(strum::EnumIter))]
pub enum Effect {
    Damage(u16),
    Burn(u16),
    Blast(u16),
    /// Lightning, which runs through water.
    Shock(u16),
    HalveHealth,
    /// A blow that cannot miss, at this percentage of the user's attack.
    Strike(u16),
    Shoot(ItemId),

    Heal(u16),
    Feed(u8),
    Famish(u8),
    Strength(i8),
    Restore,
    Inflict(Status, u8),
    Cure,
    Dispel,

    Push(u8),
    Pull,
    Rush,
    Swap,
    Warp,
    Fall,
    Recall,

    Wake,
    Summon(u8),
    /// Summons so many monsters of one kind.
    Call(MonsterId, u8),
    Split,
    Morph,
    /// Turns a monster into a given kind, keeping its current health.
    Become(MonsterId),
    Promote,
    Perish,

    StealGold,
    StealItem,
    Devour,
    Scatter(u8),
    /// Knocks off the weapon or shield that is worn.
    Disarm(Class),
    /// Breaks a pot in the pack.
    Smash,
    /// Takes a charge from a wand in the pack.
    Drain,
    Leave(ItemId),

    Identify,
    Enchant(Class, i8),
    Rustproof,
    Curse,
    Uncurse,
    Transmute(ItemId),
    Recharge(u8),
    /// Merges an item's powers into one that is already in the pot.
    Meld,
    /// Turns an item into a random other one.
    Exchange,
    Vanish,
    Map,
    Reveal,
    Dig,
    RaiseWall(u8),
    /// Lays terrain on bare ground, or a bridge over water, lava or a chasm.
    Lay(LaidTerrain),
    Darken,
    LayTrap,
    MoveTrap,
}

/// A temporary condition of a creature, such as being asleep or hasted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(strum::EnumIter, Default))]
pub enum Status {
    #[cfg_attr(test, default)]
    Asleep,
    /// The creature cannot act until it is hurt.
    Frozen,
    /// A monster that has stopped to eat.
    Feasting,
    /// Off balance after delivering a great blow, and unable to act.
    Reeling,
    Confused,
    Blind,
    Rooted,
    Slowed,
    Hasted,
    /// Monsters cannot see the creature until it attacks.
    Veiled,
    /// A monster that cannot use its abilities.
    Sealed,
    /// Other monsters attack the creature that has this status.
    Lure,
    /// The hero senses all the monsters and items on the floor.
    Listening,
}

/// The kinds of terrain that [`Effect::Lay`] can create.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum LaidTerrain {
    #[default]
    Grass,
    Water,
    Lava,
    Chasm,
    Bridge,
}

impl LaidTerrain {
    pub fn terrain(self) -> Terrain {
        match self {
            Self::Grass => Terrain::Grass,
            Self::Water => Terrain::Water,
            Self::Lava => Terrain::Lava,
            Self::Chasm => Terrain::Chasm,
            Self::Bridge => Terrain::Bridge,
        }
    }
}

impl Status {
    /// Whether a creature with this status cannot act.
    pub fn disables(self) -> bool {
        matches!(self, Self::Asleep | Self::Frozen | Self::Feasting | Self::Reeling)
    }

    /// Whether this status helps the creature that has it.
    pub fn is_boon(self) -> bool {
        matches!(self, Self::Hasted | Self::Veiled | Self::Listening)
    }
}

impl Area {
    pub fn needs_direction(self) -> bool {
        matches!(
            self,
            Self::Ahead | Self::First(_) | Self::Bolt(_) | Self::Line(_) | Self::Tunnel(_)
        )
    }

    /// The radius or length of the area, if it has one.
    pub fn size(self) -> Option<u8> {
        match self {
            Self::Burst(size) | Self::Around(size) => Some(size),
            Self::First(size) | Self::Bolt(size) | Self::Line(size) | Self::Tunnel(size) => {
                Some(size)
            }
            Self::Target
            | Self::User
            | Self::Ahead
            | Self::Room
            | Self::Allies
            | Self::Foes
            | Self::Floor => None,
        }
    }
}

impl Effect {
    /// Whether the effect works on an item that the user has to choose.
    pub fn needs_item(self) -> bool {
        matches!(
            self,
            Self::Identify
                | Self::Transmute(_)
                | Self::Recharge(_)
                | Self::Meld
                | Self::Exchange
                | Self::Vanish
        )
    }

    /// Whether the effect does nothing but move a creature.
    pub fn moves(self) -> bool {
        matches!(self, Self::Push(_) | Self::Pull | Self::Rush | Self::Swap | Self::Warp)
    }

    /// The damage of an effect whose amount does not depend on its user or target.
    pub fn fixed_damage(self) -> Option<u16> {
        match self {
            Self::Damage(amount)
            | Self::Burn(amount)
            | Self::Blast(amount)
            | Self::Shock(amount) => Some(amount),
            _ => None,
        }
    }
}

impl Clause {
    pub fn rushes(&self) -> bool {
        self.effects.contains(&Effect::Rush)
    }

    pub fn shocks(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect, Effect::Shock(_)))
    }

    /// Every effect of some clauses, with its area.
    pub fn flatten(clauses: &[Self]) -> impl Iterator<Item = (Area, Effect)> + Clone {
        clauses.iter().flat_map(|clause| clause.effects.iter().map(|&effect| (clause.area, effect)))
    }
}
