//! The choices that start a run, such as the dungeon, the seed and the kit.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Ruleset;
use crate::content::{Content, Course, DungeonId, KitId, LivingKind, Puzzle};
use crate::floor::{Blueprint, Plan, Stage, Terrain};
use crate::support::problem::{Problem, Result};
use crate::support::rng::{Seed, TypedSeed};

/// All that decides how a run begins. The same setup, content and commands always give the same
/// game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub course: Course,
    pub seed: Seed,
    /// The word that the player typed as the seed, if it was not a number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub word: Option<String>,
    pub start: Stage,
    /// The run has no monsters, items, traps or hunger.
    pub peaceful: bool,
    /// The player chose the starting floor. That makes the run practice, even if it is floor 1.
    #[serde(default)]
    pub chose_depth: bool,
    /// A floor to use in place of the first, for walking one that was made in the lab.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opening: Option<Arc<Blueprint>>,
    /// The starting items that the player chose. With `None`, the dungeon's own are used.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kit: Option<KitId>,
    /// The kind of living floor to start on, in place of what the dungeon has at that depth.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub life: Option<LivingKind>,
    /// The run is a puzzle, played by [`Ruleset::PUZZLE`].
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_puzzle: bool,
}

impl Setup {
    pub fn new(course: Course, seed: impl Into<TypedSeed>) -> Self {
        let TypedSeed { seed, word } = seed.into();
        let peaceful = !course.is_furnished();
        Self {
            course,
            seed,
            word,
            start: Stage::FIRST,
            peaceful,
            chose_depth: false,
            opening: None,
            life: None,
            is_puzzle: false,
            kit: None,
        }
    }

    pub fn dungeon(id: DungeonId, seed: impl Into<TypedSeed>) -> Self {
        Self::new(Course::Dungeon(id), seed)
    }

    pub fn puzzle(floor: Arc<Blueprint>) -> Result<Self> {
        const LARGEST: usize = 80;
        if floor.tiles.width().max(floor.tiles.height()) > LARGEST {
            return Err(Problem::new(format!("a puzzle is at most {LARGEST} tiles a side")));
        }
        if floor.tiles.find(Terrain::Up).is_none() {
            return Err(Problem::new("this puzzle has no start: draw a `<`"));
        }
        if floor.tiles.find(Terrain::Down).is_none() {
            return Err(Problem::new("this puzzle has no goal: draw a `>`"));
        }
        let name = Puzzle::name_for(floor.name().unwrap_or("puzzle"));
        let course = Course::Practice { name, plans: vec![Plan::Fixed(floor)] };
        Ok(Self { peaceful: false, is_puzzle: true, ..Self::new(course, Seed(0)) })
    }

    /// The first floor's layout, if this is practice on one that was drawn by hand.
    pub fn drawing(&self) -> Option<&Blueprint> {
        let Course::Practice { plans, .. } = &self.course else { return None };
        plans.first()?.drawings().into_iter().next()
    }

    /// This setup with a choice of starting kit. A kit that has no items of its own counts as no
    /// choice.
    pub fn with_kit(self, kit: Option<KitId>, content: &Content) -> Self {
        Self { kit: kit.filter(|&id| content.kits[id].pack.is_some()), ..self }
    }

    /// The name of what is being played, with any chosen kit, such as "deep as thrower".
    pub fn name(&self) -> String {
        match self.kit {
            Some(kit) => format!("{} as {}", self.course.name(), kit.name()),
            None => self.course.name().into(),
        }
    }

    /// The seed as a player would share it.
    pub fn seed_name(&self) -> String {
        self.seed.spelt(self.word.as_deref())
    }

    pub fn ruleset(&self) -> Ruleset {
        if self.is_puzzle {
            Ruleset::PUZZLE
        } else if self.peaceful {
            Ruleset::PEACEFUL
        } else {
            Ruleset::USUAL
        }
    }

    /// Whether the run is practice: anything other than a whole dungeon played from its first floor
    /// by the usual rules.
    pub fn is_practice(&self) -> bool {
        matches!(self.course, Course::Practice { .. })
            || self.peaceful
            || self.chose_depth
            || self.start != Stage::FIRST
    }
}
