//! Statistics of one run: the monsters, items and traps met, and the feats earned. The player's
//! notebook adds these up over all runs.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::feats::Feat;
use crate::content::Content;
use crate::protocol::{
    Arrival, Cause, Change, Ending, Event, Identity, ItemView, Notice, Setup, Subject, View,
};

/// For each content id that was met, how many were slain, used or sprung.
pub type Tallies = BTreeMap<String, u32>;

/// What one run has met and achieved.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunStats {
    pub monsters: Tallies,
    pub items: Tallies,
    pub traps: Tallies,
    /// The feats earned. They are kept by name, so that a save does not depend on which feats
    /// exist.
    feats: BTreeSet<String>,
}

/// A marker kept among the feats from a robbery until the next floor, where it becomes
/// [`Feat::Getaway`].
const WANTED: &str = "wanted";

fn add(tallies: &mut Tallies, id: &str, count: u32) {
    match tallies.get_mut(id) {
        Some(sum) => *sum = sum.saturating_add(count),
        None => {
            tallies.insert(id.into(), count);
        }
    }
}

impl RunStats {
    pub fn has(&self, feat: Feat) -> bool {
        self.feats.contains(feat.name())
    }

    fn earn(&mut self, feat: Feat, is_earned: bool) {
        if is_earned {
            self.feats.insert(feat.name().into());
        }
    }

    fn note_item(&mut self, item: &ItemView, uses: u32) {
        if let Identity::Known(id) = item.identity {
            add(&mut self.items, id.name(), uses);
        }
    }

    pub fn note(&mut self, events: &[Event], view: &View, content: &Content) {
        let (mut slain, mut unknown_uses) = (0, 0);
        for event in events {
            match *event {
                Event::Spotted(Subject::Monster { kind, .. })
                | Event::Unmasked(Subject::Monster { kind, .. }) => {
                    add(&mut self.monsters, kind.name(), 0)
                }
                Event::Killed { whom: Subject::Monster { kind, rank, .. }, exp } => {
                    add(&mut self.monsters, kind.name(), u32::from(exp > 0));
                    slain += u32::from(exp > 0);
                    self.earn(Feat::Giantslayer, content.monsters[kind].is_boss());
                    self.earn(Feat::Outranked, rank >= 2 && exp > 0);
                }
                Event::Used(item) | Event::Threw(item) | Event::Wore(item) => {
                    unknown_uses = u32::from(item.kind(content).is_none());
                    self.note_item(&item, 1);
                }
                // Something unknown is counted under the name that using it revealed.
                Event::Changed(item, Change::Identified) => {
                    self.note_item(&item, std::mem::take(&mut unknown_uses))
                }
                Event::PickedUp(item) | Event::PassedOver(item, _) => self.note_item(&item, 0),
                Event::NoticedTrap(kind) => add(&mut self.traps, kind.name(), 0),
                Event::Sprang(kind, by) => {
                    add(&mut self.traps, kind.name(), u32::from(by == Some(Subject::Hero)));
                    self.earn(Feat::Poacher, matches!(by, Some(Subject::Monster { .. })));
                }
                Event::Plunged(Subject::Monster { .. }, _) => self.earn(Feat::Shover, true),
                Event::Notice(Notice::Unlocked) => self.earn(Feat::Locksmith, true),
                Event::Changed(_, Change::Melded) => self.earn(Feat::Smith, true),
                Event::Smashed(_) => self.earn(Feat::Potter, true),
                Event::Paid(gold) => self.earn(Feat::Spendthrift, gold >= 1000),
                Event::Robbed(_) => {
                    self.feats.insert(WANTED.into());
                }
                Event::Arrived(_, how) => {
                    let (was_wanted, hero) = (self.feats.remove(WANTED), &view.hero);
                    self.earn(Feat::Getaway, was_wanted);
                    self.earn(Feat::Leap, how == Arrival::Fell);
                    self.earn(Feat::Whisker, how == Arrival::Walked && hero.hp <= hero.max_hp / 10);
                }
                _ => {}
            }
        }
        self.earn(Feat::Sweeper, slain >= 3);
    }

    /// These statistics with what the run's final view adds, including the feats for winning and
    /// depth. A run saved by 0.1.0 has nothing else.
    pub fn completed(
        mut self,
        setup: &Setup,
        view: &View,
        deepest: u16,
        content: &Content,
    ) -> Self {
        view.pack
            .iter()
            .chain(view.loot.iter().map(|it| &it.item))
            .for_each(|item| self.note_item(item, 0));
        view.monsters.iter().for_each(|it| add(&mut self.monsters, it.kind.name(), 0));
        view.traps.iter().for_each(|it| add(&mut self.traps, it.1.name(), 0));
        match view.ending {
            Some(Ending::Died(Cause::Monster(kind, _))) => add(&mut self.monsters, kind.name(), 0),
            Some(Ending::Died(Cause::Trap(kind))) => add(&mut self.traps, kind.name(), 0),
            _ => {}
        }
        let has_won = view.ending == Some(Ending::Won);
        for (feat, is_earned) in [
            (Feat::Homecoming, has_won),
            (
                Feat::Daylight,
                has_won && setup.course.dungeon(content).is_some_and(|it| it.climb > 0),
            ),
            (Feat::Specialist, has_won && setup.kit.is_some()),
            (Feat::Delver, deepest >= 10),
            (Feat::Undermost, deepest >= 20),
            (Feat::Bottomless, deepest >= 40),
            (Feat::Naturalist, self.monsters.len() >= 30),
            (Feat::Scholar, self.items.len() >= 40),
        ] {
            self.earn(feat, is_earned);
        }
        self
    }

    /// Adds another run's tallies, but not its feats.
    pub fn absorb(&mut self, other: &Self) {
        for (ours, theirs) in [
            (&mut self.monsters, &other.monsters),
            (&mut self.items, &other.items),
            (&mut self.traps, &other.traps),
        ] {
            theirs.iter().for_each(|(id, &count)| add(ours, id, count));
        }
    }
}
