//! What a command does by itself, before any monster has its move, and what about that needs asking.

use std::ops::RangeInclusive;

use super::outcomes::{Branch, Branches, outcomes};
use crate::content::{Content, Status};
use crate::floor::Terrain;
use crate::game::{Attempt, Imagined, Rehearsal};
use crate::grid::Pos;
use crate::protocol::{ActorId, Cause, Command, Event, Loss, Notice, Subject, View};

/// A consequence that the player would want to be asked about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    Death,
    /// The least and the most health that the hero could lose.
    Harm(RangeInclusive<u16>),
    Ailment(Status),
    Weakness,
    Fall,
    /// Of goods priced at so much.
    Theft(u32),
    /// Something that a pot holds would be gone for good.
    LostContents,
    WastedCharge,
}

/// The forecast of one command, over every way that the dice could fall.
#[derive(Clone, Debug)]
pub struct OwnEffect {
    /// The tiles that a missile or a bolt would cross, in order.
    pub path: Vec<Pos>,
    /// Every tile that could be struck, in reading order.
    pub struck: Vec<Pos>,
    pub warnings: Vec<Warning>,
    outcomes: Branches,
}

/// The forecast of a command, unless the rules would refuse it.
pub fn own_effect(view: &View, command: &Command, content: &Content) -> Option<OwnEffect> {
    let outcomes =
        outcomes(&Imagined::new(view, content), Attempt::OwnEffect(command), |_| false).ok()?;
    let mut effect =
        OwnEffect { path: Vec::new(), struck: Vec::new(), warnings: Vec::new(), outcomes };
    let mut struck: Vec<Pos> = effect.as_meant().flat_map(|it| it.struck.iter().copied()).collect();
    struck.sort_unstable();
    struck.dedup();
    effect.struck = struck;
    effect.path = effect.outcomes.all[0].record.path.clone();
    effect.warnings = effect.find_warnings(view, command, content);
    Some(effect)
}

impl OwnEffect {
    /// The least and the most health that a creature could lose.
    pub fn harm_to(&self, victim: ActorId) -> RangeInclusive<u16> {
        let harms = self.as_meant().map(|it| it.harm_to(victim));
        harms.clone().min().unwrap_or(0)..=harms.max().unwrap_or(0)
    }

    /// Whether there were too many outcomes to try them all, as there are after a warp.
    pub fn is_a_sample(&self) -> bool {
        !self.outcomes.is_complete || self.outcomes.all.iter().any(|it| it.record.drew_lots)
    }

    /// Whether the tiles and the harm are sure to be as shown.
    pub fn is_exact(&self) -> bool {
        !self.is_a_sample() && self.outcomes.all.iter().all(|it| !it.record.went_astray)
    }

    /// The outcomes in which a confused hero, if any, acts in the direction that was chosen.
    fn as_meant(&self) -> impl Iterator<Item = &Rehearsal> + Clone {
        self.outcomes.all.iter().map(|it| &it.record).filter(|it| !it.went_astray)
    }

    fn find_warnings(&self, view: &View, command: &Command, content: &Content) -> Vec<Warning> {
        let mut warnings = Vec::new();
        if self.outcomes.all.iter().any(|it: &Branch| it.is_fatal) {
            warnings.push(Warning::Death);
        } else if self.as_meant().any(harms_the_hero) {
            warnings.push(Warning::Harm(self.harm_to(ActorId::HERO)));
        }
        // Whoever eats a herb means to bear what it does, short of being wounded.
        let is_swallowed = matches!(command, Command::Use { aim: None, .. });
        for record in self.as_meant().filter(|it| !it.was_answered) {
            let ailments = record.events.iter().filter_map(ailment).filter(|_| !is_swallowed);
            let others = record.events.iter().filter_map(theft);
            let fall = record.fell.then_some(Warning::Fall);
            let loss = loses_contents(&record.events).then_some(Warning::LostContents);
            for warning in ailments.chain(others).chain(fall).chain(loss) {
                if !warnings.contains(&warning) {
                    warnings.push(warning);
                }
            }
        }
        if self.wastes_a_charge(view, command, content) {
            warnings.push(Warning::WastedCharge);
        }
        warnings
    }

    /// Whether a known wand would do nothing, and the hero can see all that it would reach.
    fn wastes_a_charge(&self, view: &View, command: &Command, content: &Content) -> bool {
        let Command::Use { item, aim: Some(dir), .. } = *command else { return false };
        let is_known_and_charged =
            view.item(item).is_some_and(|it| it.kind(content).is_some() && it.charges.is_some());
        let is_seen_empty = |&pos: &Pos| view.sight.sees(pos) && view.monster_at(pos).is_none();
        let end = self.path.last().copied().unwrap_or(view.hero.pos);
        is_known_and_charged
            && self.as_meant().all(|it| it.events.contains(&Event::Notice(Notice::Nothing)))
            && self.path.iter().chain(&self.struck).all(is_seen_empty)
            && view.chart.get(end + dir) != Some(Terrain::Void)
    }
}

/// Whether the command itself hurt the hero. Harm that a monster deals back when it is hit, as
/// with thorns, does not count.
fn harms_the_hero(record: &Rehearsal) -> bool {
    let mut wounds = record.wounds.iter();
    wounds.any(|it| it.victim == ActorId::HERO && !matches!(it.cause, Cause::Monster(..)))
}

fn ailment(event: &Event) -> Option<Warning> {
    match *event {
        Event::Gained(Subject::Hero, status) if !status.is_boon() => Some(Warning::Ailment(status)),
        Event::StrengthChanged(Subject::Hero, ..0) => Some(Warning::Weakness),
        _ => None,
    }
}

fn theft(event: &Event) -> Option<Warning> {
    if let Event::Robbed(price) = *event { Some(Warning::Theft(price)) } else { None }
}

/// Whether a filled pot is lost whole, or is smashed where what it spills is lost.
fn loses_contents(events: &[Event]) -> bool {
    let mut has_spilt = false;
    for event in events {
        match event {
            Event::Smashed(pot) => has_spilt |= pot.is_filled(),
            Event::ItemLost(item, loss)
                if *loss != Loss::BackRoom && (has_spilt || item.is_filled()) =>
            {
                return true;
            }
            _ => {}
        }
    }
    false
}
