//! Looking back from a death for the latest moment at which another choice would have saved the hero.

use std::ops::Range;

use rayon::prelude::*;

use crate::bot::{Bot, BotStyle};
use crate::game::Game;
use crate::protocol::{Command, Ending, Event, Hunger, View};
use crate::session::{Intent, Outcome, Session};
use crate::support::rng::Seed;

/// How many of the last moves are looked at.
pub const MOMENTS: usize = 25;
/// A hero who is alive after so many moves has been saved. It outlasts the moments, so putting death off is not enough.
const SURVIVED_MOVES: usize = 40;
/// So has one who has had so many with nothing to fear.
const CALM_MOVES: usize = 6;

/// Every choice gets the first rolls. The best few get the second, and the winner must survive so many of those.
const FIRST_ROLLS: Range<u64> = 0..4;
const SECOND_ROLLS: Range<u64> = 4..24;
const FINALISTS: usize = 3;
const SURVIVALS_NEEDED: usize = 15;
/// The figure comes from rolls that had no part in the choosing.
const FRESH_ROLLS: Range<u64> = 1000..1060;

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// Its place among the moments.
    pub moment: usize,
    pub command: Command,
    pub survival: f64,
}

/// `moments` are the last positions of a run, each with the command that was given in it.
pub fn advise(moments: &[(Game, Command)]) -> Option<Advice> {
    moments.iter().enumerate().rev().take(MOMENTS).find_map(|(moment, (game, given))| {
        let command = best_choice(game, given)?;
        let survival =
            survivals(&imagined(game, FRESH_ROLLS), &command) as f64 / FRESH_ROLLS.count() as f64;
        Some(Advice { moment, command, survival })
    })
}

fn imagined(game: &Game, rolls: Range<u64>) -> Vec<Game> {
    rolls.into_par_iter().map(|roll| game.imagined(Seed(roll))).collect()
}

fn survivals(worlds: &[Game], command: &Command) -> usize {
    worlds.par_iter().filter(|&world| survives(world.clone(), command)).count()
}

fn best_choice(game: &Game, given: &Command) -> Option<Command> {
    let (view, content, worlds) = (game.view(), game.content(), imagined(game, FIRST_ROLLS));
    let is_sensible = |command: &Command| match *command {
        Command::Drop(_)
        | Command::Swap(_)
        | Command::Sell(_)
        | Command::Use { on: Some(_), .. } => false,
        // A blow at what is beside the hero is a step.
        Command::Strike(dir) => {
            view.target_of(command, content).is_some_and(|it| it.pos != view.hero.pos + dir)
        }
        Command::Throw(..) | Command::Use { aim: Some(_), .. } => {
            view.target_of(command, content).is_some()
        }
        _ => true,
    };
    let is_given = |command: &Command| match (command, given) {
        (Command::Step(step), Command::Strike(blow)) => {
            step == blow && view.target_of(command, content).is_some()
        }
        _ => command == given,
    };
    let mut choices = view.choices(content);
    choices.retain(|it| is_sensible(it) && !is_given(it) && worlds[0].allows(it));
    let mut scored: Vec<_> =
        choices.into_par_iter().map(|it| (survivals(&worlds, &it), it)).collect();
    scored.retain(|(score, _)| 2 * score >= worlds.len());
    scored.sort_by_key(|(score, _)| std::cmp::Reverse(*score));
    scored.truncate(FINALISTS);
    if scored.is_empty() {
        return None;
    }
    let worlds = imagined(game, SECOND_ROLLS);
    let finals = scored.into_iter().map(|(_, command)| (survivals(&worlds, &command), command));
    finals
        .rev()
        .max_by_key(|(score, _)| *score)
        .filter(|(score, _)| *score >= SURVIVALS_NEEDED)
        .map(|(_, command)| command)
}

fn is_calm(view: &View) -> bool {
    view.threat().is_none()
        && view.marked.is_empty()
        && view.hero.hunger != Hunger::Starving
        && view.hero.statuses.iter().all(|(status, _)| status.is_boon())
        && view.living.turns_until_buried().is_none()
        && view.monsters.iter().all(|it| !it.is_hostile() || it.statuses.is_empty() && it.in_sight)
}

/// Whether the hero lives, if this command is given and the skilled bot plays on.
pub fn survives(game: Game, command: &Command) -> bool {
    let (mut session, mut bot, mut calm) = (Session::silent(game), Bot::new(BotStyle::Skilled), 0);
    session.act(Intent::Insist(command.clone()));
    for _ in 0..SURVIVED_MOVES {
        if session.is_over() || calm == CALM_MOVES {
            break;
        }
        let (view, events) = (session.view(), session.events());
        let has_left = events.iter().any(|event| matches!(event, Event::Arrived(..)));
        if has_left && view.hero.hunger != Hunger::Starving {
            break;
        }
        calm = if is_calm(&view) && !events.iter().any(Event::is_alarming) { calm + 1 } else { 0 };
        let command = bot.choose(&view, events, session.content());
        if let Outcome::Refused(_) = session.act(Intent::Insist(command)) {
            session.act(Intent::Insist(Command::Wait));
        }
    }
    !matches!(session.ending(), Some(Ending::Died(_)))
}
