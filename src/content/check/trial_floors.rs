//! Trying a dungeon's plans, which is the slow part of checking it.

use crate::content::{Content, DungeonId};
use crate::floor::{Blueprint, Flaw, FlawKind, Plan, Stage, Standard};
use crate::support::problem::{Problem, Result};
use crate::support::rng::Seed;

/// How many seeds `check` wants a dungeon's recipe to succeed for.
const SEEDS: u64 = 12;

fn judge(floor: Blueprint, content: &Content) -> Result<()> {
    let floor = floor.playable()?;
    let complaint = |flaw: &Flaw| match flaw.kind {
        FlawKind::Unreachable | FlawKind::ExtraStairs => {
            Some("a layout must be connected, with one stair each way".into())
        }
        FlawKind::CutOff => Some(format!(
            "the stairs, key or guard at {},{} of a layout cannot be reached on foot",
            flaw.pos.x, flaw.pos.y
        )),
        _ => None,
    };
    content
        .flaws(&floor, Standard::Any)
        .iter()
        .find_map(complaint)
        .map_or(Ok(()), |text: String| Err(Problem::new(text)))
}

fn drawings(plan: &Plan, content: &Content) -> Result<()> {
    plan.drawings().into_iter().try_for_each(|floor| judge(floor.clone(), content))
}

/// The plan must never fail.
pub(in crate::content) fn thoroughly(plan: &Plan, content: &Content) -> Result<()> {
    let mut seeds = (0..SEEDS).filter(|_| plan.recipe().is_some());
    drawings(plan, content)?;
    seeds.try_for_each(|seed| {
        judge(plan.make(Seed(seed), Stage::FIRST, &content.supply())?, content)
    })
}

impl Content {
    /// Checks that each plan of a modded dungeon can be met at all. Loading leaves this until it is played.
    pub fn try_dungeon(&self, id: DungeonId) -> Result<()> {
        let dungeon = &self.dungeons[id];
        if self.folder.is_none() {
            return Ok(());
        }
        let usual = dungeon.bands.iter().flat_map(|band| &band.plans).map(|it| it.resolve(self));
        let lairs = dungeon.lairs.iter().map(|&(_, lair)| self.plans[lair].clone());
        let mut tried = Vec::new();
        for plan in usual.chain(lairs) {
            if !tried.contains(&plan) {
                let make = |seed| plan.make(Seed(seed), Stage::FIRST, &self.supply()).map(drop);
                let made = (1..SEEDS).fold(make(0), |made, seed| made.or_else(|_| make(seed)));
                let blame = |problem| Problem { entry: Some(id.name().into()), ..problem };
                made.and(drawings(&plan, self)).map_err(blame)?;
                tried.push(plan);
            }
        }
        Ok(())
    }
}
