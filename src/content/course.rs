//! The sequence of floors that a run goes through: a dungeon, or practice on a recipe or layout.

use serde::{Deserialize, Serialize};

use super::{Content, Dungeon, DungeonId, PaletteId};
use crate::floor::{Blueprint, MazeRecipe, Plan, Recipe, Stage, VaultSupply};
use crate::support::problem::{Problem, Result};
use crate::support::rng::Seed;

/// What a run is played on, which decides the floor at each depth.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Course {
    Dungeon(DungeonId),
    /// Practice on some plans, which are used in turn. They are stored here so that a save still
    /// opens when their file has gone.
    Practice {
        name: String,
        plans: Vec<Plan>,
    },
}

impl Course {
    pub const PRACTICE_DEPTH: u16 = 99;

    pub fn name(&self) -> &str {
        match self {
            Self::Dungeon(id) => id.name(),
            Self::Practice { name, .. } => name,
        }
    }

    pub fn dungeon<'a>(&self, content: &'a Content) -> Option<&'a Dungeon> {
        match self {
            Self::Dungeon(id) => Some(&content.dungeons[*id]),
            Self::Practice { .. } => None,
        }
    }

    pub fn depth(&self, content: &Content) -> u16 {
        match self.dungeon(content) {
            Some(dungeon) => dungeon.depth(),
            None => Self::PRACTICE_DEPTH,
        }
    }

    /// Checks that the course exists and reaches as deep as `depth`.
    pub fn check(&self, depth: u16, content: &Content) -> Result<()> {
        match self {
            Self::Dungeon(id) => {
                content.dungeons.require(*id, "dungeon")?;
            }
            Self::Practice { plans, .. } if plans.is_empty() => {
                return Err(Problem::new("there is no floor to play"));
            }
            Self::Practice { .. } => {}
        }
        let (name, deepest) = (self.name(), self.depth(content));
        if (1..=deepest).contains(&depth) {
            return Ok(());
        }
        Err(Problem::new(format!(
            "`{name}` has no floor {depth}; choose a depth from 1 to {deepest}"
        )))
    }

    pub fn plan(&self, stage: Stage, content: &Content) -> Plan {
        match self {
            Self::Dungeon(id) => content.dungeons[*id].plan(stage, content),
            Self::Practice { plans, .. } => {
                plans[usize::from(stage.depth - 1) % plans.len()].clone()
            }
        }
    }

    pub fn palette(&self, depth: u16, content: &Content) -> PaletteId {
        match self.dungeon(content) {
            Some(dungeon) => dungeon.band(depth).0.palette,
            None => content.tuning.practice_palette,
        }
    }

    /// The vaults that may be set into the floor at a stage.
    pub fn supply<'a>(&self, seed: Seed, stage: Stage, content: &'a Content) -> VaultSupply<'a> {
        let Some(dungeon) = self.dungeon(content) else { return content.supply() };
        let mut library = content.supply().library;
        library.retain(|vault| vault.suits(dungeon.danger(stage)));
        VaultSupply { library, offered: dungeon.offered_vaults(seed, stage, content) }
    }

    /// Whether the course supplies anything to play with: it is a dungeon, or one of its drawn
    /// floors has things or a starting kit.
    pub fn is_furnished(&self) -> bool {
        let Self::Practice { plans, .. } = self else { return true };
        plans
            .iter()
            .flat_map(Plan::drawings)
            .any(|floor| !floor.things.is_empty() || floor.notes.kit.is_some())
    }

    /// The floor to play at a stage.
    ///
    /// A tight recipe can fail for a rare seed. A run must go on, so it borrows the next seed's
    /// floor, and at worst gets a plain maze, which cannot fail.
    pub fn layout(&self, seed: Seed, stage: Stage, content: &Content) -> Blueprint {
        let supply = self.supply(seed, stage, content);
        let plan = self.plan(stage, content);
        let plain_maze = Plan::Recipe(Recipe::maze(MazeRecipe {
            width: 39,
            height: 19,
            ..MazeRecipe::default()
        }));
        let plans = std::iter::repeat_n(&plan, 16).chain([&plain_maze]);
        let mut layouts = plans
            .zip(0..)
            .map(|(plan, retry)| plan.make(seed.plus(retry), stage, &supply)?.playable());
        layouts.find_map(Result::ok).expect("a plain maze cannot fail")
    }
}
