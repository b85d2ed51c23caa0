//! The messages that say why automatic walking, resting or fighting stopped.

use super::refusals::refusal;
use super::{Words, capitalised};
use crate::floor::Heading;
use crate::forecast::Danger;
use crate::protocol::{Goal, Hunger, Refusal, View};
use crate::travel::{Stop, TripKind};

impl Words<'_> {
    fn what_to_throw(&self, view: &View) -> String {
        let missiles: Vec<String> = view.missiles().map(|(_, item)| self.an_item(&item)).collect();
        if missiles.is_empty() {
            "Leave it, or throw something.".into()
        } else {
            format!("You have {} to throw.", missiles.join(" and "))
        }
    }

    /// Why automatic walking or fighting stopped. It is `None` where the screen or another message
    /// already says.
    pub fn stop(&self, stop: Stop, trip_kind: Option<TripKind>, view: &View) -> Option<String> {
        let goal = view.goal;
        Some(match (stop, trip_kind) {
            (Stop::Arrived, Some(TripKind::Stairs(Heading::Up))) => {
                "You are on the stairs up.".into()
            }
            (Stop::Arrived, Some(TripKind::Stairs(Heading::Down))) => {
                "You are on the stairs down.".into()
            }
            (Stop::Arrived | Stop::Landmark | Stop::Event, _) => return None,
            (Stop::Enemy(who), _) => {
                format!("Not with {} in sight. Fight it, or step away.", self.the(who))
            }
            (Stop::Wary(who), _) => {
                format!("You go a step at a time with {} in sight.", self.the(who))
            }
            (Stop::InTheWay(who), _) => capitalised(&format!("{} is in the way.", self.the(who))),
            (Stop::Explored, _) if view.goal_at.is_none() => {
                "There is nothing left to explore, and no way on.".into()
            }
            (Stop::Explored, _) => match view.guard() {
                Some(guard) => format!(
                    "There is nothing left to explore, but {} still guards the way on.",
                    self.the(guard.subject())
                ),
                None => "There is nothing left to explore.".into(),
            },
            (Stop::NoWay, _) => "You know no way there.".into(),
            (Stop::Trapped, _) => "A trap is in the way.".into(),
            (Stop::StairsUnknown(Heading::Down), _) if goal == Goal::Prize => {
                format!("You have not found the {} yet.", self.prize)
            }
            (Stop::Sealed(heading), _) => refusal(Refusal::Sealed(heading)).into(),
            (Stop::StairsUnknown(_), _) => "You have not found the stairs yet.".into(),
            (Stop::Rested, _) => "You are as rested as you can be.".into(),
            (Stop::Starving, Some(TripKind::Rest)) => "You cannot rest while starving.".into(),
            (Stop::Starving, _) => "You are starving to death. Eat, or choose each move.".into(),
            (Stop::Marked, _) if !view.fires.is_empty() => {
                "Fire is spreading to the marked tiles.".into()
            }
            (Stop::Marked, _) => "An attack is about to land on the marked tiles.".into(),
            (Stop::UnderAttack, _)
                if view.fires.iter().any(|it| it.distance(view.hero.pos) <= 1) =>
            {
                "The fire is about to reach you. Step off the marked tiles.".into()
            }
            (Stop::UnderAttack, _) => {
                "An attack is about to land on you. Step off the marked tiles.".into()
            }
            (Stop::Doomed, _) => "The numbered tiles are about to fill with rock.".into(),
            (Stop::Owing, _) => {
                format!("You owe {} gold. Pay, or put the goods back.", view.owed())
            }
            (Stop::Closing, _) => {
                "There is no time to explore. Follow the dots to the way on.".into()
            }
            (Stop::PackFull, _) => {
                "All that is left is loot, and your pack is full. Drop something, or go on.".into()
            }
            (Stop::Outmatched(who), _) => {
                format!("You would probably lose to {}. Walk into it if you must.", self.the(who))
            }
            (Stop::OutOfReach(who), _) => {
                format!("You cannot get at {}. {}", self.the(who), self.what_to_throw(view))
            }
            (Stop::Outrun(who), _) => {
                format!("You cannot catch {}. {}", self.the(who), self.what_to_throw(view))
            }
            (Stop::Deadly(danger), _) => {
                let (what, advice) = match danger {
                    Danger::Monster(who) => (self.the(who), "Choose each move"),
                    Danger::Marked => ("the marked attack".into(), "Choose each move"),
                    Danger::Rock => ("the rock".into(), "Choose each move"),
                    Danger::Starvation => ("hunger".into(), "Eat, or choose each move"),
                    Danger::Fire => ("the fire".into(), "Choose each move"),
                    Danger::Mishap => ("a mishap".into(), "Choose each move"),
                    Danger::HiddenTrap
                        if view.threat().is_some() || view.hero.hunger == Hunger::Starving =>
                    {
                        ("a hidden trap".into(), "Choose each move")
                    }
                    Danger::HiddenTrap => ("a hidden trap".into(), "Rest, or choose each move"),
                };
                format!("{} could kill you next turn. {advice}.", capitalised(&what))
            }
            (Stop::Confused, _) => "You are too confused to find your way.".into(),
            (Stop::TooHurt, _) => {
                "You are too badly hurt to fight blindly. Choose each move.".into()
            }
            (Stop::NoEnemy, _) => "There is nothing in sight to fight.".into(),
        })
    }
}
