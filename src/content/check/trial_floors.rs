//! Checking a dungeon's recipes and layouts by generating floors from them, which is the slow part
//! of checking a mod.

use crate::content::{Content, DungeonId};
use crate::floor::{Blueprint, Flaw, FlawKind, Plan, Stage, Standard};
use crate::support::problem::{Problem, Result};
use crate::support::rng::Seed;

/// How many seeds a dungeon's recipe is tried with.
const SEEDS: u64 = 12;

fn judge(floor: Blueprint, content: &Content) -> Result<()> {
    let floor = floor.playable()?;
    let complaint = |flaw: &Flaw| match flaw.kind {
        FlawKind::Unreachable | FlawKind::ExtraStairs => {
            Some("a layout must be connected, with one stair each way".to_owned())
        }
        FlawKind::CutOff => Some(format!(
            "the stairs, key or guard at {},{} of a layout cannot be reached on foot",
            flaw.pos.x, flaw.pos.y
        )),
        _ => None,
    };
    match content.flaws(&floor, Standard::Any).iter().find_map(complaint) {
        Some(text) => Err(Problem::new(text)),
        None => Ok(()),
    }
}

fn drawings(plan: &Plan, content: &Content) -> Result<()> {
    plan.drawings().into_iter().try_for_each(|floor| judge(floor.clone(), content))
}

/// Checks that a plan gives a connected, playable floor for every seed that is tried.
pub(in crate::content) fn check_plan(plan: &Plan, content: &Content) -> Result<()> {
    drawings(plan, content)?;
    if plan.recipe().is_some() {
        for seed in 0..SEEDS {
            judge(plan.make(Seed(seed), Stage::FIRST, &content.supply())?, content)?;
        }
    }
    Ok(())
}

impl Content {
    /// Checks that each plan of a modded dungeon gives a floor for at least one seed. It is slow,
    /// so it is done only when the dungeon is played.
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
