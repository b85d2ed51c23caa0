//! A creature's traits, abilities and speed, as they follow from its kind and statuses.

use super::share_of;
use crate::content::{Ability, Class, Effect, MonsterKind, Speed, Status, Trait, Tuning};

/// A creature's kind and statuses. The rules build one from the true state and players from a view,
/// so both get the same answers.
#[derive(Clone, Copy)]
pub struct Body<'a> {
    /// The kind of monster, or `None` for the hero.
    pub kind: Option<&'a MonsterKind>,
    pub statuses: &'a [(Status, u8)],
}

impl<'a> Body<'a> {
    #[inline]
    pub fn is(self, status: Status) -> bool {
        self.statuses.iter().any(|&(held, _)| held == status)
    }

    /// The creature's kind, or `None` while the `Sealed` status suppresses its abilities and
    /// triggers.
    pub fn unsealed(self) -> Option<&'a MonsterKind> {
        if self.is(Status::Sealed) { None } else { self.kind }
    }

    pub fn abilities(self) -> impl Iterator<Item = &'a Ability> + Clone + use<'a> {
        self.unsealed().into_iter().flat_map(MonsterKind::abilities)
    }

    /// The traits that the creature has by its kind, without any that come from its gear.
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

/// Whether a pack of `held` items can take one more of a class. Gold needs no slot, and nor does an
/// item that joins a stack, which `holds_the_like` tells.
pub fn has_room(
    held: usize,
    class: Class,
    holds_the_like: impl FnOnce() -> bool,
    tuning: &Tuning,
) -> bool {
    class == Class::Gold || held < tuning.pack_size.into() || class.stacks() && holds_the_like()
}
