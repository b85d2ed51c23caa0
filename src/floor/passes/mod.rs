//! What is done to a floor once its base is dug. Each pass has one number that says how much.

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

use super::draft::{Draft, Shape};
use super::{Recipe, Step, Supply};
use crate::support::problem::Result;

/// In the order in which they are applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Pass {
    Braid,
    Chambers,
    Doors,
    Vaults,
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
        supply: &Supply,
    ) -> Result<()> {
        let (amount, gulf) = (recipe.amount(self), recipe.gulf.terrain());
        if matches!(draft.shape, Shape::Tree(_)) {
            draft.shape = Shape::Lattice;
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
