//! [`Plan`], the source of a floor: a recipe to generate it from, or layouts drawn beforehand.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Blueprint, Recipe, Stage, Standard, Style, VaultSupply, generate};
use crate::support::problem::Result;
use crate::support::rng::{Dice, Purpose, Seed};

/// Where a floor comes from: a recipe, one drawn layout, or a choice of several.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Plan {
    Recipe(Recipe),
    Fixed(Arc<Blueprint>),
    /// Several drawn layouts, as the first and the rest, of which the seed picks one.
    OneOf(Arc<Blueprint>, Vec<Arc<Blueprint>>),
}

impl Plan {
    pub fn make(&self, seed: Seed, stage: Stage, supply: &VaultSupply) -> Result<Blueprint> {
        match self {
            Self::Recipe(recipe) => generate(recipe, seed, stage, supply, &mut |_| {}),
            Self::Fixed(only) => Ok(Blueprint::clone(only)),
            Self::OneOf(first, others) => {
                let pick = stage.stream(seed, Purpose::Layout).below(1 + others.len());
                Ok(Blueprint::clone(others.get(pick).unwrap_or(first)))
            }
        }
    }

    pub fn recipe(&self) -> Option<&Recipe> {
        match self {
            Self::Recipe(recipe) => Some(recipe),
            Self::Fixed(_) | Self::OneOf(..) => None,
        }
    }

    /// The drawn layouts of this plan. A recipe has none.
    pub fn drawings(&self) -> Vec<&Blueprint> {
        match self {
            Self::Recipe(_) => Vec::new(),
            Self::Fixed(only) => vec![only],
            Self::OneOf(first, others) => {
                [first].into_iter().chain(others).map(|it| &**it).collect()
            }
        }
    }

    /// Whether another seed may give another floor.
    pub fn varies(&self) -> bool {
        !matches!(self, Self::Fixed(_))
    }

    /// The width and height of the plan's floors. For a choice of layouts, it is the first one's.
    pub fn size(&self) -> (u32, u32) {
        match self {
            Self::Recipe(recipe) => recipe.size(),
            Self::Fixed(it) | Self::OneOf(it, _) => {
                (it.tiles.width() as u32, it.tiles.height() as u32)
            }
        }
    }

    pub fn style(&self) -> Style {
        match self {
            Self::Recipe(recipe) => recipe.style(),
            Self::Fixed(it) | Self::OneOf(it, _) => it.style,
        }
    }

    /// The rules that a floor made from this plan is judged by.
    pub fn standard(&self, floor: &Blueprint) -> Standard {
        match self.recipe() {
            Some(recipe) if !floor.is_free_form => recipe.standard(),
            _ => floor.standard(),
        }
    }
}
