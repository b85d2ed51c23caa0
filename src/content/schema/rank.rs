//! Ranks: the stronger, renamed forms of a kind of monster, each built on the one below it.

use serde::{Deserialize, Deserializer};

use crate::content::{Ability, Clause, MonsterKind, Speed, Trait};

/// What one rank of a monster changes or adds, compared with the rank below.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rank {
    name: String,
    #[serde(default)]
    speed: Option<Speed>,
    #[serde(default)]
    traits: Vec<Trait>,
    #[serde(default)]
    on_hit: Vec<Clause>,
    /// An ability that replaces the monster's first one.
    #[serde(default)]
    ability: Option<Ability>,
}

impl<'de> Deserialize<'de> for MonsterKind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut kind = Self::deserialize(deserializer)?;
        let mut higher: Vec<Self> = Vec::new();
        for rank in std::mem::take(&mut kind.ranks).into_iter().take(usize::from(HIGHEST_RANK)) {
            higher.push(higher.last().unwrap_or(&kind).raised(rank));
        }
        Ok(Self { higher, ..kind })
    }
}

/// The highest rank that a monster can reach. An ordinary monster has rank 0.
pub const HIGHEST_RANK: u8 = 9;

impl MonsterKind {
    /// The next form of this monster: it gains what `rank` adds, its cooldowns shorten, and its
    /// on-hit effects grow likelier.
    fn raised(&self, rank: Rank) -> Self {
        let mut kind =
            Self { name: rank.name, speed: rank.speed.unwrap_or(self.speed), ..self.clone() };
        for ability in kind.ability.iter_mut().chain(&mut kind.abilities) {
            ability.cooldown -= ability.cooldown / 3;
        }
        for clause in &mut kind.on_hit {
            clause.chance = clause.chance.saturating_add(clause.chance / 2).min(100);
        }
        kind.traits.extend(rank.traits);
        kind.on_hit.extend(rank.on_hit);
        kind.ability = rank.ability.or(kind.ability);
        kind
    }

    /// The form that this kind has at a rank. Ranks past the last defined form use that form.
    #[inline]
    pub fn at_rank(&self, rank: u8) -> &Self {
        self.higher[..self.higher.len().min(rank.into())].last().unwrap_or(self)
    }

    /// The ordinary form of this kind, followed by that of each rank.
    pub fn forms(&self) -> impl Iterator<Item = &Self> {
        [self].into_iter().chain(&self.higher)
    }
}
