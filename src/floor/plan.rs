//! Where floors come from: a recipe, or layouts drawn beforehand.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Blueprint, Recipe, Stage, Standard, Style, Supply, generate};
use crate::support::problem::Result;
use crate::support::rng::{Dice, Purpose, Seed};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Plan {
    Recipe(Recipe),
    Fixed(Arc<Blueprint>),
    /// The seed picks among the first and the others.
    OneOf(Arc<Blueprint>, Vec<Arc<Blueprint>>),
}

impl Plan {
    pub fn make(&self, seed: Seed, stage: Stage, supply: &Supply) -> Result<Blueprint> {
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

    /// Of several layouts, this and what follows are the first one's.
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
        self.recipe()
            .filter(|_| !floor.is_free_form)
            .map_or_else(|| floor.standard(), Recipe::standard)
    }
}
