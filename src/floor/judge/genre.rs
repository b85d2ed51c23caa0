//! Telling whether a drawing is a whole floor, a vault or a puzzle, and so which flaws count
//! against it.

use serde::Serialize;

use super::{Flaw, FlawKind};
use crate::floor::{Blueprint, Dialect};

/// What a drawn map is meant to be: a whole floor, a vault or a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Genre {
    /// A whole floor, to be walked from stairs to stairs.
    Floor,
    /// A room to be set into a floor. It has doors in its outer wall, and no stairs.
    Vault,
    /// A floor with a hint. Its exit is meant to look unreachable, so only the solver can judge
    /// whether it is.
    Puzzle,
}

impl Genre {
    /// Infers what a drawing is meant to be from its tiles and notes.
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

    /// Removes from `flaws` those that do not count against this genre or the floor's file format,
    /// and returns them.
    pub fn waive(self, floor: &Blueprint, flaws: &mut Vec<Flaw>) -> Vec<Flaw> {
        let has = |kind| flaws.iter().any(|flaw| flaw.kind == kind);
        let lacks_both_stairs = has(FlawKind::NoUpStairs) && has(FlawKind::NoDownStairs);
        let dialect = floor.notes.provenance.dialect;
        flaws.extract_if(.., |flaw| !self.counts(flaw.kind, dialect, lacks_both_stairs)).collect()
    }
}
