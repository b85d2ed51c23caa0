//! Which vaults and shops each floor of a run may be given.

use super::{Content, Dungeon, LivingKind};
use crate::floor::{Blueprint, Heading, Qualifier, Stage, ThingKind, VaultSupply};
use crate::support::rng::{Dice, Purpose, Seed};

/// Vaults are shared out among this many floors at a time, so none appears twice in such a stretch.
const FLOORS_TO_A_DEAL: u16 = 20;

impl Content {
    /// The vaults that are shops if `shops` is true, and otherwise those that are not.
    pub(super) fn drawn_rooms(&self, shops: bool) -> impl Iterator<Item = &Blueprint> {
        self.vaults
            .iter()
            .map(|vault| &vault.floor)
            .filter(move |floor| self.is_shop(floor) == shops)
    }

    /// Whether a vault has items for sale and a shopkeeper.
    pub(super) fn is_shop(&self, floor: &Blueprint) -> bool {
        // Looking up monsters may parse them, so that is done last.
        let mut monsters = floor
            .things
            .iter()
            .filter(|it| it.kind == ThingKind::Monster)
            .filter_map(|it| self.monsters.find(it.id.as_ref()?));
        floor.things.iter().any(|it| it.is(&Qualifier::ForSale))
            && monsters.any(|id| self.monsters[id].keeps_shop())
    }

    /// The vaults for a floor that belongs to no dungeon: all but the shops.
    pub fn supply(&self) -> VaultSupply<'_> {
        VaultSupply { library: self.drawn_rooms(false).collect(), offered: Vec::new() }
    }
}

impl Dungeon {
    /// The vaults that one floor may choose from. The seed alone assigns each to a floor, so the
    /// player's moves change nothing.
    pub(super) fn offered_vaults<'a>(
        &self,
        seed: Seed,
        stage: Stage,
        content: &'a Content,
    ) -> Vec<&'a Blueprint> {
        if self.has_shop(seed, stage) {
            return content
                .drawn_rooms(true)
                .filter(|shop| shop.suits(self.danger(stage)))
                .collect();
        }
        if stage.heading == Heading::Up || self.band(stage.depth).0.vaults == 0 {
            return Vec::new();
        }
        let first = stage.depth - (stage.depth - 1) % FLOORS_TO_A_DEAL;
        let rng = &mut Stage::down(first).stream(seed, Purpose::Vaults);
        let depths = (first..=self.depth()).take(FLOORS_TO_A_DEAL.into());

        let has_room = |stage| self.takes_a_room(stage) && !self.has_shop(seed, stage);
        let lucky = depths.filter(|&depth| {
            rng.percent(self.band(depth).0.vaults) && has_room(Stage::down(depth))
        });
        let floors: Vec<(u16, u8)> =
            lucky.map(|depth| (depth, self.danger(Stage::down(depth)))).collect();
        let is_dealt_here = |vault: &&Blueprint| {
            let takers = floors.iter().map(|&(depth, danger)| (depth, vault.suits(danger).into()));
            rng.weighted(takers) == Some(stage.depth)
        };
        content.drawn_rooms(false).filter(is_dealt_here).collect()
    }

    /// Whether a vault suits the danger and size of the floor at a stage.
    pub(super) fn could_hold(&self, room: &Blueprint, stage: Stage, content: &Content) -> bool {
        let plan = self.plan(stage, content);
        room.suits(self.danger(stage))
            && plan.recipe().is_some_and(|recipe| room.could_fit(recipe.size()))
    }

    /// Whether the floor at a stage can be given a vault. A drawn lair cannot, nor a floor that is
    /// dug during play, nor one on the climb back.
    pub(super) fn takes_a_room(&self, stage: Stage) -> bool {
        stage.heading == Heading::Down
            && self.living_kind(stage) != LivingKind::Waking
            && self.lair(stage).is_none()
    }

    pub(super) fn takes_a_shop(&self, stage: Stage) -> bool {
        matches!(self.living_kind(stage), LivingKind::Still | LivingKind::Hunted(_))
            && self.takes_a_room(stage)
    }

    fn has_shop(&self, seed: Seed, stage: Stage) -> bool {
        self.takes_a_shop(stage)
            && stage.stream(seed, Purpose::Shops).percent(self.band(stage.depth).0.shops)
    }
}
