//! What a floor is meant to be, and so which of our rules its author would want it held to.

use serde::Serialize;

use super::{Flaw, FlawKind};
use crate::floor::{Blueprint, Dialect};

/// The kind of thing that a drawing is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Genre {
    /// A whole floor, to be walked from stairs to stairs.
    Floor,
    /// A room to be set into a floor. It has doors in its outer wall, and no stairs.
    Vault,
    /// A floor with a hint. Its way on is meant to look shut, so only the solver can judge that.
    Puzzle,
}

impl Genre {
    /// Going only by what is drawn and noted on it.
    pub fn of(floor: &Blueprint) -> Self {
        let notes = &floor.notes;
        let has_vault_notes = notes.danger.is_some() || notes.weight.is_some();
        if notes.hint.is_some() {
            Self::Puzzle
        } else if has_vault_notes || floor.check_as_vault().is_ok() {
            Self::Vault
        } else {
            Self::Floor
        }
    }

    /// Whether the author of such a floor would call this kind a flaw.
    fn counts(self, kind: FlawKind, dialect: Dialect, lacks_both_stairs: bool) -> bool {
        use FlawKind::{CutOff, DoorWithoutKey, NoDownStairs, NoUpStairs, Unreachable};
        let is_missing_stairs = matches!(kind, NoUpStairs | NoDownStairs);
        let is_unconnected = matches!(kind, Unreachable | CutOff);
        match (self, dialect) {
            (Self::Puzzle, _) => is_missing_stairs,
            (Self::Vault, _) => matches!(kind, Unreachable | DoorWithoutKey),
            (Self::Floor, Dialect::Ours) => true,
            // A program that draws one of `<` and `>` most likely meant to draw both.
            (Self::Floor, Dialect::PlainText) => {
                is_unconnected || is_missing_stairs && !lacks_both_stairs
            }
            (Self::Floor, Dialect::Foreign) => is_unconnected,
        }
    }

    /// Takes out of a floor's flaws those that its author would not call flaws, and returns them.
    pub fn waive(self, floor: &Blueprint, flaws: &mut Vec<Flaw>) -> Vec<Flaw> {
        let has = |kind| flaws.iter().any(|flaw| flaw.kind == kind);
        let lacks_both_stairs = has(FlawKind::NoUpStairs) && has(FlawKind::NoDownStairs);
        let dialect = floor.notes.provenance.dialect;
        flaws.extract_if(.., |flaw| !self.counts(flaw.kind, dialect, lacks_both_stairs)).collect()
    }
}
