//! The sentence of advice that is shown after a death.

use super::{Words, class_name};
use crate::content::{Clause, Effect};
use crate::protocol::{Hunger, Identity, ItemView, View};

/// A hero who dies after more than this many turns on one floor is told that they lingered.
const LONG_STAY: u32 = 600;

impl Words<'_> {
    /// One sentence of advice after a death, judged from the last view of the run and one from a
    /// few moves earlier.
    pub fn lesson_of_a_death(&self, earlier: &View, last: &View) -> String {
        let heals = |item: &&ItemView| {
            let mut effects =
                item.kind(self.content).into_iter().flat_map(|kind| Clause::flatten(&kind.on_use));
            effects.any(|it| matches!(it.1, Effect::Heal(_)))
        };
        let is_spare =
            |item: &&ItemView| item.class.is_enchantable() && last.worn(item.class).is_none();
        let unknown =
            last.pack.iter().filter(|item| matches!(item.identity, Identity::Unknown(_))).count();
        let (hero, stay) = (&earlier.hero, last.turns_on_floor);
        if last.hero.hunger == Hunger::Starving {
            "You ran out of food: leave floors sooner, and rest less.".into()
        } else if let Some(herb) = last.pack.iter().find(heals) {
            format!("You still had {}, which heals.", self.an_item(herb))
        } else if let Some(gear) = last.pack.iter().find(is_spare) {
            format!("You carried {}, and had no {} on.", self.an_item(gear), class_name(gear.class))
        } else if stay > LONG_STAY {
            format!("You had lingered on the floor for {stay} turns.")
        } else if 2 * u32::from(hero.hp) < hero.max_hp.into() && earlier.threat().is_none() {
            format!("You went on with {} of {} health: rest first.", hero.hp, hero.max_hp)
        } else if unknown >= 3 {
            format!("You had {unknown} items that you had never tried.")
        } else {
            "You had no way out left: keep an escape in your pack.".into()
        }
    }
}
