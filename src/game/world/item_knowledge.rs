//! Which kinds of item the hero has identified, and the random appearance of each of the rest.

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::content::{Class, Content, Course, ItemId};
use crate::floor::Stage;
use crate::protocol::{Clue, Command, Look, Setup};
use crate::support::rng::{Purpose, hash};
use crate::support::text;

/// The hero's knowledge of item kinds in one run, and the secret of which appearance belongs to
/// which kind.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ItemKnowledge {
    /// The kinds that are not yet identified. They are in the content's order, which reveals
    /// nothing.
    pub unidentified: Vec<ItemId>,
    /// The appearance of each kind in `unidentified`. This is the secret.
    pub looks: Vec<u16>,
    /// The kinds that have been identified. A kind in neither list was added to the content after
    /// the run began.
    pub identified: Vec<ItemId>,
    /// The appearances of the identified kinds. The player remembers them, so they are never given
    /// to another kind.
    pub spent_looks: Vec<Look>,
    pub nicknames: Vec<(Look, String)>,
    #[serde(default)]
    pub clues: Vec<(Look, Clue)>,
}

impl ItemKnowledge {
    /// Gives a random unused appearance to each kind that is new to this run, except those that its
    /// dungeon starts identified.
    pub fn deal(&mut self, setup: &Setup, content: &Content) {
        // Each course deals differently, or practice on a seed would give away the looks of a ranked run.
        // A run that already has appearances shuffles by its seed alone, as saves of earlier
        // releases did.
        let course = match setup.course {
            Course::Dungeon(id) if self.looks.is_empty() => hash(id.name().bytes().map(u64::from)),
            Course::Dungeon(_) => 0,
            Course::Practice { .. } => hash([]),
        };
        let rng = &mut Stage::FIRST.stream(setup.seed.plus(course), Purpose::Looks);
        let told = setup.course.dungeon(content).map_or(&[][..], |dungeon| &dungeon.known);
        for class in Class::DISGUISED {
            let kinds: Vec<ItemId> = content
                .items
                .iter()
                .filter(|(_, kind)| kind.class == class)
                .map(|it| it.0)
                .collect();
            let held = kinds.iter().filter_map(|&kind| self.look(kind, class));
            let spent = self.spent_looks.iter().copied().filter(|look| look.0 == class);
            let used: Vec<u16> = held.chain(spent).map(|look| look.1).collect();
            let is_new = |kind: &ItemId| !self.identified.contains(kind) && self.knows(*kind);
            let new: Vec<ItemId> = kinds.iter().copied().filter(is_new).collect();
            let enough =
                (used.len() + new.len()).max(kinds.len()).max(content.tuning.looks(class).len());
            let mut looks: Vec<u16> = (0..enough as u16).collect();
            looks.shuffle(rng);
            looks.retain(|look| !used.contains(look));
            if new.len() < kinds.len() {
                // The first deal took from the front of the shuffle, and a save of format 1 does
                // not record which it used, so later deals take from the back.
                looks.reverse();
            }
            let (known, unknown): (Vec<_>, Vec<_>) =
                new.into_iter().partition(|it| told.contains(it));
            self.identified.extend(known);
            for (kind, look) in unknown.into_iter().zip(looks) {
                self.unidentified.push(kind);
                self.looks.push(look);
            }
        }
    }

    fn place(&self, kind: ItemId) -> Option<usize> {
        self.unidentified.iter().position(|&other| other == kind)
    }

    pub fn knows(&self, kind: ItemId) -> bool {
        self.place(kind).is_none()
    }

    pub fn look(&self, kind: ItemId, class: Class) -> Option<Look> {
        if !Class::DISGUISED.contains(&class) {
            return None;
        }
        Some(Look(class, *self.looks.get(self.place(kind)?)?))
    }

    /// Removes a kind from the unidentified ones, and gives the appearance that it had.
    pub fn forget(&mut self, kind: ItemId) -> Option<u16> {
        let place = self.place(kind).filter(|&place| place < self.looks.len())?;
        self.unidentified.remove(place);
        Some(self.looks.remove(place))
    }

    /// Marks a kind as identified, and says whether it was unknown until now.
    pub fn identify(&mut self, kind: ItemId, class: Class) -> bool {
        let Some(look) = self.forget(kind).map(|look| Look(class, look)) else { return false };
        self.identified.push(kind);
        self.spent_looks.push(look);
        self.nicknames.retain(|&(named, _)| named != look);
        self.clues.retain(|&(seen, _)| seen != look);
        true
    }

    /// Records a clue about a kind's appearance, if the kind is still unidentified.
    pub fn note(&mut self, kind: ItemId, class: Class, clue: Clue) {
        if let Some(look) = self.look(kind, class)
            && !self.clues.contains(&(look, clue))
        {
            self.clues.push((look, clue));
        }
    }
}

pub fn is_fit_nickname(name: &str) -> bool {
    name.chars().count() <= Command::LONGEST_NICKNAME && !name.contains(text::is_control)
}
