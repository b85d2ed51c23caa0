//! Trying a command in an imagined game with chosen outcomes for its dice, and recording what it
//! does. The forecast is built on this.

use crate::content::{Ability, Area, Clause};
use crate::game::effects::{self, Cast};
use crate::game::rules::{action, check};
use crate::game::world::Who;
use crate::game::{Imagined, Turn};
use crate::grid::Pos;
use crate::protocol::{ActorId, Cause, Command, Event, Refusal};

/// What a rehearsal tries out.
#[derive(Clone, Copy)]
pub enum Attempt<'a> {
    /// What a command does by itself, before any time has passed.
    OwnEffect(&'a Command),
    /// A command and the monsters' answer to it, with every blow at the hero landing at its
    /// hardest.
    WholeTurn(&'a Command),
    /// What a monster's ability does to the hero if it lands, wherever the two of them stand.
    Ability(ActorId, &'a Ability),
}

/// One loss of health by one creature during a rehearsal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wound {
    pub victim: ActorId,
    pub amount: u16,
    pub by: Option<ActorId>,
    pub cause: Cause,
}

/// The record of what happened when an [`Attempt`] was tried in an imagined game.
#[derive(Clone, Debug, Default)]
pub struct Rehearsal {
    /// The outcome of each yes-or-no roll, in order. Rolls beyond those that were supplied come out
    /// yes, and are added here.
    pub answers: Vec<bool>,
    asked: usize,
    is_pessimistic: bool,
    pub(in crate::game) time_stands_still: bool,
    /// Something was drawn at random from too many outcomes to try, such as where a warp leads.
    pub drew_lots: bool,
    /// The hero is confused, and went another way than was meant.
    pub went_astray: bool,
    /// A monster's effect struck the hero, such as one that it sets off on being hit, woken or
    /// killed.
    pub was_answered: bool,
    /// The tiles that missiles and bolts crossed.
    pub path: Vec<Pos>,
    /// The tiles that blows, missiles and effects struck.
    pub struck: Vec<Pos>,
    pub wounds: Vec<Wound>,
    /// The hero dropped to the next floor.
    pub fell: bool,
    pub events: Vec<Event>,
}

impl Rehearsal {
    pub(in crate::game) fn answer(&mut self) -> bool {
        if self.asked == self.answers.len() {
            self.answers.push(true);
        }
        self.asked += 1;
        self.answers[self.asked - 1]
    }

    pub(in crate::game) fn assumes_the_worst_for(&self, victim: Who) -> bool {
        self.is_pessimistic && victim == Who::HERO
    }

    /// All the health that a creature lost.
    pub fn harm_to(&self, victim: ActorId) -> u16 {
        let wounds = self.wounds.iter().filter(|wound| wound.victim == victim);
        wounds.fold(0, |sum, wound| sum.saturating_add(wound.amount))
    }
}

impl Imagined<'_> {
    /// Tries an attempt by the real rules, taking the outcome of each yes-or-no roll from
    /// `answers`.
    pub fn rehearse(&mut self, trial: Attempt, answers: Vec<bool>) -> Result<Rehearsal, Refusal> {
        if let Attempt::OwnEffect(command) | Attempt::WholeTurn(command) = trial {
            check::command(&self.state, self.content, command)?;
        }
        let is_whole_turn = matches!(trial, Attempt::WholeTurn(_));
        let dice = self.state.rng.clone();
        let mut turn = Turn::new(&mut self.state, self.content);
        turn.rehearsal = Some(Rehearsal {
            answers,
            is_pessimistic: is_whole_turn,
            time_stands_still: !is_whole_turn,
            ..Rehearsal::default()
        });
        match trial {
            Attempt::OwnEffect(command) | Attempt::WholeTurn(command) => {
                action::command(&mut turn, command)
            }
            Attempt::Ability(user, ability) => land_on_hero(&mut turn, user, ability),
        }
        let (rehearsal, fell) = (turn.rehearsal.take().unwrap_or_default(), turn.falling);
        let events = turn.finish();
        Ok(Rehearsal { fell, events, drew_lots: self.state.rng != dice, ..rehearsal })
    }
}

fn land_on_hero(turn: &mut Turn, user: ActorId, ability: &Ability) {
    let Some((user, _)) = turn.state.monsters().find(|(_, it)| it.id == user) else { return };
    let hero = turn.state.hero().pos;
    for clause in ability.does.iter().filter(|it| !matches!(it.area, Area::User | Area::Allies)) {
        // Effects that move creatures are left out, as they depend on where the two stand.
        let effects = clause.effects.iter().copied().filter(|it| !it.moves()).collect();
        let aimed = Clause { area: Area::Target, effects, chance: clause.chance };
        let cast = Cast::by(turn.state, user);
        let dir = cast.from.toward(hero).unwrap_or(cast.dir);
        effects::run(turn, &[aimed], Cast { at: hero, dir, ..cast });
    }
}
