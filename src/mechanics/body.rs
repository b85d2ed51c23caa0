//! A creature's traits, abilities and speed, as they follow from its kind and statuses.

use crate::content::{Ability, MonsterKind, Speed, Status, Trait};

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
