//! Trying one thing with every way that the dice could fall.

use crate::game::{Attempt, Imagined, Rehearsal};
use crate::grid::Pos;
use crate::protocol::{ActorId, Refusal};

/// A crowd can put too many questions to chance for every answer to be tried.
const MOST_OUTCOMES: usize = 64;

/// One way that a trial can turn out.
#[derive(Clone, Debug)]
pub(super) struct Branch {
    pub record: Rehearsal,
    pub is_fatal: bool,
    pub hero: Pos,
}

/// The ways that a trial can turn out.
#[derive(Clone, Debug)]
pub(super) struct Branches {
    pub all: Vec<Branch>,
    /// Whether every outcome was tried. If there were too many, `all` has the worst that were found.
    pub is_complete: bool,
}

/// Rehearses a trial again and again, changing one of chance's answers each time.
///
/// Changes to the outcome that hurts the hero most are tried first, so that the worst case is found
/// early. The search stops at an outcome that is `enough`.
pub(super) fn outcomes(
    world: &Imagined,
    trial: Attempt,
    enough: impl Fn(&Branch) -> bool,
) -> Result<Branches, Refusal> {
    // Each list of answers, with the harm of the outcome that it is a change to. The next is last.
    let mut untried: Vec<(u16, Vec<bool>)> = vec![(0, Vec::new())];
    let mut all: Vec<Branch> = Vec::new();
    while all.len() < MOST_OUTCOMES
        && !all.last().is_some_and(&enough)
        && let Some((_, answers)) = untried.pop()
    {
        let (given, mut world) = (answers.len(), world.clone());
        let record = world.rehearse(trial, answers)?;
        let harm = record.harm_to(ActorId::HERO);
        for changed in given..record.answers.len() {
            let answers = [&record.answers[..changed], &[false]].concat();
            untried.insert(untried.partition_point(|it| it.0 < harm), (harm, answers));
        }
        all.push(Branch { record, is_fatal: world.is_hero_dead(), hero: world.hero_pos() });
    }
    Ok(Branches { all, is_complete: untried.is_empty() })
}
