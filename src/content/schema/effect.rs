//! The vocabulary that items, traps and monsters share: where something happens, and what.

use serde::{Deserialize, Serialize};

use super::defaults;
use crate::content::{Class, ItemId, MonsterId};
use crate::floor::Terrain;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clause {
    #[serde(default)]
    pub area: Area,
    pub effects: Vec<Effect>,
    #[serde(default = "defaults::always")]
    pub chance: u8,
}

/// An effect has a source (its user, or where it landed), a target tile and a direction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(strum::EnumIter))]
pub enum Area {
    /// Whoever eats it, is hit by it or steps on it.
    #[default]
    Target,
    User,
    /// The tile in front of the source.
    Ahead,
    /// The target and everything within this distance of it.
    Burst(u8),
    /// Everything within this distance of the source, except the user.
    Around(u8),
    /// Everything that can be seen from the source, except the user.
    Room,
    /// Those of the user's side that can be seen from the source, except the user.
    Allies,
    /// Those hostile to the user that can be seen from the source.
    Foes,
    /// Every creature on the floor, except the user.
    Floor,
    /// The first creature on a line.
    First(u8),
    /// The same, but by magic, which a mirror turns back.
    Bolt(u8),
    /// Every tile of a line, up to a wall.
    Line(u8),
    /// Every tile of a line, walls and all.
    Tunnel(u8),
}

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
    /// Brings monsters of one kind.
    Call(MonsterId, u8),
    Split,
    Morph,
    /// Turns a monster into a given kind, with the health that it has.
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
    /// Joins an item to one that is in the pot already.
    Meld,
    /// Turns an item into any other.
    Exchange,
    Vanish,
    Map,
    Reveal,
    Dig,
    RaiseWall(u8),
    /// Changes bare ground or, with a bridge, a gulf.
    Lay(Ground),
    Darken,
    LayTrap,
    MoveTrap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(strum::EnumIter, Default))]
pub enum Status {
    #[cfg_attr(test, default)]
    Asleep,
    /// Cannot act until hurt.
    Frozen,
    /// A monster that has stopped to eat.
    Feasting,
    /// Off balance after a great blow.
    Reeling,
    Confused,
    Blind,
    Rooted,
    Slowed,
    Hasted,
    /// Unseen by monsters until it attacks.
    Veiled,
    /// A monster without its abilities.
    Sealed,
    /// Draws the attacks of other monsters.
    Lure,
    /// Senses the floor's monsters and items.
    Listening,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Ground {
    #[default]
    Grass,
    Water,
    Lava,
    Chasm,
    Bridge,
}

impl Ground {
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
    pub fn disables(self) -> bool {
        matches!(self, Self::Asleep | Self::Frozen | Self::Feasting | Self::Reeling)
    }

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
    /// Whether it works on an item that the user chooses.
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

    /// Whether all that it does is to move a creature.
    pub fn moves(self) -> bool {
        matches!(self, Self::Push(_) | Self::Pull | Self::Rush | Self::Swap | Self::Warp)
    }

    /// The damage that it does whoever uses it.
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
