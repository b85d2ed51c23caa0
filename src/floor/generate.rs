//! Making a floor from a recipe: its generator, then its passes, then the stairs.

use strum::VariantArray;

use super::draft::{Connectivity, Draft};
use super::passes::{chambers, repair, stairs};
use super::{Blueprint, Notes, Pass, Recipe, Stage, Step, VaultSupply, Zone, generators};
use crate::support::problem::Result;
use crate::support::rng::{Purpose, Seed};

/// Generates the floor that a recipe gives for a seed and stage, calling `watch` with each step of
/// the work.
pub fn generate(
    recipe: &Recipe,
    seed: Seed,
    stage: Stage,
    supply: &VaultSupply,
    watch: &mut impl FnMut(Step),
) -> Result<Blueprint> {
    recipe.validate()?;
    let mut draft = Draft::new(recipe.size(), stage.stream(seed, Purpose::Layout), watch);
    chambers::set_aside(&mut draft, recipe)?;
    generators::dig(&mut draft, &recipe.base)?;
    for &pass in Pass::VARIANTS {
        if recipe.amount(pass) > 0 || pass == Pass::Vaults && !supply.offered.is_empty() {
            pass.apply(&mut draft, recipe, supply)?;
        }
    }
    let is_free_form = matches!(draft.shape, Connectivity::FreeForm);
    if is_free_form {
        repair::finish_walls(&mut draft, recipe.style());
    }
    stairs::place(&mut draft, recipe)?;
    draft.rooms.sort_unstable();
    Ok(Blueprint {
        tiles: draft.tiles,
        zones: draft.rooms.into_iter().map(Zone::Room).collect(),
        things: draft.things,
        style: recipe.style(),
        is_free_form,
        vaults: draft.vaults.into_iter().map(|(_, title)| title).collect(),
        notes: Notes::default(),
    })
}

/// [`generate`] with the watcher as a trait object, so that the generators are not compiled again
/// for each watcher.
pub(super) fn generate_dyn(
    recipe: &Recipe,
    seed: Seed,
    stage: Stage,
    supply: &VaultSupply,
    mut watch: &mut dyn FnMut(Step),
) -> Result<Blueprint> {
    generate(recipe, seed, stage, supply, &mut watch)
}
