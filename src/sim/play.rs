//! Having a bot play one run, and stopping it if it is stuck.

use serde::Serialize;

use crate::bot::{Bot, BotStyle};
use crate::game::Game;
use crate::grid::Grid;
use crate::protocol::{Command, Ending, Event, View};
use crate::session::{Intent, Outcome, Session};

/// A bot is stuck if the rules refuse this many of its commands in a row.
const MOST_REFUSALS: u32 = 3;
/// A bot is stuck after this many commands without progress. It is few enough that one walking in
/// circles is caught before it starves.
const LONGEST_IDLE: u32 = 500;
/// A bot is stuck after this many turns on one floor. It is no more than a floor lasts before it
/// collapses, which would otherwise free the bot and hide the fault.
const LONGEST_STAY: u32 = 1500;

/// The reason that a bot was judged to be stuck, and its run stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Stall {
    /// Several commands in a row were refused.
    Refused,
    /// For hundreds of commands the hero stood on no new tile, killed nothing, and did not wound
    /// the monster that guards the exit.
    Idle,
    /// The hero spent far too long on one floor.
    Overstayed,
}

impl Stall {
    pub fn describe(self) -> String {
        match self {
            Self::Refused => format!("{MOST_REFUSALS} commands in a row were refused"),
            Self::Idle => format!("{LONGEST_IDLE} commands without progress"),
            Self::Overstayed => format!("{LONGEST_STAY} turns on one floor"),
        }
    }
}

/// When a bot stops playing: at the end of the run, or on leaving its first floor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PlayUntil {
    RunEnds,
    FloorIsLeft,
}

impl PlayUntil {
    /// Whether these events mean that the bot has reached its goal alive.
    pub(super) fn is_won(self, events: &[Event]) -> bool {
        events.iter().any(|event| match event {
            Event::Arrived(..) | Event::TookPrize => self == Self::FloorIsLeft,
            event => *event == Event::Ended(Ending::Won),
        })
    }
}

/// Has a bot play until the run ends or it is stuck, and in that case says why. `each` is called
/// after every command that the rules accept.
pub fn play(
    session: &mut Session,
    style: BotStyle,
    mut each: impl FnMut(&Game, &Command, &[Event]),
) -> Option<Stall> {
    play_until(PlayUntil::RunEnds, session, style, &mut each)
}

/// Has a bot play as far as `until` says, or until it dies or is stuck. `each` is called after
/// every command that the rules accept.
pub fn play_until(
    until: PlayUntil,
    session: &mut Session,
    style: BotStyle,
    each: &mut dyn FnMut(&Game, &Command, &[Event]),
) -> Option<Stall> {
    let (mut bot, mut watchdog) = (Bot::new(style), Watchdog::new(&session.view()));
    let mut refusals = 0;
    while !session.is_over() && !until.is_won(session.events()) {
        let view = session.view();
        if let Some(stall) = watchdog.check(&view, session.events()) {
            return Some(stall);
        }
        let command = bot.choose(&view, session.events(), session.content());
        if let Outcome::Done(command) = session.act(Intent::Insist(command)) {
            refusals = 0;
            each(session.game(), &command, session.events());
        } else {
            refusals += 1;
            if refusals == MOST_REFUSALS {
                return Some(Stall::Refused);
            }
        }
    }
    None
}

/// Follows a bot's progress on one floor, to notice when it is stuck.
struct Watchdog {
    trodden: Grid<bool>,
    /// How many commands have been given since the last progress.
    idle: u32,
    /// The lowest health so far of the monster that guards the floor's exit.
    guard_hp: u16,
}

impl Watchdog {
    fn new(view: &View) -> Self {
        Self { trodden: view.chart.blank(false), idle: 0, guard_hp: u16::MAX }
    }

    fn check(&mut self, view: &View, events: &[Event]) -> Option<Stall> {
        if events.iter().any(|event| matches!(event, Event::Arrived(..) | Event::TookPrize)) {
            *self = Self::new(view);
        }
        let is_new_ground = !std::mem::replace(&mut self.trodden[view.hero.pos], true);
        let has_killed = events.iter().any(|event| matches!(event, Event::Killed { exp: 1.., .. }));
        let guard_hp = view.guard().map_or(u16::MAX, |guard| guard.hp);
        let has_wounded = guard_hp < self.guard_hp;
        self.guard_hp = guard_hp.min(self.guard_hp);
        self.idle = if is_new_ground || has_killed || has_wounded { 0 } else { self.idle + 1 };
        if self.idle >= LONGEST_IDLE {
            return Some(Stall::Idle);
        }
        if view.turns_on_floor >= LONGEST_STAY { Some(Stall::Overstayed) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::{Content, DungeonId};
    use crate::protocol::Setup;
    use crate::support::rng::Seed;

    #[test]
    fn standing_still_and_staying_too_long_are_both_stalls() {
        let setup = Setup::dungeon(DungeonId::named("cellar"), Seed(1));
        let (game, _) = Game::new(setup, Content::load(None).unwrap()).unwrap();
        let view = game.view();

        let mut watchdog = Watchdog::new(&view);
        let first = (0..1000).find_map(|waits| Some((waits, watchdog.check(&view, &[])?)));
        assert_eq!(first, Some((LONGEST_IDLE, Stall::Idle)));

        let late = View { turns_on_floor: LONGEST_STAY, ..view };
        assert_eq!(Watchdog::new(&late).check(&late, &[]), Some(Stall::Overstayed));
    }
}
