//! Searching back from a death for the latest move at which another choice would have saved the
//! hero.
//!
//! Each choice is tried in many imagined worlds, which agree with all that the hero knew but have
//! other secrets and dice, so the advice never relies on hidden facts. A bot plays on from there.

use std::ops::Range;

use rayon::prelude::*;

use crate::bot::{Bot, BotStyle};
use crate::game::Game;
use crate::protocol::{Command, Ending, Event, Hunger, View};
use crate::session::{Intent, Outcome, Session};
use crate::support::rng::Seed;

/// How many of the moves before a death are searched for a better choice.
pub const MOMENTS: usize = 25;
/// The hero counts as saved if still alive after this many moves. It is more than [`MOMENTS`], so
/// that merely putting death off does not count.
const SURVIVED_MOVES: usize = 40;
/// The hero counts as safe after this many moves in a row with no threat.
const CALM_MOVES: usize = 6;

/// The seeds of the few imagined worlds in which every possible move is tried.
const FIRST_ROLLS: Range<u64> = 0..4;
/// The seeds of the further imagined worlds in which only the best moves are tried.
const SECOND_ROLLS: Range<u64> = 4..24;
/// How many of the best moves go on to the second round of trials.
const FINALISTS: usize = 3;
/// A move is advised only if the hero survives in this many worlds of the second round.
const SURVIVALS_NEEDED: usize = 15;
/// The seeds of the worlds that give the chance of survival shown to the player. They play no part
/// in choosing the move, which would bias the figure upwards.
const FRESH_ROLLS: Range<u64> = 1000..1060;

/// A move that would probably have saved the hero, and when to have made it.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// The index of the position to make it in, among those given to [`advise`].
    pub moment: usize,
    pub command: Command,
    /// The estimated chance, from 0 to 1, of surviving after the move.
    pub survival: f64,
}

/// Finds the latest of `moments` in which another move would have saved the hero. They are the last
/// positions of a run, each with the command that the player gave in it.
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
        // Striking an adjacent monster is the same as stepping at it, which is tried already.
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
