//! What is done to a floor once its base is dug. Each pass has one number that says how much.

mod braid;
pub(super) mod chambers;
pub(super) mod stairs;

use strum::{EnumCount, VariantArray};

use super::Step;
use super::draft::{Draft, Shape};

/// In the order in which they are applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray)]
pub enum Pass {
    Braid,
    Chambers,
}

impl Pass {
    pub(super) fn apply(self, draft: &mut Draft<impl FnMut(Step)>, amount: u32) {
        draft.shape = Shape::Unknown;
        match self {
            Self::Braid => braid::open_dead_ends(draft, amount),
            Self::Chambers => chambers::dig(draft),
        }
    }
}
