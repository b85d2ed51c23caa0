//! What `undermaze check` warns of in a mod: things that load, but that its author is unlikely to mean.

use std::collections::BTreeSet;

use crate::content::{Area, Content, Trait};
use crate::floor::{Qualifier, ThingKind};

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
        for name in self.invulnerable_guards() {
            warnings.push(format!("the monster `{name}` cannot be harmed, so `guards` does not make it seal the stairs"));
        }
        warnings
    }

    /// The monsters that are drawn as guards of the stairs, but are invulnerable at some rank.
    /// The game leaves such a floor's stairs open, since otherwise they would be sealed for ever.
    fn invulnerable_guards(&self) -> BTreeSet<&str> {
        let layouts = self.plans.iter().flat_map(|(_, plan)| plan.drawings());
        let vaults = self.vaults.iter().map(|vault| &vault.floor);
        let puzzles = self.puzzles().map(|puzzle| &*puzzle.floor);
        let mut names = BTreeSet::new();
        for thing in layouts.chain(vaults).chain(puzzles).flat_map(|floor| &floor.things) {
            if thing.kind == ThingKind::Monster
                && thing.is(&Qualifier::Guards)
                && let Some(name) = &thing.id
                && let Some(id) = self.monsters.find(name)
            {
                let mut traits = self.monsters[id].forms().flat_map(|form| &form.traits);
                if traits.any(|it| it.includes(Trait::Invulnerable)) {
                    names.insert(id.name());
                }
            }
        }
        names
    }
}
