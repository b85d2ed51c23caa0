//! Whether the hero could be dead before moving again.

use super::outcomes::{Branch, outcomes};
use crate::content::Content;
use crate::game::{Attempt, Imagined, Wound};
use crate::protocol::{ActorId, Cause, Command, Hunger, MonsterView, Subject, View};

/// What could kill the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Danger {
    Monster(Subject),
    /// An announced attack, from something out of sight.
    Marked,
    Fire,
    /// A tile that is about to fill.
    Rock,
    Starvation,
    HiddenTrap,
    /// Lava, a known trap or the hero's own gear.
    Mishap,
}

/// What could kill the hero after a step, a blow or a wait, if the dice fell at their worst.
pub fn danger(view: &View, command: &Command, content: &Content) -> Option<Danger> {
    if is_quiet(view, content) {
        return None;
    }
    let world = Imagined::new(view, content);
    // Nothing is known of an attack whose maker is unseen, except where it will land.
    let explained = world.marked_tiles();
    let is_unexplained = |pos| {
        view.marked.contains(&pos)
            && !explained.contains(&pos)
            && view.fires.iter().all(|fire| fire.distance(pos) > 1)
    };
    let worst = worst_outcome(view, world, command, content)?;
    if worst.is_fatal {
        return Some(blame(view, &worst));
    }
    is_unexplained(worst.hero).then_some(Danger::Marked)
}

/// The same for a step, supposing that any kind of trap could be hidden where it leads.
pub fn danger_of_a_hidden_trap(
    view: &View,
    command: &Command,
    content: &Content,
) -> Option<Danger> {
    let Command::Step(dir) = *command else { return None };
    let (world, ahead) = (Imagined::new(view, content), view.hero.pos + dir);
    content.traps.iter().find_map(|(kind, _)| {
        let worst =
            worst_outcome(view, world.clone().with_hidden_trap(ahead, kind), command, content)?;
        worst.is_fatal.then(|| blame(view, &worst))
    })
}

/// Whether nothing is near enough to matter. This cheap test spares most turns a rehearsal.
fn is_quiet(view: &View, content: &Content) -> bool {
    view.marked.is_empty()
        && view.living.doomed.iter().all(|(pos, _)| pos.distance(view.hero.pos) > 1)
        && view.hero.hunger != Hunger::Starving
        && !view.monsters.iter().any(|monster| is_near_enough(view, monster, content))
}

/// Whether a monster could come within its own range of the hero in one turn. It errs towards yes.
fn is_near_enough(view: &View, monster: &MonsterView, content: &Content) -> bool {
    const LONGEST_BLOW: u8 = 2;
    let ranges = monster.body(content).abilities().filter_map(|it| it.when.range());
    let range = ranges.max().unwrap_or(0).max(LONGEST_BLOW);
    // The hero steps one tile nearer, and the monster spends all its moves but the last on walking.
    let moves = view.hero.body().speed().ticks().div_ceil(monster.speed.ticks());
    monster.winding_up.is_some()
        || monster.in_sight && monster.pos.distance(view.hero.pos) <= (range + moves).into()
}

/// A fatal outcome if there is one, and otherwise the first. There is none if the command is refused.
fn worst_outcome(
    view: &View,
    mut world: Imagined,
    command: &Command,
    content: &Content,
) -> Option<Branch> {
    let near = view.monsters.iter().filter(|it| is_near_enough(view, it, content));
    let near: Vec<ActorId> = near.map(|it| it.id).collect();
    world.hold_still(|id| !near.contains(&id));
    let search = |world: &Imagined| {
        let mut all = outcomes(world, Attempt::WholeTurn(command), |it| it.is_fatal).ok()?.all;
        all.pop_if(|last| last.is_fatal).or_else(|| all.into_iter().next())
    };
    let worst = search(&world)?;
    if worst.is_fatal || near.len() < 2 {
        return Some(worst);
    }
    search(&world.with_monsters_reversed())
}

/// Whatever did the hero the most harm.
fn blame(view: &View, outcome: &Branch) -> Danger {
    let wounds = outcome.record.wounds.iter().filter(|it| it.victim == ActorId::HERO);
    let share = |wound: &&Wound| -> u32 {
        let alike = wounds.clone().filter(|it| (it.by, it.cause) == (wound.by, wound.cause));
        alike.map(|it| u32::from(it.amount)).sum()
    };
    let Some(worst) = wounds.clone().max_by_key(share) else { return Danger::Mishap };
    if let Some(monster) = view.monsters.iter().find(|it| Some(it.id) == worst.by) {
        return Danger::Monster(monster.subject());
    }
    match worst.cause {
        Cause::Starvation => Danger::Starvation,
        Cause::Rock => Danger::Rock,
        Cause::Fire => Danger::Fire,
        Cause::Trap(kind) if view.traps.iter().all(|it| it.1 != kind) => Danger::HiddenTrap,
        Cause::Monster(..) | Cause::Trap(_) | Cause::Item(_) | Cause::Lava | Cause::Mishap => {
            Danger::Mishap
        }
    }
}
