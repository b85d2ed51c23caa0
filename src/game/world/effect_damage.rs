//! How much damage each effect does to a creature, given its traits.

use super::Actor;
use crate::content::{Content, Effect, Trait};
use crate::mechanics::{BOSS_SHARE, share_of};

impl Actor {
    /// The health that an effect would take from this creature.
    ///
    /// It leaves out blows, which are rolled, and the damage of being pushed into something.
    pub fn harm_from(&self, effect: Effect, content: &Content) -> u16 {
        let has = |wanted| self.has(wanted, content);
        let past_fireproofing = |amount| if has(Trait::Fireproof) { amount / 2 } else { amount };
        let amount = match effect {
            Effect::Damage(amount) | Effect::Shock(amount) => amount,
            Effect::Burn(amount) | Effect::Blast(amount) => past_fireproofing(amount),
            Effect::HalveHealth => past_fireproofing(self.hp / 2),
            Effect::Heal(amount) if has(Trait::Undead) => amount,
            Effect::Dig if has(Trait::Stone) => self.max_hp.div_ceil(2),
            Effect::Restore if has(Trait::Fungus) && !has(Trait::Boss) => return self.hp,
            Effect::Perish if !has(Trait::Boss) => return self.hp,
            Effect::Perish => self.hp,
            _ => 0,
        };
        if has(Trait::Armoured) {
            amount.min(1)
        } else if has(Trait::Boss) {
            amount.min(share_of(self.max_hp, BOSS_SHARE))
        } else {
            amount
        }
    }
}
