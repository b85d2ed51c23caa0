//! What `undermaze check` warns of in a mod: things that load, but that its author is unlikely to mean.

use crate::content::{Area, Content};

impl Content {
    /// A sentence for each likely mistake of the mod. None of them stops it from being played.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = self.unused();
        for puzzle in self.puzzles() {
            if puzzle.is_own && puzzle.floor.stairs().is_none() {
                let name = &puzzle.name;
                warnings.push(format!(
                    "the puzzle `{name}` needs a `<` to start on and a `>` to reach"
                ));
            }
        }
        // In 0.2.0 an item's `Allies` reached the monsters in sight, so an older mod may still mean that.
        for (id, kind) in self.items.iter() {
            let mut clauses = kind.clause_lists().into_iter().flatten();
            if self.items.is_own(id) && clauses.any(|clause| clause.area == Area::Allies) {
                warnings.push(format!(
"the item `{}` uses `Allies`, which is its user's own side; for the monsters in sight, write `Foes`", id.name()));
            }
        }
        warnings
    }
}
