//! All that decides how a run begins.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Ruleset;
use crate::content::{Content, Course, DungeonId, KitId, LivingKind, Puzzle};
use crate::floor::{Blueprint, Plan, Stage, Terrain};
use crate::support::problem::{Problem, Result};
use crate::support::rng::{Seed, Typed};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub course: Course,
    pub seed: Seed,
    /// The word that the seed was typed as.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub word: Option<String>,
    pub start: Stage,
    /// Just floors, stairs and fog.
    pub peaceful: bool,
    /// The starting floor was asked for by name, which makes it practice even on the first.
    #[serde(default)]
    pub chose_depth: bool,
    /// Terrain that stands in for the first floor's, for walking what the lab has made.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opening: Option<Arc<Blueprint>>,
    /// With none, the hero sets out with the dungeon's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kit: Option<KitId>,
    /// What the first floor does, in place of what its dungeon says.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub life: Option<LivingKind>,
    /// One floor, seen whole, with no luck, hunger or healing, and only its stairs to leave by.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_puzzle: bool,
}

impl Setup {
    pub fn new(course: Course, seed: impl Into<Typed>) -> Self {
        let Typed { seed, word } = seed.into();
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

    pub fn dungeon(id: DungeonId, seed: impl Into<Typed>) -> Self {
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

    /// The first floor, if it was drawn.
    pub fn drawing(&self) -> Option<&Blueprint> {
        let Course::Practice { plans, .. } = &self.course else { return None };
        plans.first()?.drawings().into_iter().next()
    }

    /// A kit with no pack of its own is the same as none.
    pub fn with_kit(self, kit: Option<KitId>, content: &Content) -> Self {
        Self { kit: kit.filter(|&id| content.kits[id].pack.is_some()), ..self }
    }

    /// The course, with any kit that was chosen: "deep as thrower".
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

    /// Whether it is anything but a whole dungeon, played in earnest from the top.
    pub fn is_practice(&self) -> bool {
        matches!(self.course, Course::Practice { .. })
            || self.peaceful
            || self.chose_depth
            || self.start != Stage::FIRST
    }
}
