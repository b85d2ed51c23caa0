//! Where a creature can go, by what it is.

use super::{MonsterView, View};
use crate::content::{Content, Trait};
use crate::floor::Terrain;
use crate::grid::{Pos, cheapest_route};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gait {
    pub flies: bool,
    pub phases: bool,
    pub stays_put: bool,
    swims: bool,
    keeps_to_water: bool,
    is_fireproof: bool,
}

impl Gait {
    pub fn of(traits: impl Iterator<Item = Trait>) -> Self {
        let mut gait = Self::default();
        traits.for_each(|each| match each {
            Trait::Flies => gait.flies = true,
            Trait::Phasing => gait.phases = true,
            Trait::Stationary => gait.stays_put = true,
            Trait::Swims => gait.swims = true,
            Trait::Aquatic => (gait.swims, gait.keeps_to_water) = (true, true),
            Trait::Fireproof => gait.is_fireproof = true,
            _ => {}
        });
        gait
    }

    /// Whether it can be on some terrain without falling in.
    #[inline]
    pub fn bears(self, terrain: Terrain) -> bool {
        terrain.is_walkable()
            || terrain.is_gulf() && (self.flies || self.phases)
            || terrain == Terrain::Water && self.swims
            || terrain == Terrain::Lava && self.is_fireproof
    }

    /// Whether it would go there by choice.
    #[inline]
    pub fn enters(self, terrain: Terrain) -> bool {
        if self.keeps_to_water { terrain == Terrain::Water } else { self.bears(terrain) }
    }
}

/// The harm of fire, lava or a fall, to a creature of so much health.
pub fn share_of(max_hp: u16, percent: u8) -> u16 {
    (u32::from(max_hp) * u32::from(percent)).div_ceil(100) as u16
}

impl View<'_> {
    /// The hero's shortest way over allowed tiles, as a stack. It crosses any lava that the hero is proof against.
    pub fn route(
        &self,
        allowed: impl Fn(Pos) -> bool,
        is_goal: impl FnMut(Pos) -> bool,
    ) -> Option<Vec<Pos>> {
        let cost = |pos| (self.can_enter(pos) && allowed(pos)).then_some(1);
        cheapest_route(self.chart, self.hero.pos, cost, is_goal)
    }

    #[inline]
    pub fn can_enter(&self, pos: Pos) -> bool {
        self.hero.gait.enters(self.chart.at(pos))
    }

    /// Whether a monster could do anything to the hero. One behind bars or in a distant pool may not.
    pub fn is_menacing(&self, monster: &MonsterView, content: &Content) -> bool {
        let (body, gap) = (monster.body(content), monster.pos.distance(self.hero.pos));
        let gait = Gait::of(body.traits());
        let is_in_range =
            || body.abilities().any(|it| it.when.range().is_some_and(|most| gap <= most.into()));
        let has_a_way = || {
            let cost = |pos| gait.enters(self.chart.at(pos)).then_some(1);
            cheapest_route(self.chart, monster.pos, cost, |pos| pos.distance(self.hero.pos) <= 1)
                .is_some()
        };
        monster.is_threat()
            && (gap <= 2
                || gait.phases
                || body.has(Trait::Digs)
                || self.chart.is_plain()
                || is_in_range()
                || has_a_way())
    }

    /// The nearest monster that is menacing.
    pub fn menace(&self, content: &Content) -> Option<&MonsterView<'_>> {
        self.monsters.iter().find(|monster| self.is_menacing(monster, content))
    }
}
