//! The messages that a session keeps: its opening words, and the story of each move.

use super::Session;
use crate::floor::Blueprint;
use crate::game::Game;
use crate::present::{Log, Tone, Words};
use crate::protocol::{Ending, Event, View};

impl Session {
    /// The floor as it was drawn, if this is a puzzle.
    pub fn puzzle_floor(&self) -> Option<&Blueprint> {
        if self.setup().is_puzzle { self.setup().drawing() } else { None }
    }

    pub(super) fn narrate_opening(&mut self) {
        self.narrate();
        if let Some(floor) = self.puzzle_floor() {
            let goal = format!("{}: reach the stairs down.", floor.name().unwrap_or("A puzzle"));
            let names = Words::of(self.content());
            let kit: Vec<String> =
                self.view().pack.iter().map(|item| names.an_item(item)).collect();
            self.log = Log::default();
            self.say(goal, Tone::Story);
            if !kit.is_empty() {
                self.say(
                    format!("You have {}. Press {{pack}} for your pack.", kit.join(" and ")),
                    Tone::Hint,
                );
            }
        } else if !self.rules().inhabitants && self.setup().course.dungeon(self.content()).is_none()
        {
            self.log = Log::default();
            self.say("There is nothing here but the floor. Walk it as you like.", Tone::Story);
        }
    }

    /// Puts the latest events into words, and gives any hint that is due.
    pub(super) fn narrate(&mut self) {
        let (setup, content) = (self.game.setup(), self.game.content());
        let gives_hints = setup.course.dungeon(content).is_some_and(|dungeon| dungeon.hints);
        if self.is_silent || !gives_hints && self.events.is_empty() {
            return;
        }
        let (view, mut told) = (self.game.view(), &self.events[..]);
        // Stairs with no floor beyond them lead to no daylight either.
        if !view.rules.more_floors
            && let [rest @ .., Event::Ended(Ending::Won)] = told
        {
            told = rest;
        }
        self.log.narrate(told, &view, words(&self.game, &view));
        self.log.stats.note(&self.events, &view, content);
        if gives_hints {
            self.log.teach(&view, content);
        }
    }

    /// Adds a message to the run's history.
    pub fn say(&mut self, text: impl Into<String>, tone: Tone) {
        self.log.say(self.game.turn(), text.into(), tone);
    }

    /// Shows a message until the next move, without keeping it in the run's history.
    pub fn remark(&mut self, text: impl Into<String>) {
        if !self.is_silent {
            self.log.remark(self.game.turn(), text.into(), Tone::Plain);
        }
    }

    /// Notes that the player has seen every message so far.
    pub fn mark_read(&mut self) {
        self.log.mark_read();
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    pub fn words<'a>(&'a self, view: &View<'a>) -> Words<'a> {
        words(&self.game, view)
    }
}

fn words<'a>(game: &'a Game, view: &View<'a>) -> Words<'a> {
    let dungeon = game.setup().course.dungeon(game.content());
    Words::new(game.content(), view, dungeon.map_or("prize", |dungeon| &dungeon.prize))
}
