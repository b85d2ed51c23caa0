//! What a creature's kind and statuses come to. The rules ask it of the truth, and players of what they see.

use super::share_of;
use crate::content::{Ability, Class, Effect, MonsterKind, Speed, Status, Trait, Tuning};

#[derive(Clone, Copy)]
pub struct Body<'a> {
    /// The hero has none.
    pub kind: Option<&'a MonsterKind>,
    pub statuses: &'a [(Status, u8)],
}

impl<'a> Body<'a> {
    #[inline]
    pub fn is(self, status: Status) -> bool {
        self.statuses.iter().any(|&(held, _)| held == status)
    }

    /// Its kind, unless it has been sealed off from its abilities and triggers.
    pub fn unsealed(self) -> Option<&'a MonsterKind> {
        if self.is(Status::Sealed) { None } else { self.kind }
    }

    pub fn abilities(self) -> impl Iterator<Item = &'a Ability> + Clone + use<'a> {
        self.unsealed().into_iter().flat_map(MonsterKind::abilities)
    }

    /// Its own, without those of what it wears.
    #[inline]
    pub fn traits(self) -> impl Iterator<Item = Trait> + use<'a> {
        let sealed = self.is(Status::Sealed);
        let innate = self.kind.map_or(&[][..], |kind| &kind.traits);
        innate.iter().copied().filter(move |each| !sealed || each.survives_sealing())
    }

    #[inline]
    pub fn has(self, wanted: Trait) -> bool {
        self.traits().any(|each| each.includes(wanted))
    }

    pub fn speed(self) -> Speed {
        let natural = self.kind.map_or(Speed::Normal, |kind| kind.speed);
        match (self.is(Status::Hasted), self.is(Status::Slowed), natural) {
            (true, _, Speed::Slow) | (_, true, Speed::Fast) => Speed::Normal,
            (true, ..) => Speed::Fast,
            (_, true, _) => Speed::Slow,
            _ => natural,
        }
    }
}

/// The most of a boss's health, in percent, that any one effect or piece of terrain can take.
pub const BOSS_SHARE: u8 = 20;

impl Effect {
    /// The health that it takes from a creature with this much, and with the traits that `has` tells of.
    ///
    /// Blows are left to `Fighter`, and the harm of being flung about to whatever is hit.
    pub fn harm(self, (hp, max_hp): (u16, u16), has: &dyn Fn(Trait) -> bool) -> u16 {
        let past_fireproofing = |amount| if has(Trait::Fireproof) { amount / 2 } else { amount };
        let amount = match self {
            Self::Damage(amount) | Self::Shock(amount) => amount,
            Self::Burn(amount) | Self::Blast(amount) => past_fireproofing(amount),
            Self::HalveHealth => past_fireproofing(hp / 2),
            Self::Heal(amount) if has(Trait::Undead) => amount,
            Self::Dig if has(Trait::Stone) => max_hp.div_ceil(2),
            Self::Restore if has(Trait::Fungus) && !has(Trait::Boss) => return hp,
            Self::Perish if !has(Trait::Boss) => return hp,
            Self::Perish => hp,
            _ => 0,
        };
        if has(Trait::Armoured) {
            amount.min(1)
        } else if has(Trait::Boss) {
            amount.min(share_of(max_hp, BOSS_SHARE))
        } else {
            amount
        }
    }
}

/// Whether a pack of so many can take an item, given whether it already holds the like.
pub fn has_room(
    held: usize,
    class: Class,
    holds_the_like: impl FnOnce() -> bool,
    tuning: &Tuning,
) -> bool {
    class == Class::Gold || held < tuning.pack_size.into() || class.stacks() && holds_the_like()
}
