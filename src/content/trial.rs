//! Trying a dungeon's plans, which is the slow part of checking it.

use super::{Content, DungeonId};
use crate::floor::{Blueprint, FlawKind, Plan, Stage, Standard, flaws};
use crate::problem::{Problem, Result};
use crate::rng::Seed;

/// How many seeds `check` wants a dungeon's recipe to succeed for.
const SEEDS: u64 = 12;

fn judge(floor: Blueprint) -> Result<()> {
    let is_grave = |kind| matches!(kind, FlawKind::Unreachable | FlawKind::ExtraStairs);
    match flaws(&floor.playable()?, Standard::Any).iter().any(|flaw| is_grave(flaw.kind)) {
        true => Err(Problem::new("a layout must be connected, with one stair each way")),
        false => Ok(()),
    }
}

fn drawings(plan: &Plan) -> Result<()> {
    plan.drawings().into_iter().try_for_each(|floor| judge(floor.clone()))
}

/// The plan must never fail.
pub(super) fn thoroughly(plan: &Plan) -> Result<()> {
    let mut seeds = (0..SEEDS).filter(|_| plan.recipe().is_some());
    drawings(plan).and(seeds.try_for_each(|seed| judge(plan.make(Seed(seed), Stage::FIRST)?)))
}

impl Content {
    /// Checks that each plan of a modded dungeon can be met at all. Loading leaves this until it is played.
    pub fn try_dungeon(&self, id: DungeonId) -> Result<()> {
        let mut tried = Vec::new();
        for band in self.dungeons[id].bands.iter().filter(|_| self.folder.is_some()) {
            for plan in band.plans.iter().map(|plan| plan.resolve(self)) {
                if !tried.contains(&plan) {
                    let make = |seed| plan.make(Seed(seed), Stage::FIRST).map(drop);
                    let made = (1..SEEDS).fold(make(0), |made, seed| made.or_else(|_| make(seed)));
                    let blame = |problem| Problem { entry: Some(id.name().into()), ..problem };
                    made.and(drawings(&plan)).map_err(blame)?;
                    tried.push(plan);
                }
            }
        }
        Ok(())
    }
}
