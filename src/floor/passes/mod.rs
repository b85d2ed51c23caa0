//! Passes: the optional steps that alter a floor after its generator has run, such as adding lakes
//! or vaults.

mod alcoves;
mod blob;
mod braid;
pub(super) mod chambers;
mod grass;
mod lakes_and_rivers;
pub(super) mod repair;
mod room_shapes;
pub(super) mod stairs;
mod vaults;

use strum::{EnumCount, IntoStaticStr, VariantArray};

use super::draft::{Connectivity, Draft};
use super::{Recipe, Step, VaultSupply};
use crate::support::problem::Result;

/// An optional step that alters a generated floor. A recipe gives each an amount, and they are
/// applied in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Pass {
    /// Opens a maze's dead ends into loops.
    Braid,
    /// Sets rooms into a maze.
    Chambers,
    /// Limits how many doors each chamber has.
    Doors,
    Vaults,
    /// Gives rooms other shapes than a rectangle.
    Shapes,
    Alcoves,
    Lakes,
    Rivers,
    Grass,
}

impl Pass {
    pub fn key(self) -> &'static str {
        self.into()
    }

    pub(super) fn apply(
        self,
        draft: &mut Draft<impl FnMut(Step)>,
        recipe: &Recipe,
        supply: &VaultSupply,
    ) -> Result<()> {
        let (amount, gulf) = (recipe.amount(self), recipe.gulf.terrain());
        if matches!(draft.shape, Connectivity::Tree(_)) {
            draft.shape = Connectivity::Lattice;
        }
        (draft.watch)(Step::Began(self));
        match self {
            Self::Braid => braid::open_dead_ends(draft, amount),
            Self::Chambers => chambers::dig(draft),
            Self::Doors => chambers::ration_doors(draft, amount as usize),
            Self::Vaults => vaults::set_in(draft, recipe, supply)?,
            Self::Shapes => room_shapes::reshape_rooms(draft, amount, gulf),
            Self::Alcoves => alcoves::dig(draft, amount),
            Self::Lakes => lakes_and_rivers::lakes(draft, amount, gulf)?,
            Self::Rivers => lakes_and_rivers::rivers(draft, amount, gulf),
            Self::Grass => grass::sow(draft, amount)?,
        }
        Ok(())
    }
}
