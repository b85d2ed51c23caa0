//! The damage formula, shared by the rules, the odds shown to the player, and the bots.

use std::ops::RangeInclusive;

use crate::content::Tuning;

/// The figures of one creature that decide the damage that it deals and takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fighter {
    /// The attack that comes from the hero's level or the monster's kind, before weapon and
    /// strength.
    pub base: u16,
    /// The weapon's or missile's power, with its enchantment.
    pub weapon: i16,
    pub strength: u8,
    pub defence: u8,
    pub backstabs: bool,
    /// Asleep or otherwise unable to act.
    pub helpless: bool,
    pub is_parrying: bool,
    pub armoured: bool,
    pub is_marksman: bool,
    /// Whether every blow hits, for average damage, as in a puzzle.
    pub is_sure: bool,
}

impl Fighter {
    /// The range of the random factor in a blow's damage, in 128ths: up to an eighth less or more.
    pub const LUCK: RangeInclusive<u32> = 112..=144;
    const EVEN_LUCK: u32 = 128;

    pub fn attack(&self, tuning: &Tuning) -> u32 {
        let bonus = i32::from(self.weapon) + i32::from(self.strength) - i32::from(tuning.strength);
        let base = i32::from(self.base);
        (base + base * bonus / 16).max(base.min(1)) as u32
    }

    pub fn with_weapon(self, weapon: i16) -> Self {
        Self { weapon, ..self }
    }

    /// This fighter's figures when throwing a missile of some power.
    pub fn throwing(self, power: i16, tuning: &Tuning) -> Self {
        let force = if self.is_marksman { 100 } else { u32::from(tuning.throw_force) };
        Self {
            base: (u32::from(self.base) * force).div_ceil(100) as u16,
            ..self.with_weapon(power)
        }
    }

    /// The damage of a blow that lands with the given luck.
    pub fn damage(&self, foe: &Self, luck: u32, tuning: &Tuning) -> u16 {
        let attack = u64::from(self.attack(tuning));
        let luck = if self.is_sure { Self::EVEN_LUCK } else { luck };
        if attack == 0 || foe.armoured {
            return attack.min(1) as u16;
        }
        let mut scaled =
            (0..foe.defence).fold(attack * u64::from(luck) * 512, |left, _| left * 15 / 16);
        if self.backstabs && foe.helpless {
            scaled *= u64::from(tuning.backstab);
        }
        if foe.is_parrying {
            scaled /= 2;
        }
        ((scaled + (1 << 15)) >> 16).clamp(1, 9999) as u16
    }

    pub fn usual_damage(&self, foe: &Self, tuning: &Tuning) -> u16 {
        self.damage(foe, Self::EVEN_LUCK, tuning)
    }

    pub fn damage_range(&self, foe: &Self, tuning: &Tuning) -> (u16, u16) {
        (self.damage(foe, *Self::LUCK.start(), tuning), self.damage(foe, *Self::LUCK.end(), tuning))
    }
}
