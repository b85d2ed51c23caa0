//! Computer players. A bot sees only a [`View`], as a person does, and judges items and monsters by
//! their effects, so it can play any mod.

mod item_use;
mod positioning;

mod emergency;
mod exploring;
mod fight_risk;
mod fleeing;
mod item_value;
mod pots;
mod shopping;
mod situation;
mod tactics;

use serde::Serialize;

use crate::content::{Content, Status};
use crate::forecast;
use crate::grid::Dir;
use crate::protocol::{Command, Event, View};
use crate::session::{Intent, Session};
use crate::travel::{AutoFight, Route};
use exploring::{Thoroughness, Walker};
use item_use::PackUpkeep;
use situation::Situation;
use tactics::Tactics;

/// How well a bot plays. Balance is measured by comparing the three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum BotStyle {
    /// Uses terrain, items and timing, as an experienced player would.
    Skilled,
    /// Plays like a beginner: auto-explores, auto-fights, rests, eats and wears its best gear.
    Plain,
    /// Only explores, fights, eats and descends.
    Reckless,
}

impl BotStyle {
    pub fn name(self) -> &'static str {
        match self {
            Self::Skilled => "skilled",
            Self::Plain => "plain",
            Self::Reckless => "reckless",
        }
    }
}

/// A computer player for one run, which chooses each of the hero's commands.
pub struct Bot {
    style: BotStyle,
    walker: Walker,
    tactics: Tactics,
    chores: PackUpkeep,
    auto_fight: AutoFight,
}

impl Bot {
    pub fn new(style: BotStyle) -> Self {
        Self {
            style,
            walker: Walker::default(),
            tactics: Tactics::default(),
            chores: PackUpkeep::default(),
            auto_fight: AutoFight::default(),
        }
    }

    /// The bot's next move in a session. It has weighed the risks, so it answers any question yes.
    pub fn intent(&mut self, session: &Session) -> Intent {
        Intent::Insist(self.choose(&session.view(), session.events(), session.content()))
    }

    /// The next command, given what the last one led to. The same inputs give the same commands.
    pub fn choose(&mut self, view: &View, events: &[Event], content: &Content) -> Command {
        let now = Situation::new(view, content);
        self.walker.observe(&now, events);
        self.tactics.observe(&now, events);
        self.chores.observe(events);
        let choice = match self.style {
            BotStyle::Skilled if !self.tactics.is_at_impasse() => self.skilled(&now),
            BotStyle::Plain if !self.tactics.is_at_impasse() => self.plain(&now),
            _ => self.reckless(&now),
        };
        // A bot that has lost patience in a shop puts the goods back first.
        let choice =
            if self.tactics.is_at_impasse() { shopping::deal(&now).or(choice) } else { choice };
        let is_held = |command: &Command| match *command {
            Command::Step(dir) => view.monster_at(view.hero.pos + dir).is_none(),
            _ => matches!(command, Command::Stairs(_)),
        };
        match choice {
            Some(command) if view.hero.is(Status::Rooted) && is_held(&command) => Command::Wait,
            Some(command) => command,
            None => Command::Wait,
        }
    }

    /// The skilled bot's move: the first of its tactics that applies, in order of urgency.
    fn skilled(&mut self, now: &Situation) -> Option<Command> {
        let curiosity = Thoroughness::of_the_skilled(now);
        positioning::slip_away(now, curiosity)
            .or_else(|| positioning::dodge(now, 0))
            .or_else(|| emergency::attempt(now))
            .or_else(|| positioning::dodge(now, usize::MAX))
            .or_else(|| fleeing::outrun_the_pursuers(now))
            .or_else(|| shopping::deal(now))
            .or_else(|| fleeing::outrun_the_rock(now))
            .or_else(|| tactics::punish(now))
            .or_else(|| item_use::eat(now))
            .or_else(|| self.chores.try_wand(now))
            .or_else(|| tactics::forestall(now))
            .or_else(|| self.tactics.fight(now))
            .or_else(|| self.chores.tend_pack(now))
            .or_else(|| self.walker.rest(now))
            .or_else(|| self.walker.go(now, curiosity, shopping::shopping_list(now)))
            .map(|command| positioning::heed_marks(now, command))
    }

    /// The plain bot's move. It uses auto-fight and, when that refuses, hits whatever is beside it.
    /// It dodges an announced attack only if it has no safe blow.
    fn plain(&mut self, now: &Situation) -> Option<Command> {
        let fight = || {
            if now.foes.is_empty() {
                return None;
            }
            self.auto_fight.next(now.view, now.content).ok()
        };
        let is_safe =
            |command: &Command| forecast::danger(now.view, command, now.content).is_none();
        let blow = || now.foes.iter().find_map(|foe| now.blow_at(foe.pos)).map(Command::Strike);
        let sidestep = || {
            let is_marked = now.view.marked.contains(&now.here) && !now.view.hero.is_in_peril();
            if !is_marked || blow().is_some_and(|blow| is_safe(&blow)) {
                return None;
            }
            // It steps aside only on its way to a fight.
            let foe = now.foes.first()?;
            Route::shortest(now.view, |_| true, |pos| now.touches(pos, foe.pos))?;
            let gap = |dir: &Dir| foe.pos.distance(now.here + *dir);
            now.steps()
                .filter(|&dir| is_safe(&Command::Step(dir)))
                .min_by_key(gap)
                .map(Command::Step)
        };
        let curiosity = Thoroughness::of_the_plain(now);
        item_use::eat(now)
            .or_else(fight)
            .or_else(sidestep)
            .or_else(blow)
            .or_else(|| if now.foes.is_empty() { item_use::equip(now) } else { None })
            .or_else(|| self.walker.rest(now))
            .or_else(|| self.walker.go(now, curiosity, Vec::new()))
    }

    /// The reckless bot's move, which the other bots also fall back on when a fight has stalled.
    fn reckless(&mut self, now: &Situation) -> Option<Command> {
        let adjacent = now.foes.iter().find_map(|foe| now.blow_at(foe.pos));
        item_use::eat(now)
            .or(adjacent.map(Command::Strike))
            .or_else(|| fleeing::outrun_the_rock(now))
            .or_else(|| self.walker.go(now, Thoroughness::Thorough, Vec::new()))
    }
}
