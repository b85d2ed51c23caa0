//! The library of vaults, and how a run's are dealt to its floors.

use super::{Content, Dungeon, Life};
use crate::floor::{Blueprint, Heading, Stage, Supply};
use crate::rng::{Dice, Purpose, Seed};

/// No vault comes twice within one such stretch of floors.
const FLOORS_TO_A_DEAL: u16 = 20;

#[derive(Debug)]
pub struct Vault {
    pub floor: Blueprint,
    /// Where a person would find it.
    pub path: String,
    pub is_own: bool,
}

impl Content {
    /// Every vault, for a floor that belongs to no dungeon.
    pub fn supply(&self) -> Supply<'_> {
        Supply {
            library: self.vaults.iter().map(|vault| &vault.floor).collect(),
            offered: Vec::new(),
        }
    }
}

impl Dungeon {
    /// The vaults that one floor may choose from. The seed deals each to one floor, so play changes nothing.
    pub(super) fn hand<'a>(
        &self,
        seed: Seed,
        stage: Stage,
        content: &'a Content,
    ) -> Vec<&'a Blueprint> {
        if stage.heading == Heading::Up || self.band(stage.depth).0.vaults == 0 {
            return Vec::new();
        }
        let first = stage.depth - (stage.depth - 1) % FLOORS_TO_A_DEAL;
        let rng = &mut Stage::down(first).stream(seed, Purpose::Vaults);
        let depths = (first..=self.depth()).take(FLOORS_TO_A_DEAL.into());
        // A floor that wakes is the drillers' alone, and a lair is drawn.
        let has_room = |stage| self.life(stage) != Life::Waking && self.lair(stage).is_none();
        let lucky = depths.filter(|&depth| {
            rng.percent(self.band(depth).0.vaults) && has_room(Stage::down(depth))
        });
        let floors: Vec<(u16, u8)> =
            lucky.map(|depth| (depth, self.danger(Stage::down(depth)))).collect();
        let is_dealt_here = |vault: &&Blueprint| {
            let takers = floors.iter().map(|&(depth, danger)| (depth, vault.suits(danger).into()));
            rng.weighted(takers) == Some(stage.depth)
        };
        content.vaults.iter().map(|vault| &vault.floor).filter(is_dealt_here).collect()
    }
}
